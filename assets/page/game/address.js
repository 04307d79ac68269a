// Keeps the browser's address, and its entry in the history, to the game on show.

/** @import { Page } from "../types.js" */

import { page } from "../core/store.js";

/** @param {Page} before */
export function keepAddress(before) {
  if (!page.game) return;
  const { path, fragment, game, editor, daily } = page.game;
  if (game === before.game?.game && fragment === before.game.fragment) return;
  // A link that works once, or only names a wish, is not worth a bookmark.
  const isWorthKeeping = fragment.startsWith("table=") && location.hash === `#${fragment}`;
  // A bookmark of the daily means each day's.
  const kept = daily && /^\/daily\/?$/i.test(location.pathname) ? "/daily" : path;
  history.replaceState({ fragment, game }, "", isWorthKeeping ? `/#${fragment}` : kept);
  // The list of boards opens the editor on this puzzle.
  sessionStorage.setItem("onepeg-editor", editor);
}
