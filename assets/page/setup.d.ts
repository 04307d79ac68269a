// The server makes setup.js, in src/web/page.rs.

import type { Figure, Shape } from "./types.js";

type Word =
  | "peg" | "empty" | "landing" | "stuck" | "noLanding" | "pickUpFirst"
  | "offline" | "remove" | "confirmForget" | "forgotten";

declare const setup: {
  boards: Shape[];
  figures: Figure[];
  words: Record<Word, string>;
};

export default setup;
