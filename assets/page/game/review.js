// Going through a finished game, or the line of its par, on its board.

import { ask } from "../core/ask.js";
import { page, update } from "../core/store.js";

const STEP_MILLISECONDS = 800;

/** @param {"review" | "showPar"} type */
export async function openReview(type) {
  if (!page.game?.may.includes(type)) return;
  const answer = await ask({ type });
  if (answer.type === "review") update({ review: { ...answer, index: answer.opening } });
  return answer;
}

export const closeReview = () => update({ review: null });

/** @param {number} steps */
export const stepBy = (steps) => showStep((page.review?.index ?? 0) + steps, false);

export const replay = () => showStep(0, true);

/**
 * @param {number} index
 * @param {boolean} isPlaying
 */
function showStep(index, isPlaying) {
  const step = page.review?.steps[index];
  if (!page.review || !step) return;
  const review = { ...page.review, index };
  update({ review });
  const pause = step.arrows.length > 0 || step.rings ? 3 * STEP_MILLISECONDS : STEP_MILLISECONDS;
  if (isPlaying) setTimeout(() => page.review === review && showStep(index + 1, true), pause);
}
