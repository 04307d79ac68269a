// Starts the screen of a game. Controls fill the queue, its deeds change the state, and the state is drawn.

import { offerSound } from "../board/sound.js";
import { listenToSending } from "../core/sending.js";
import { beginSession } from "../core/session.js";
import { beginShell, reveal } from "../core/shell.js";
import { page, watch } from "../core/store.js";
import { keepAddress } from "../game/address.js";
import { keepCoaching } from "../game/coach.js";
import { listenToControls } from "../game/controls.js";
import { listenToDaily } from "../game/daily.js";
import { board, draw } from "../game/draw.js";
import { listenToInvitation } from "../game/invitation.js";
import { signal } from "../game/signals.js";
import { setup } from "../setup.js";

/** In milliseconds. A game that takes longer, as while a hard puzzle's par is found, shows its start meanwhile. */
const START_SHOWN_AFTER = 400;

beginShell();
watch(draw);
watch(keepAddress);
watch(signal);
listenToControls(board);
listenToSending();
listenToInvitation();
listenToDaily();
offerSound();
keepCoaching();
beginSession();
setTimeout(() => {
  if (page.game || !setup.content.puzzle) return;
  board.show(setup.content.puzzle);
  reveal();
}, START_SHOWN_AFTER);
