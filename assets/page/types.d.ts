// The page's own types. Those that it shares with the server are in protocol.d.ts.

import type {
  AnyBoard,
  Hole,
  Judgement,
  Jump,
  Links,
  Message,
  Records,
  ReviewSteps,
  Rings,
  Sending,
  ShownSuggestion,
  Sketch,
  State,
  Verdicts,
} from "./protocol.js";

export type Point = [x: number, y: number];

/** What a request comes to. It is `lost` if the connection ended first, and `dropped` if it is no longer wanted. */
export type Answer = Exclude<Message, { type: "state" | "records" | "alive" | "shutOut" }> | { type: "lost" };

/** Something that the visitor has done. It gives the server's answer, if it asked for one. */
export type Deed = () => Promise<Answer | void> | void;

/** All that the page knows. */
export interface Page {
  link: "opening" | "live" | "lost" | "shutOut";
  /** Why the link is lost, or the visitor shut out. */
  trouble: string;
  /** As the server last told it. */
  game: State | null;
  records: Records | null;
  /** The deed in hand comes first. */
  queue: Deed[];
  picked: Hole | null;
  /** Drawn already, and not yet answered. */
  unconfirmed: Jump | null;
  /** How many taps of Hint are still unanswered. */
  hintsWanted: number;
  isSolving: boolean;
  solution: Verdicts | null;
  review: (ReviewSteps & { index: number }) | null;
  sending: (Sending & { refusal: string; isCopied: boolean; isInvite: boolean }) | null;
  /** The name that was last sent from the invitation. */
  sentName: string;
  question: string | null;
  notice: Notice | null;
  isSilent: boolean;
  /** How many months the calendar has been turned on from that of the daily on show. */
  monthsTurned: number;
  draft: Draft | null;
  /** Which step of a line that was sent is on show. */
  step: { index: number };
}

/** The puzzle in the editor, and what the server has said of it so far. */
export interface Draft {
  puzzle: Sketch;
  /** What a tap on the board sets. */
  mode: string;
  links: Links | null;
  judgement: Judgement | null;
}

/** A line that covers the status for a while. */
export interface Notice {
  text: string;
  isWarning: boolean;
  /** It answers a control that is far down the page. */
  scrolls?: boolean;
}

/** All that a board shows. */
export interface Scene {
  board: AnyBoard;
  /** On the sheet of a custom board, the spots that are holes. */
  cut?: Hole[];
  pegs: Hole[];
  finish?: Hole | null;
  last?: Jump | null;
  /** A jump from this position that cost a peg. */
  slip?: Jump | null;
  rings?: Rings | null;
  /** The holes to outline. */
  block?: Hole[];
  isSolved?: boolean;
  picked?: Hole | null;
  hinted?: Hole | null;
  /** Those of the visitor's to make. */
  jumps?: Jump[];
  arrows?: Jump[];
  suggestions?: ShownSuggestion[];
}
