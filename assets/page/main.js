// Joins the connection, the game and the controls.

/** @import { PlainWish, State } from "./types.js" */
import setup from "./setup.js";
import { Connection } from "./connection.js";
import { button, confirms, element, find } from "./dom.js";
import { Game, warn } from "./game.js";
import { onDrag, onTap } from "./input.js";
import { openInvitation } from "./invitation.js";
import { offerLanguages } from "./language.js";
import { showPanels, showRecords, showShutOut } from "./panels.js";
import { choosePuzzle, showProgress } from "./picker.js";
import { closeReview, openReview } from "./review.js";

/** @type {PlainWish[]} */
const PLAIN_BUTTONS = ["undo", "redo", "restart", "nextPuzzle", "keepExploring", "stillThinking", "skip", "leave"];

/** The other tabs of this browser, which have to hear when its cookie comes or goes. */
const tabs = new BroadcastChannel("onepeg");
let hasRenewedCookie = false;

const connection = new Connection({
  state: show,
  records(records) {
    showRecords(records);
    showProgress(records.progress);
  },
  offline(text) {
    element("board").classList.add("is-offline");
    warn(text, true);
  },
  shutOut(text) {
    closeReview(game);
    showShutOut(true);
    game.state = null;
    warn(text, true);
  },
});
const game = new Game(connection);

/** @param {State} state */
function show(state) {
  const isNewTable = game.state !== null && game.state.fragment !== state.fragment;
  if (element("board").classList.contains("is-offline")) warn("");
  element("board").classList.remove("is-offline");
  if (!game.state) showShutOut(false);
  if (game.show(state)) closeReview(game);
  showPanels(state, (player) => game.ask({ type: "remove", player }));
  // A reload comes back to this game. Only an invite stays in the address, since no other link is worth copying.
  const hash = state.fragment.includes(".") ? `#${state.fragment}` : "";
  if (history.state !== state.fragment || location.hash !== hash) history.replaceState(state.fragment, "", `/${hash}`);
  if (isNewTable) tabs.postMessage("begun");
  if (state.hasCookie && !hasRenewedCookie) connection.keepCookie();
  hasRenewedCookie ||= state.hasCookie;
}

async function followAddress() {
  connection.fragment = location.hash.slice(1) || (history.state ?? "");
  // A link from Discord is tied to the cookie of the browser that opens it.
  if (connection.fragment.startsWith("pass=")) await connection.keepCookie();
  connection.open();
}

function startAfresh() {
  connection.fragment = "";
  game.state = null;
  connection.open();
}

tabs.onmessage = ({ data }) => {
  if (data === "forgotten") startAfresh();
  else if (connection.isLive && game.state?.game === 0) connection.open();
};

onDrag(
  game.board,
  (peg) => game.inTurn(() => game.pickUp(peg)),
  (hole) => game.inTurn(() => game.drop(hole)),
);
onTap(game.board, (hole) => game.inTurn(() => game.tap(hole)));
addEventListener("keydown", ({ key }) => key === "Escape" && game.inTurn(() => game.pickUp(null)));
addEventListener("hashchange", followAddress);

for (const type of PLAIN_BUTTONS) button(type).onclick = () => game.inTurn(() => game.ask({ type }));
button("hint").onclick = () => game.inTurn(() => game.askForHint());
button("solve").onclick = () => game.inTurn(() => game.toggleSolver());
button("review").onclick = () => openReview(game);
button("invite").onclick = () => game.inTurn(() => openInvitation(game));
button("rewind").onclick = () => game.ask({ type: "rewind", keep: game.state?.hint?.rewind ?? 0 });

button("choose").onclick = () => game.inTurn(() => choosePuzzle(game, "board"));
button("levels").onclick = () => game.inTurn(() => choosePuzzle(game, "level"));

element("join").onsubmit = (event) => {
  event.preventDefault();
  game.ask({ type: "join", name: find("join-name", HTMLInputElement).value });
};

button("forget").onclick = async () => {
  if (!(await confirms(setup.words.confirmForget))) return;
  const response = await fetch("/session", { method: "DELETE" }).catch(() => null);
  if (!response?.ok) return warn((await response?.text()) ?? setup.words.offline);
  tabs.postMessage("forgotten");
  startAfresh();
  await connection.nextState();
  warn(setup.words.forgotten);
};

offerLanguages();
followAddress();
