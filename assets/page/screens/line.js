// A line that someone has sent, to step through and to play on from.

/** @import { Page } from "../types.js" */

import { Board } from "../board/board.js";
import { celebrate } from "../board/celebration.js";
import { offerSound, sound } from "../board/sound.js";
import { button, element, find, setText } from "../core/dom.js";
import { beginShell, reveal } from "../core/shell.js";
import { page, update, watch } from "../core/store.js";
import { setup } from "../setup.js";

const STEP_MILLISECONDS = 800;
/** @type {Record<string, number | undefined>} */
const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1 };

const { puzzle, steps } = setup.content;
const board = new Board(element("board"));

/** @param {number} index */
function showStep(index, isPlaying = false) {
  if (!steps[index]) return;
  const step = { index };
  update({ step });
  history.replaceState(step, "");
  if (isPlaying) setTimeout(() => page.step === step && showStep(index + 1, true), STEP_MILLISECONDS);
}

/** @param {Page} before */
function drawStep(before) {
  const { index } = page.step;
  if (page.step === before.step || !puzzle) return;
  const { pegs, last, caption, path, isSolved } = steps[index];
  const isOnward = board.scene !== null && index > before.step.index;
  board.show({ ...puzzle, pegs, last, isSolved });
  setText("status", caption);
  button("step-back").setAttribute("aria-disabled", String(index === 0));
  button("step-next").setAttribute("aria-disabled", String(index === steps.length - 1));
  find("play-on", HTMLAnchorElement).href = path ?? "";
  element("play-on").hidden = path === null || index === 0;
  if (isOnward && isSolved) celebrate(0);
  else if (isOnward) sound("jump");
}

beginShell();
offerSound();
watch(drawStep);
find("play-anew", HTMLAnchorElement).href = steps[0].path ?? "/";
button("step-back").onclick = () => showStep(page.step.index - 1);
button("step-next").onclick = () => showStep(page.step.index + 1);
button("replay").onclick = () => showStep(0, true);
addEventListener(
  "keydown",
  ({ key, altKey }) => !altKey && STEP_KEYS[key] && showStep(page.step.index + STEP_KEYS[key]),
);
showStep(history.state?.index ?? 0);
reveal();
