// The puzzle that is being set. It outlasts a reload, Back and Cancel, and the server judges it as it changes.

/** @import { Hole, Sketch } from "../protocol.js" */
/** @import { Draft } from "../types.js" */

import { pursue } from "../core/ask.js";
import { settled } from "../core/connection.js";
import { page, until, update } from "../core/store.js";
import { setup } from "../setup.js";

/** In milliseconds. A run of taps is judged once, at its end. */
const JUDGED_AFTER = 150;
const DRAFT_KEY = `onepeg-draft:${location.pathname}`;

export const draft = () => /** @type {Draft} */ (page.draft);

export function beginDraft() {
  const puzzle = /** @type {Sketch} */ (setup.content.sketch);
  const fresh = { puzzle, mode: location.pathname.startsWith("/edit/") ? "pegs" : firstMode(puzzle) };
  const kept = history.state?.draft ?? JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "null");
  update({ draft: { ...(kept ?? fresh), links: null, judgement: null } });
  keepJudging();
}

/** A puzzle that has gone into play is only kept for Back. */
export const dropKeptDraft = () => sessionStorage.removeItem(DRAFT_KEY);

/** @param {Partial<Sketch>} change */
export function edit(change, mode = draft().mode) {
  update({ draft: { puzzle: { ...draft().puzzle, ...change }, mode, links: null, judgement: null }, notice: null });
  keepDraft();
}

/** @param {string} mode */
export function setMode(mode) {
  update({ draft: { ...draft(), mode } });
  keepDraft();
}

/** @param {Sketch} sketch */
const firstMode = ({ board }) => (board === "custom" ? "shape" : "empty");

/** @param {Hole} spot */
export function tapSpot(spot) {
  const { holes, pegs, finish } = draft().puzzle;
  const without = (/** @type {Hole[]} */ spots) => spots.filter((other) => other !== spot);
  // Whatever the mode, a tap on the bare sheet makes a hole with a peg in it.
  if (!holes.includes(spot)) return edit({ holes: [...holes, spot], pegs: [...pegs, spot] });
  switch (draft().mode) {
    case "shape":
      return edit({ holes: without(holes), pegs: without(pegs), finish: finish === spot ? null : finish });
    case "empty":
      return edit({ pegs: without(holes) });
    case "finish":
      return edit({ finish: finish === spot ? null : spot });
    default:
      return edit({ pegs: pegs.includes(spot) ? without(pegs) : [...pegs, spot] });
  }
}

/** While the shape is being drawn, it is the shape that goes. */
export function clearDraft() {
  if (draft().mode === "shape") edit({ holes: [], pegs: [], finish: null });
  else edit({ pegs: [], finish: null }, "pegs");
}

/** @param {Sketch} sketch */
export const changeBoard = (sketch) => edit(sketch, draft().mode === "pegs" ? "pegs" : firstMode(sketch));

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
    // Once something is changed, the address follows, so that a copy of it has what is on show.
    if (answer.type === "links" && history.state?.draft)
      history.replaceState(history.state, "", answer.editor + location.hash);
    if (answer.type === "judgement") update({ draft: { ...draft(), judgement: answer } });
    if (answer.type === "refusal") {
      update({ draft: { ...draft(), judgement: { text: answer.text, isSolvable: false, isLost: false } } });
    }
  }
}
