// Starts the page. Controls fill the queue, its deeds change the state, and the state is drawn.

import { keepCoaching } from "./coach.js";
import { listenToControls } from "./controls.js";
import { guardDoubleTaps } from "./double-tap.js";
import { board, draw } from "./draw.js";
import { listenToInvitation } from "./invitation.js";
import { offerLanguages } from "./language.js";
import { beginSession } from "./session.js";
import { watch } from "./store.js";
import { signalTurns } from "./turn-signal.js";

watch(draw);
guardDoubleTaps();
listenToControls(board);
listenToInvitation();
offerLanguages();
signalTurns();
keepCoaching();
beginSession();
