// What each control puts into the queue.

/** @import { Control, PlayerId, Wish } from "../protocol.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Deed } from "../types.js" */
import { onDrag, onTap } from "../board/input.js";
import { ask } from "../core/ask.js";
import { button, element, find } from "../core/dom.js";
import { enqueue } from "../core/queue.js";
import { showSending } from "../core/sending.js";
import { page } from "../core/store.js";
import { toggleSolver, wantHint } from "./coach.js";
import { forget, offerDeviceLink } from "./identity.js";
import { openInvitation } from "./invitation.js";
import { drop, pickUp, putDown, tap } from "./jumping.js";
import { closeReview, openReview, replay, stepBy } from "./review.js";

/** Each is the name of a wish, and the id of its button. */
const PLAIN = /** @type {const} */ ([
  "undo",
  "redo",
  "restart",
  "nextPuzzle",
  "course",
  "keepExploring",
  "stillThinking",
  "leave",
]);

/** @type {Record<string, Deed>} */
const DEEDS = {
  hint: wantHint,
  solve: toggleSolver,
  rewind,
  sendPuzzle: () => send("sendPuzzle"),
  sendSolution: () => send("sendSolution"),
  share: () => send("share"),
  device: offerDeviceLink,
  invite: openInvitation,
  forget,
  tryAgain: () => askIfOpen({ type: "restart" }),
  review: () => openReview("review"),
  showPar: () => openReview("showPar"),
  "step-back": () => stepBy(-1),
  "step-next": () => stepBy(1),
  replay,
  "review-rewind": rewind,
  "review-close": closeReview,
};

/** @param {Board} board */
export function listenToControls(board) {
  onDrag(board, {
    isAhead: () => page.queue.length > 0,
    lift: (peg) => enqueue(() => pickUp(peg)),
    drop: (hole) => enqueue(() => drop(hole)),
  });
  onTap(board, (hole) => enqueue(() => tap(hole)));
  addEventListener("click", holdLinkBack);
  addEventListener("keydown", ({ key }) => key === "Escape" && enqueue(putDown));

  for (const [id, deed] of Object.entries(DEEDS)) button(id).onclick = () => enqueue(deed);
  for (const type of PLAIN) button(type).onclick = () => enqueue(() => askIfOpen({ type }));
  button("skip").onclick = () => {
    const meant = mover();
    enqueue(() => (mover() === meant ? askIfOpen({ type: "skip" }) : undefined));
  };
  element("join").onsubmit = (event) => {
    event.preventDefault();
    const name = find("join-name", HTMLInputElement).value;
    enqueue(() => askIfOpen({ type: "join", name }));
  };
}

/** @param {PlayerId} player */
export const remove = (player) => enqueue(() => ask({ type: "remove", player }));

/** How many jumps Rewind keeps, by whichever help is on show. */
export const rewindKeeps = () => page.review?.rewind ?? page.solution?.rewind ?? page.game?.hint?.rewind ?? null;

/** @param {"sendPuzzle" | "sendSolution" | "share"} type */
async function send(type) {
  const answer = await askIfOpen({ type });
  if (answer?.type === "sending") showSending(answer);
  return answer;
}

/**
 * A link waits its turn, or the jumps before it would be lost with the page.
 * @param {MouseEvent} event
 */
function holdLinkBack(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || page.queue.length === 0 || page.link === "lost" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  enqueue(() => location.assign(link.href));
}

function rewind() {
  const keep = rewindKeeps();
  if (keep !== null) return ask({ type: "rewind", keep });
}

const mover = () => page.game?.seats.find((seat) => seat.isMover)?.player;

/**
 * A tap whose control has closed by its turn is as a tap on a disabled button.
 * @param {Extract<Wish, { type: Control }>} wish
 */
function askIfOpen(wish) {
  if (page.game?.may.includes(wish.type)) return ask(wish);
}
