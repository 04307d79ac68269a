// Hints and the solver. They are asked for whenever the queue is empty, so that no jump waits for them.

import { pursue } from "../core/ask.js";
import { isSamePosition } from "../core/game.js";
import { warn } from "../core/notices.js";
import { page, until, update } from "../core/store.js";

/** The solver's marks would hide it. */
export function wantHint() {
  if (!page.game?.may.includes("hint")) return;
  update({ hintsWanted: page.hintsWanted + 1, isSolving: false, solution: null, notice: null });
}

export function toggleSolver() {
  update({ hintsWanted: 0, isSolving: !page.isSolving, solution: null, notice: null });
}

export function isCoachAwaited() {
  const { game, hintsWanted, isSolving, solution } = page;
  return game !== null && (hintsWanted > 0 || (isSolving && !solution && game.may.includes("solve")));
}

export async function keepCoaching() {
  for (;;) {
    await until(() => isCoachAwaited() && page.queue.length === 0);
    await consult();
  }
}

/** An answer that is dropped changes nothing, and so is asked for again. */
async function consult() {
  const { game, hintsWanted } = page;
  const answer = await pursue(hintsWanted > 0 ? { type: "hint", showsJump: Boolean(game?.hint) } : { type: "solve" });
  if (!game || !page.game || !isSamePosition(game, page.game)) return;
  if (answer.type === "done") update({ hintsWanted: Math.max(0, page.hintsWanted - 1) });
  if (answer.type === "solution" && page.isSolving) update({ solution: answer });
  if (answer.type === "refusal" || answer.type === "question") update({ hintsWanted: 0, isSolving: false });
  if (answer.type === "refusal") warn(answer.text);
}
