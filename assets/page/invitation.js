// The invite link, and the name under which its maker sits.

/** @import { Game } from "./game.js" */
import { button, find, runDialog, setText } from "./dom.js";

const link = find("link", HTMLInputElement);
const name = find("own-name", HTMLInputElement);
const copy = button("copy");

/** @param {Game} game */
export async function openInvitation(game) {
  /** @param {"invite" | "newLink"} type */
  const fetchLink = async (type) => {
    const answer = await game.ask({ type });
    if (answer?.type === "invite") link.value = answer.link;
    copy.textContent = copy.dataset.idle ?? "";
    setText("invitation-refusal", answer?.type === "refusal" ? answer.text : "");
    return answer?.type === "invite";
  };
  if (!(await fetchLink("invite"))) return;

  name.value = game.state?.name ?? "";
  const rename = async () => {
    if (name.value.trim() === "" || name.value === game.state?.name) return;
    const answer = await game.ask({ type: "rename", name: name.value });
    setText("invitation-refusal", answer?.type === "refusal" ? answer.text : "");
  };
  name.onchange = rename;
  button("newLink").onclick = () => fetchLink("newLink");
  await runDialog("invitation");
  await rename();
}

link.onfocus = () => link.select();
button("invitation-close").onclick = () => find("invitation", HTMLDialogElement).close();

copy.onclick = async () => {
  link.select();
  // Only a page with TLS, or on loopback, has a clipboard. Elsewhere the link is at least selected.
  if (!isSecureContext) return;
  const copied = navigator.clipboard.writeText(link.value);
  copy.textContent =
    (await copied.then(
      () => copy.dataset.done,
      () => copy.dataset.idle,
    )) ?? "";
};
