// Draws the page from its state.

/** @import { State } from "./protocol.js" */
/** @import { Page, Scene } from "./types.js" */
import { drawAdvice } from "./advice.js";
import { Board } from "./board.js";
import { isCoachAwaited } from "./coach.js";
import { button, element, find, setPhrases, setText } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { drawControls, drawPanels } from "./panels.js";
import { page } from "./store.js";

export const board = new Board(element("board"));

/** @param {Page} before */
export function draw(before) {
  const focused = document.activeElement;
  if (page.game) board.show(scene(page.game));
  board.root.classList.toggle("is-offline", page.trouble !== "");
  board.root.classList.toggle("is-ahead", page.queue.length > 0);
  element("waiting").hidden = page.question !== null || !(page.queue.length > 0 || isCoachAwaited());
  drawWords(before);
  drawControls();
  drawAdvice(before);
  drawPanels(before);
  drawInvitation(before);
  drawQuestion(before);
  keepFocus(before, focused);
}

/**
 * @param {State} game
 * @returns {Scene}
 */
function scene({ board, pegs, finish, last, isSolved, hint, jumps, barred, suggestions, block }) {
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
    isSolved,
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
  const { game, review, solution, notice, trouble } = page;
  setText("title", game?.title ?? "");
  setText("lesson", game?.lesson ?? "");
  element("lesson").hidden = !game?.lesson || page.link === "shutOut";
  const instead = review?.steps[review.index].caption ?? solution?.summary;
  if (instead) setText("news", instead);
  else setPhrases("news", game?.news ?? []);
  setPhrases("standing", game && !review ? game.standing : []);
  element("standing").classList.toggle("is-yours", !review && game?.isAwaited === true);
  setText("alert", trouble || (notice?.text ?? ""));
  element("alert").classList.toggle("is-news", !trouble && notice?.isWarning === false);
  const hasLostSeat =
    page.link === "shutOut" ? before.link !== "shutOut" : mayJoin(game) && before.game && !mayJoin(before.game);
  if (hasLostSeat || (notice !== before.notice && notice?.scrolls)) scrollTo(0, 0);
}

/** @param {Page} before */
function drawQuestion(before) {
  if (page.question === before.question || page.question === null) return;
  setText("question-text", page.question);
  find("question", HTMLDialogElement).showModal();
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
