// The puzzle that is being set. It outlasts a reload, Back and Cancel, and the server judges it as it changes.

/** @import { BoardName, Hole, Pegs } from "../protocol.js" */
/** @import { Draft } from "../types.js" */

import { pursue } from "../core/ask.js";
import { settled } from "../core/connection.js";
import { page, until, update } from "../core/store.js";
import { setup } from "../setup.js";
import { holesOf, shapeOf } from "./board.js";

/** In milliseconds. A run of taps is judged once, at its end. */
const JUDGED_AFTER = 150;
const DRAFT_KEY = `onepeg-draft:${location.pathname}`;

export const draft = () => /** @type {Draft} */ (page.draft);

export function beginDraft() {
  const puzzle = /** @type {Pegs} */ (setup.content.puzzle);
  const fresh = { puzzle, mode: location.pathname.startsWith("/edit/") ? "pegs" : "empty" };
  const kept = history.state?.draft ?? JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "null");
  update({ draft: { ...(kept ?? fresh), links: null, judgement: null } });
  keepJudging();
}

/** A puzzle that has gone into play is only kept for Back. */
export const dropKeptDraft = () => sessionStorage.removeItem(DRAFT_KEY);

/** @param {Partial<Pegs>} change */
export function edit(change, mode = draft().mode) {
  update({ draft: { puzzle: { ...draft().puzzle, ...change }, mode, links: null, judgement: null }, notice: null });
  keepDraft();
}

/** @param {string} mode */
export function setMode(mode) {
  update({ draft: { ...draft(), mode } });
  keepDraft();
}

/** @param {Hole} hole */
export function tapHole(hole) {
  const { puzzle, mode } = draft();
  if (mode === "finish") return edit({ finish: puzzle.finish === hole ? null : hole });
  const before = mode === "empty" ? allHoles() : puzzle.pegs;
  edit({ pegs: before.includes(hole) ? before.filter((peg) => peg !== hole) : [...before, hole] });
}

export const allHoles = () => holesOf(shapeOf(draft().puzzle.board));

/** @param {BoardName} board */
export function changeBoard(board) {
  const shape = shapeOf(board);
  edit({ board, pegs: holesOf(shape).filter((hole) => hole !== shape.usualEmpty), finish: null });
}

function keepDraft() {
  const { puzzle, mode } = draft();
  history.replaceState({ draft: { puzzle, mode } }, "");
  sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ puzzle, mode }));
}

/** An answer that is dropped, or is about an earlier draft, changes nothing. So it is asked for again. */
async function keepJudging() {
  for (;;) {
    await until(() => !draft().judgement && page.link !== "shutOut");
    const { puzzle, links } = draft();
    if (links) await until(() => page.queue.length === 0 || draft().puzzle !== puzzle);
    else await new Promise((resolve) => setTimeout(resolve, JUDGED_AFTER));
    await settled();
    if (draft().puzzle !== puzzle) continue;
    // A hard puzzle must not hold up the next: its request cuts this one short.
    const asked = pursue({ type: links ? "judge" : "locate", puzzle });
    const answer = await Promise.race([asked, until(() => draft().puzzle !== puzzle)]);
    if (!answer || draft().puzzle !== puzzle) continue;
    if (answer.type === "links") update({ draft: { ...draft(), links: answer } });
    if (answer.type === "judgement") update({ draft: { ...draft(), judgement: answer } });
    if (answer.type === "refusal") {
      update({ draft: { ...draft(), judgement: { text: answer.text, isSolvable: false, isLost: false } } });
    }
  }
}
