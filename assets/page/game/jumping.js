// Picking up, putting down and jumping. The server has said which jumps are legal.

/** @import { Hole, Jump } from "../protocol.js" */
import { about } from "../board/board.js";
import { ask } from "../core/ask.js";
import { warn } from "../core/notices.js";
import { page, update } from "../core/store.js";
import { setup } from "../setup.js";

/** @param {Hole} hole */
export function tap(hole) {
  const { game, picked, review } = page;
  if (!game || review) return;
  if (game.barred) return warn(game.barred);
  const legal = game.jumps.find(([from, , to]) => from === picked && to === hole);
  if (legal) return play(legal);
  if (hole === picked) return putDown();
  if (game.pegs.includes(hole)) return pickUp(hole);
  warn(picked ? about(setup.words.noLanding, hole) : setup.words.pickUpFirst);
}

/** @param {Hole} peg */
export function pickUp(peg) {
  const { game, review } = page;
  if (!game || review) return;
  putDown();
  if (game.barred) warn(game.barred);
  else if (game.jumps.some(([from]) => from === peg)) update({ picked: peg });
  else warn(game.pegs.includes(peg) ? about(setup.words.stuck, peg) : setup.words.pickUpFirst);
}

export const putDown = () => update({ picked: null, notice: null });

/**
 * A peg that is let go on a wrong hole stays up, so that its landings glow.
 * @param {Hole | null} hole
 */
export function drop(hole) {
  const { game, picked } = page;
  if (!picked || hole === picked) return;
  return hole && !game?.pegs.includes(hole) ? tap(hole) : putDown();
}

/**
 * Plays a jump, or suggests it while it is someone else's turn. The same suggestion again withdraws it.
 * @param {Jump} legal
 */
export function play(legal) {
  if (!page.game?.suggests) return jump(legal);
  const [from, , to] = legal;
  const isOwn = page.game.suggestions.some((each) => each.isOwn && String(each.jump) === String(legal));
  putDown();
  return ask(isOwn ? { type: "withdraw" } : { type: "suggest", from, to });
}

/** @param {Jump} unconfirmed */
async function jump(unconfirmed) {
  const [from, , to] = unconfirmed;
  update({ picked: null, notice: null, unconfirmed });
  const answer = await ask({ type: "jump", from, to });
  update({ unconfirmed: null });
  return answer;
}
