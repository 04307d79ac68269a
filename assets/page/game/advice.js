// The row under the board with a button for each suggestion. The mover's tap plays it, and a teammate's agrees.

/** @import { ShownSuggestion, State } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { element, make } from "../core/dom.js";
import { isSamePosition } from "../core/game.js";
import { warn } from "../core/notices.js";
import { enqueue } from "../core/queue.js";
import { page } from "../core/store.js";
import { setup } from "../setup.js";
import { play } from "./jumping.js";

/** All that the row depends on. @param {State | null} game */
const looks = (game) => JSON.stringify([game?.suggestions, game?.suggests, game?.barred === null]);

/** @param {Page} before */
export function drawAdvice(before) {
  const { game } = page;
  // It keeps its room while it is empty, so that no control moves under a finger.
  element("advice").hidden = !game || game.seats.length < 2 || game.jumps.length === 0;
  if (!game || looks(game) === looks(before.game)) return;
  const note = game.suggests ? setup.words.maySuggest : setup.words.noSuggestion;
  const buttons = game.suggestions.map((suggestion) => adviceButton(game, suggestion));
  element("advice").replaceChildren(...(buttons.length > 0 ? buttons : [make("p", note, "note")]));
}

/**
 * @param {State} shown
 * @param {ShownSuggestion} suggestion
 */
function adviceButton(shown, { jump, names, label, text, isOwn }) {
  const button = make("button", "", shown.suggests ? "" : "primary");
  button.append(make("small", names), make("span", label));
  button.setAttribute("aria-label", text);
  if (shown.suggests) button.setAttribute("aria-pressed", String(isOwn));
  button.disabled = shown.barred !== null;
  const take = () => {
    const holds = page.game && isSamePosition(shown, page.game) && page.game.suggests === shown.suggests;
    return holds ? play(jump) : warn(setup.words.stale);
  };
  button.onclick = () => enqueue(take);
  return button;
}
