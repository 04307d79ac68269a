// The invite link with its QR code, and the name under which its maker sits.

/** @import { Page } from "./types.js" */
import setup from "./setup.js";
import { ask } from "./ask.js";
import { button, element, find, setText } from "./dom.js";
import { enqueue } from "./queue.js";
import { page, update } from "./store.js";

/** In milliseconds, from the last key. */
const NAME_SAVED_AFTER = 800;

const dialog = find("invitation", HTMLDialogElement);
const link = find("link", HTMLInputElement);
const name = find("own-name", HTMLInputElement);
const code = find("code", SVGSVGElement);

export async function openInvitation() {
  const answer = await ask({ type: "invite" });
  if (answer.type === "invite") {
    update({ invitation: { ...answer, refusal: "", isCopied: false }, sentName: page.game?.name ?? "" });
  }
  return answer;
}

/**
 * The visitor may have closed it meanwhile.
 * @param {Partial<NonNullable<Page["invitation"]>>} change
 */
const amend = (change) => page.invitation && update({ invitation: { ...page.invitation, ...change } });

async function renewLink() {
  const answer = await ask({ type: "newLink" });
  if (answer.type === "invite") amend({ ...answer, refusal: "", isCopied: false });
  if (answer.type === "refusal") amend({ refusal: answer.text });
}

/** @param {string} typed */
function saveName(typed) {
  if (typed.trim() === "" || typed === page.sentName) return;
  update({ sentName: typed });
  enqueue(async () => {
    const answer = await ask({ type: "rename", name: typed });
    amend({ refusal: answer.type === "refusal" ? answer.text : "" });
  });
}

/** Only a page with TLS, or on loopback, has `navigator.clipboard`. */
async function copyLink() {
  link.select();
  const isCopied = isSecureContext
    ? await navigator.clipboard.writeText(link.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  amend({ isCopied, refusal: isCopied ? "" : setup.words.notCopied });
}

export function listenToInvitation() {
  link.onfocus = () => link.select();
  name.onchange = () => saveName(name.value);
  // A host may hold the code out to a friend without ever leaving the field.
  name.oninput = () => {
    const typed = name.value;
    setTimeout(() => name.value === typed && saveName(typed), NAME_SAVED_AFTER);
  };
  button("copy").onclick = copyLink;
  button("newLink").onclick = () => enqueue(renewLink);
  button("invitation-close").onclick = () => dialog.close();
  dialog.onclose = () => {
    saveName(name.value);
    update({ invitation: null });
  };
}

/** @param {Page} before */
export function drawInvitation(before) {
  const { invitation, sentName } = page;
  if (invitation === before.invitation) return;
  if (!invitation) return dialog.close();
  if (link.value !== invitation.link) link.value = invitation.link;
  element("code-box").hidden = !invitation.code || invitation.warning !== null;
  code.setAttribute("viewBox", `0 0 ${invitation.code?.size ?? 0} ${invitation.code?.size ?? 0}`);
  code.firstElementChild?.setAttribute("d", invitation.code?.path ?? "");
  setText("invitation-warning", invitation.warning ?? "");
  setText("invitation-refusal", invitation.refusal);
  setText("copy", invitation.isCopied ? setup.words.copied : setup.words.copy);
  if (!before.invitation) {
    name.value = sentName;
    dialog.showModal();
  }
}
