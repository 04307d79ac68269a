// Starts the screen that says why an address opens nothing.

import { beginShell, reveal } from "../core/shell.js";

beginShell();
reveal();
