// Draws the page from its state.

/** @import { State } from "../protocol.js" */
/** @import { Page, Scene } from "../types.js" */
import { Board } from "../board/board.js";
import { button, element, setPhrases, setText } from "../core/dom.js";
import { reveal } from "../core/shell.js";
import { page } from "../core/store.js";
import { drawAdvice } from "./advice.js";
import { isCoachAwaited } from "./coach.js";
import { drawDaily } from "./daily.js";
import { drawControls, drawPanels } from "./panels.js";

export const board = new Board(element("board"));

/** @param {Page} before */
export function draw(before) {
  const focused = document.activeElement;
  if (page.game) board.show(scene(page.game));
  board.root.classList.toggle("is-offline", page.trouble !== "");
  board.root.classList.toggle("is-ahead", page.queue.length > 0);
  const isOpening = !page.game && page.trouble === "";
  element("waiting").hidden = page.question !== null || !(isOpening || page.queue.length > 0 || isCoachAwaited());
  drawWords(before);
  drawControls();
  drawAdvice(before);
  drawPanels(before);
  drawDaily(before);
  if (page.game || page.trouble) reveal();
  keepFocus(before, focused);
}

/**
 * @param {State} game
 * @returns {Scene}
 */
function scene({ board, pegs, finish, last, stars, hint, jumps, barred, suggestions, block }) {
  const { review, unconfirmed, solution, picked } = page;
  if (review) {
    const { pegs, last, slip, arrows, rings } = review.steps[review.index];
    return { board, finish, pegs, last, slip, arrows, rings };
  }
  if (unconfirmed) {
    const [from, over, to] = unconfirmed;
    return {
      board,
      finish,
      block,
      pegs: [...pegs.filter((peg) => peg !== from && peg !== over), to],
      last: unconfirmed,
    };
  }
  const arrows = solution?.winning ?? (hint?.jump ? [hint.jump] : []);
  return {
    board,
    pegs,
    finish,
    last,
    isSolved: stars > 0,
    arrows,
    suggestions,
    picked,
    hinted: hint?.peg,
    rings: hint?.rings,
    block,
    jumps: barred ? [] : jumps,
  };
}

const mayJoin = (/** @type {State | null} */ game) => game?.may.includes("join");

/** @param {Page} before */
function drawWords(before) {
  const { game, review, solution } = page;
  if (game) setText("title", game.title);
  setText("lesson", game?.lesson ?? "");
  element("lesson").hidden = !game?.lesson || page.link === "shutOut";
  const instead = review?.steps[review.index].caption ?? solution?.summary;
  if (instead) setText("news", instead);
  else setPhrases("news", game?.news ?? []);
  setPhrases("standing", game && !review ? game.standing : []);
  element("standing").classList.toggle("is-yours", !review && game?.isAwaited === true);
  const hasLostSeat =
    page.link === "shutOut" ? before.link !== "shutOut" : mayJoin(game) && before.game && !mayJoin(before.game);
  if (hasLostSeat) scrollTo(0, 0);
}

/**
 * A keyboard must not lose its place with the button that it has just pressed.
 * @param {Page} before
 * @param {Element | null} focused
 */
function keepFocus(before, focused) {
  if (page.review && !before.review) return button("step-next").focus();
  if (!focused?.closest("[hidden], :disabled") && focused?.isConnected) return;
  const wasReviewed = before.review && page.game?.may.includes("review");
  (wasReviewed ? button("review") : board.root.querySelector("button"))?.focus({ preventScroll: true });
}
