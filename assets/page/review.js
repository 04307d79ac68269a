// Going through a finished game on its board, jump by jump.

/** @import { Game } from "./game.js" */
import { button, element, setList } from "./dom.js";

const STEP_MILLISECONDS = 800;
let timer = 0;

/**
 * It opens on the first jump that cost a peg.
 * @param {Game} game
 */
export async function openReview(game) {
  const review = await game.ask({ type: "review" });
  if (review?.type !== "review" || !game.state) return;
  const { board, finish } = game.state;
  const { steps, slips, rewind } = review;
  let shown = 0;

  /** @param {number} index */
  const show = (index) => {
    clearTimeout(timer);
    shown = Math.max(0, Math.min(index, steps.length - 1));
    const { pegs, jump, caption, better } = steps[shown];
    const scene = { board, pegs, finish, last: jump, isSlip: better !== null, arrows: better ? [better] : [] };
    game.replay({ scene, caption });
  };
  /** @param {number} index */
  const playFrom = (index) => {
    show(index);
    const pause = steps[index].better ? 3 * STEP_MILLISECONDS : STEP_MILLISECONDS;
    if (index + 1 < steps.length) timer = setTimeout(() => playFrom(index + 1), pause);
  };

  button("step-back").onclick = () => show(shown - 1);
  button("step-next").onclick = () => show(shown + 1);
  button("replay").onclick = () => playFrom(0);
  button("review-rewind").hidden = rewind === null;
  button("review-rewind").onclick = () => game.ask({ type: "rewind", keep: rewind ?? 0 });
  button("review-close").onclick = () => {
    closeReview(game);
    button("review").focus();
  };
  setList("slips", slips);
  element("controls").hidden = true;
  element("reviewer").hidden = false;
  button("step-next").focus();
  show(
    Math.max(
      0,
      steps.findIndex((step) => step.better),
    ),
  );
}

/** @param {Game} game */
export function closeReview(game) {
  clearTimeout(timer);
  element("reviewer").hidden = true;
  element("controls").hidden = false;
  game.replay(null);
}
