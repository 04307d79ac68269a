// What every screen has: the tabs, the alert, the question and the language picker.

/** @import { Page } from "../types.js" */

import { setup } from "../setup.js";
import { element, find, setCookie, setText } from "./dom.js";
import { guardDoubleTaps } from "./double-tap.js";
import { page, watch } from "./store.js";

export function beginShell() {
  document.querySelector(`nav a[href="${document.body.dataset.section}"]`)?.setAttribute("aria-current", "page");
  watch(drawShell);
  guardDoubleTaps();
  offerLanguages();
}

/** Shows what has kept out of sight until the screen had its size, so that nothing is seen to move. */
export const reveal = () => document.body.classList.remove("is-loading");

/** @param {Page} before */
function drawShell(before) {
  const { trouble, notice, question } = page;
  setText("alert", trouble || (notice?.text ?? ""));
  element("alert").classList.toggle("is-news", !trouble && notice?.isWarning === false);
  if (notice !== before.notice && notice?.scrolls) scrollTo(0, 0);
  if (question === before.question || question === null) return;
  setText("question-text", question);
  find("question", HTMLDialogElement).showModal();
}

/** The server writes the page, so a new language takes a reload. */
function offerLanguages() {
  const picker = find("language", HTMLSelectElement);
  for (const { name, label } of setup.languages) picker.appendChild(new Option(label, name)).lang = name;
  picker.value = setup.language;
  picker.onchange = () => {
    setCookie(`onepeg-language=${picker.value}`);
    location.reload();
  };
}
