// The server makes setup.js, in src/web/setup.rs.

import type { Setup } from "./protocol.js";

declare const setup: Setup;

export default setup;
