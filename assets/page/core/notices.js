// Telling the visitor something, and asking them something.

/** @import { Notice } from "../types.js" */
import { find } from "./dom.js";
import { page, until, update } from "./store.js";

/** In milliseconds. A notice covers the status, so it goes by itself. */
const NOTICE_LASTS = 7000;

/** @param {Notice} notice */
export function tell(notice) {
  update({ notice });
  setTimeout(() => page.notice === notice && update({ notice: null }), NOTICE_LASTS);
}

/** @param {string} text */
export const warn = (text) => tell({ text, isWarning: true });

/** @param {string} question */
export async function confirms(question) {
  const dialog = find("question", HTMLDialogElement);
  await until(() => page.question === null);
  // Escape leaves this as it is.
  dialog.returnValue = "";
  update({ question });
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  update({ question: null });
  return dialog.returnValue === "yes";
}
