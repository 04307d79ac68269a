// The server makes setup.js, in src/web/page.rs.

import type { Figure, Level, Shape } from "./types.js";

type Word =
  | "peg"
  | "empty"
  | "landing"
  | "finish"
  | "stuck"
  | "noLanding"
  | "pickUpFirst"
  | "offline"
  | "remove"
  | "confirmForget"
  | "forgotten";

declare const setup: {
  boards: Shape[];
  figures: Figure[];
  levels: Level[];
  languages: { code: string; name: string }[];
  grades: { name: string; label: string }[];
  words: Record<Word, string>;
};

export default setup;
