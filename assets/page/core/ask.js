// Carries one wish through to its answer, past questions, lost connections and other people's changes.

/** @import { State, Wish } from "../protocol.js" */
/** @import { Answer } from "../types.js" */
import { setup } from "../setup.js";
import { connection } from "./connection.js";
import { isSamePosition, isSameRevision } from "./game.js";
import { confirms, warn } from "./notices.js";
import { page } from "./store.js";

/** These store nothing, and mean the same whatever is played. */
const NEED_NO_GAME = ["findRandom", "locate", "judge", "sendPuzzle"];

/**
 * Shows a refusal, goes where the server says, and gives any answer.
 * @param {Wish} wish
 */
export async function ask(wish) {
  const answer = await pursue(wish);
  if (answer.type === "refusal") warn(answer.text);
  if (answer.type === "go") location.assign(answer.path);
  return answer;
}

/**
 * A request names its revision, so the server carries it out once however often it is sent.
 * @param {Wish} wish
 * @returns {Promise<Answer>}
 */
export async function pursue(wish) {
  const shown = page.game;
  let confirmed = false;
  let wasLost = false;
  for (;;) {
    await connection.ready(!NEED_NO_GAME.includes(wish.type));
    const now = page.game;
    if (!shown || !now) return { type: "dropped" };
    if (!stillHolds(wish, shown, now)) {
      return wasLost && seemsDone(wish, now) ? { type: "done" } : { type: "refusal", text: setup.words.stale };
    }
    const answer = await connection.send({ game: now.game, revision: now.revision, confirmed, wish });
    const hasMovedOn = page.game?.game !== now.game || page.game.revision !== now.revision;
    if (answer.type === "lost") {
      wasLost = true;
    } else if (answer.type === "question") {
      confirmed = await confirms(answer.text);
      if (!confirmed) return answer;
    } else if (answer.type !== "refusal" || !hasMovedOn) {
      return answer;
    }
  }
}

/**
 * Whether a wish that was made in one state means the same in another.
 * @param {Wish} wish
 * @param {State} shown
 * @param {State} now
 */
function stillHolds(wish, shown, now) {
  if (isSameRevision(shown, now) || NEED_NO_GAME.includes(wish.type)) return true;
  switch (wish.type) {
    case "jump":
    case "suggest":
    case "withdraw":
    case "undo":
    case "redo":
    case "rewind":
    case "hint":
    case "solve":
    case "review":
    case "showPar":
    case "sendSolution":
    case "share":
      return isSamePosition(shown, now);
    case "invite":
    case "newLink":
    case "join":
    case "leave":
      return now.may.includes(wish.type);
    case "remove":
      return now.seats.some(({ player }) => player === wish.player);
    case "rename":
      return true;
    default:
      return false;
  }
}

/**
 * Whether the game has moved on because of a request whose answer was lost.
 * @param {Wish} wish
 * @param {State} now
 */
function seemsDone(wish, { last }) {
  return wish.type !== "jump" || (last?.[0] === wish.from && last[2] === wish.to);
}
