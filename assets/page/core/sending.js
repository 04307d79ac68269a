// The dialog that holds something to send on: a link with its QR code, or a result.

/** @import { Sending } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { setup } from "../setup.js";
import { button, element, find, setText } from "./dom.js";
import { page, update, watch } from "./store.js";

const sendingDialog = find("sending", HTMLDialogElement);
const linkField = find("link", HTMLTextAreaElement);
const qrCode = find("code", SVGSVGElement);

/** @param {Sending} sending */
export function showSending(sending, isInvite = false) {
  update({ sending: { ...sending, refusal: "", isCopied: false, isInvite } });
}

/**
 * The visitor may have closed it meanwhile.
 * @param {Partial<NonNullable<Page["sending"]>>} change
 */
export const amendSending = (change) => page.sending && update({ sending: { ...page.sending, ...change } });

export function listenToSending() {
  watch(drawSending);
  linkField.onfocus = () => linkField.select();
  button("copy").onclick = copyLink;
  button("send-by").hidden = !("share" in navigator);
  // Closing the system's sheet counts as a failure, and needs no word.
  button("send-by").onclick = () => navigator.share({ text: linkField.value }).catch(() => {});
  button("sending-close").onclick = () => sendingDialog.close();
  sendingDialog.addEventListener("close", () => update({ sending: null }));
}

/** Only a page with TLS, or on loopback, has `navigator.clipboard`. */
async function copyLink() {
  linkField.select();
  const isCopied = isSecureContext
    ? await navigator.clipboard.writeText(linkField.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  amendSending({ isCopied, refusal: isCopied ? "" : setup.words.notCopied });
}

/** @param {Page} before */
function drawSending(before) {
  const { sending, game } = page;
  if (sending === before.sending) return;
  if (!sending) return sendingDialog.close();
  const { heading, note, label, link, code, warning, refusal, isCopied, isInvite } = sending;
  if (linkField.value !== link) linkField.value = link;
  linkField.rows = code ? 2 : 4;
  element("code-box").hidden = !code || warning !== null;
  qrCode.setAttribute("viewBox", `0 0 ${code?.size ?? 0} ${code?.size ?? 0}`);
  qrCode.firstElementChild?.setAttribute("d", code?.path ?? "");
  setText("sending-heading", heading);
  setText("sending-note", note);
  setText("link-label", label);
  setText("sending-warning", warning ?? "");
  setText("sending-refusal", refusal);
  setText("copy", isCopied ? setup.words.copied : setup.words.copy);
  element("own-name-row").hidden = !isInvite;
  for (const id of ["newLink", "new-link-note"]) element(id).hidden = !(isInvite && game?.may.includes("newLink"));
  if (!before.sending) sendingDialog.showModal();
}
