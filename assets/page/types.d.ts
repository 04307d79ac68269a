// What the server and the page say to each other. src/web/protocol.rs is the server's side.

type Branded<T, Name> = T & { readonly brand: Name };

export type Hole = Branded<number, "Hole">;
export type GameId = Branded<number, "GameId">;
export type Revision = Branded<number, "Revision">;
export type PlayerId = Branded<number, "PlayerId">;
export type BoardName = Branded<string, "BoardName">;
export type Jump = [from: Hole, over: Hole, to: Hole];
export type Point = [x: number, y: number];

/** A wish that needs no more than its name, which is also the id of its button. */
export type PlainWish =
  | "undo"
  | "redo"
  | "restart"
  | "keepExploring"
  | "hint"
  | "solve"
  | "review"
  | "nextPuzzle"
  | "daily"
  | "invite"
  | "newLink"
  | "leave"
  | "skip"
  | "stillThinking";

export type Control = PlainWish | "choose" | "join" | "name" | "playAlone" | "forget";

export type Wish =
  | { type: PlainWish }
  | { type: "jump"; from: Hole; to: Hole }
  | { type: "rewind"; keep: number }
  | { type: "choose"; board: BoardName; start: string; finish: Hole | null }
  | { type: "setPegs"; board: BoardName; pegs: Hole[]; finish: Hole | null }
  | { type: "random"; board: BoardName; grade: string }
  | { type: "level"; level: number }
  | { type: "join" | "rename"; name: string }
  | { type: "remove"; player: PlayerId };

export interface Request {
  game: GameId;
  revision: Revision;
  confirmed: boolean;
  wish: Wish;
}

export interface Seat {
  player: PlayerId;
  name: string;
  role: string;
  isMover: boolean;
  removal: string | null;
}

export interface State {
  type: "state";
  game: GameId;
  revision: Revision;
  fragment: string;
  hasCookie: boolean;
  title: string;
  board: BoardName;
  pegs: Hole[];
  finish: Hole | null;
  jumps: Jump[];
  barred: string | null;
  last: Jump | null;
  hint: { peg: Hole; jump: Jump | null; rewind: number | null } | null;
  isSolved: boolean;
  news: string;
  standing: string;
  seats: Seat[];
  log: string[];
  name: string;
  may: Control[];
  kit: string;
}

export interface Records {
  type: "records";
  boards: { board: string; played: string; fewest: string; wins: string }[];
  levels: string;
  progress: string[];
}

export interface Solution {
  type: "solution";
  summary: string;
  winning: Jump[];
  lines: string[];
}

export interface Review {
  type: "review";
  slips: string[];
  steps: { pegs: Hole[]; jump: Jump | null; caption: string; better: Jump | null }[];
  rewind: number | null;
}

export type Answer =
  | { type: "done" }
  | { type: "refusal"; text: string }
  | { type: "question"; text: string }
  | { type: "invite"; link: string }
  | Solution
  | Review;

export type Message = State | Records | { type: "alive" } | { type: "shutOut"; text: string } | Answer;

export interface Shape {
  name: BoardName;
  label: string;
  width: number;
  height: number;
  pitch: number;
  usualEmpty: Hole;
  holes: Point[];
}

export interface Figure {
  name: string;
  board: BoardName;
  label: string;
  pegs: Hole[];
}

export interface Level {
  label: string;
  chapter: string;
  board: BoardName;
  pegs: Hole[];
  finish: Hole | null;
}

/** All that a board shows. */
export interface Scene {
  board: BoardName;
  pegs: Hole[];
  finish?: Hole | null;
  last?: Jump | null;
  /** The last jump cost a peg. */
  isSlip?: boolean;
  isSolved?: boolean;
  picked?: Hole | null;
  hinted?: Hole | null;
  /** Those of the visitor's to make. */
  jumps?: Jump[];
  arrows?: Jump[];
}
