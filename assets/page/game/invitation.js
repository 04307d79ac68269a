// The invite link, and the name under which its maker sits.

import { ask } from "../core/ask.js";
import { button, element, find } from "../core/dom.js";
import { enqueue } from "../core/queue.js";
import { amendSending, showSending } from "../core/sending.js";
import { page, until, update } from "../core/store.js";

/** In milliseconds, from the last key. */
const NAME_SAVED_AFTER = 800;
/** The key under which a tab remembers that it is on its way to a new table, to invite there. */
const INVITING = "onepeg-inviting";

const nameField = find("own-name", HTMLInputElement);

/** A board of one's own takes no company, so the server opens a table with its puzzle and sends the page there. */
export async function openInvitation() {
  const answer = await ask({ type: "invite" });
  if (answer.type === "go") sessionStorage.setItem(INVITING, answer.path);
  if (answer.type === "invite") {
    update({ sentName: page.game?.name ?? "" });
    nameField.value = page.sentName;
    showSending(answer, true);
  }
  return answer;
}

async function renewLink() {
  const answer = await ask({ type: "newLink" });
  if (answer.type === "invite") amendSending({ ...answer, refusal: "", isCopied: false });
  if (answer.type === "refusal") amendSending({ refusal: answer.text });
}

/** @param {string} typed */
function saveName(typed) {
  if (typed.trim() === "" || typed === page.sentName) return;
  update({ sentName: typed });
  enqueue(async () => {
    const answer = await ask({ type: "rename", name: typed });
    amendSending({ refusal: answer.type === "refusal" ? answer.text : "" });
  });
}

export function listenToInvitation() {
  nameField.onchange = () => saveName(nameField.value);
  // A host may hold the code out to a friend without ever leaving the field.
  nameField.oninput = () => {
    const typed = nameField.value;
    setTimeout(() => nameField.value === typed && saveName(typed), NAME_SAVED_AFTER);
  };
  button("newLink").onclick = () => enqueue(renewLink);
  element("sending").addEventListener("close", () => saveName(nameField.value));

  if (sessionStorage.getItem(INVITING) === `/${location.hash}`) {
    sessionStorage.removeItem(INVITING);
    until(() => page.game).then(() => enqueue(openInvitation));
  }
}
