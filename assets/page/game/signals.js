// What a visitor hears or sees happen: a jump, a win, and the turn coming to them.

/** @import { Page } from "../types.js" */

import { celebrate } from "../board/celebration.js";
import { sound } from "../board/sound.js";
import { page } from "../core/store.js";
import { setup } from "../setup.js";

const usualTitle = document.title;

/** @param {Page} before */
export function signal(before) {
  const { game, unconfirmed } = page;
  // A visitor in another tab sees the title.
  const title = game?.isAwaited ? `${setup.words.yourTurn} · onepeg` : usualTitle;
  if (document.title !== title) document.title = title;
  if (!game || !before.game) return;

  const hasJumped = game.game === before.game.game && game.pegs.length < before.game.pegs.length;
  if (game.stars > 0 && before.game.stars === 0) celebrate(game.stars);
  else if (game.isAwaited && before.game.suggests) sound("turn");
  // The visitor's own jump is heard as it is drawn, and not again when the server agrees.
  else if (before.unconfirmed === null && (unconfirmed !== null || hasJumped)) sound("jump");
}
