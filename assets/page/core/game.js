// How one state of the game stands to another, and what a new one does to the page.

/** @import { State } from "../protocol.js" */
import { page, update } from "./store.js";

/** A new visitor's game has no id until they first do something in it. */
export const isStored = (/** @type {State} */ game) => game.game !== 0;

/** @type {(before: State, now: State) => boolean} */
const isSameGame = (before, now) => before.game === now.game || (!isStored(before) && before.editor === now.editor);

/** @type {(before: State, now: State) => boolean} */
export const isSameRevision = (before, now) => isSameGame(before, now) && before.revision === now.revision;

/**
 * People may have come or gone meanwhile.
 * @type {(before: State, now: State) => boolean}
 */
export const isSamePosition = (before, now) => isSameGame(before, now) && String(before.pegs) === String(now.pegs);

/** All that is about one position, cleared away. */
export const CLEARED = { picked: null, unconfirmed: null, hintsWanted: 0, solution: null, review: null, notice: null };

/** @param {State} game */
export function receiveGame(game) {
  const before = page.game;
  const isSamePuzzle = before !== null && (isSameGame(before, game) || before.editor === game.editor);
  update({
    game,
    link: "live",
    trouble: "",
    isSolving: page.isSolving && isSamePuzzle,
    // A peg that was picked up to suggest a jump must not go on to play one.
    picked: game.barred || game.suggests !== before?.suggests ? null : page.picked,
    // A refusal would go on hiding the news that has made it untrue.
    notice: page.notice?.isWarning && before?.barred !== game.barred ? null : page.notice,
    ...(before && !isSamePosition(before, game) ? CLEARED : {}),
  });
}
