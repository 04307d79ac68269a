// Written by src/web/types.rs. Do not edit it.

export type Hole = number & { readonly brand: "Hole" };

export type GameId = number & { readonly brand: "GameId" };

export type PlayerId = number & { readonly brand: "PlayerId" };

export type Revision = number & { readonly brand: "Revision" };

export type Jump = [from: Hole, over: Hole, to: Hole];

export type BoardName = "triangle" | "triangle21" | "english" | "triangle28" | "hexagon" | "french";

/**
 * A page's first message. It has the part of the page's address after `#`, which a browser sends to no server itself.
 */
export type Hello = { fragment: string, };

export type Request = { 
/**
 * The game that the page showed.
 */
game: GameId, 
/**
 * The revision that the page showed.
 */
revision: Revision, 
/**
 * Whether the visitor has said yes to the question that this request brought.
 */
confirmed: boolean, wish: Wish, };

export type Wish = { "type": "jump", from: Hole, to: Hole, } | { "type": "suggest", from: Hole, to: Hole, } | { "type": "withdraw" } | { "type": "undo" } | { "type": "redo" } | { "type": "rewind", keep: number, } | { "type": "restart" } | { "type": "keepExploring" } | { "type": "hint", showsJump: boolean | null, } | { "type": "solve" } | { "type": "review" } | { "type": "showPar" } | { "type": "nextPuzzle" } | { "type": "course" } | { "type": "choose", board: BoardName, start: string, finish: Hole | null, } | { "type": "setPegs", board: BoardName, pegs: Array<Hole>, finish: Hole | null, } | { "type": "random", board: BoardName, grade: string, } | { "type": "level", level: number, } | { "type": "daily" } | { "type": "invite" } | { "type": "newLink" } | { "type": "join", name: string | null, } | { "type": "rename", name: string, } | { "type": "leave" } | { "type": "skip" } | { "type": "stillThinking" } | { "type": "remove", player: PlayerId, };

export type Message = { "type": "state" } & State | { "type": "records" } & Records | { "type": "alive" } | { "type": "shutOut", text: string, 
/**
 * The fragment of a game that the page is to open in its place.
 */
instead: string | null, } | { "type": "done" } | { "type": "dropped" } | { "type": "refusal", text: string, } | { "type": "question", text: string, } | { "type": "solution" } & Verdicts | { "type": "review" } & ReviewSteps | { "type": "invite" } & Invitation;

export type State = { game: GameId, revision: Revision, 
/**
 * The fragment that the next hello gives, to come back to this game.
 */
fragment: string, hasCookie: boolean, title: string, board: BoardName, pegs: Array<Hole>, finish: Hole | null, 
/**
 * The legal jumps, whoever's turn it is.
 */
jumps: Array<Jump>, 
/**
 * Why this visitor can neither jump nor suggest a jump.
 */
barred: string | null, 
/**
 * Whether the visitor is waiting, so that their jump is a suggestion.
 */
suggests: boolean, suggestions: Array<ShownSuggestion>, 
/**
 * Whether others are waiting for this visitor.
 */
isAwaited: boolean, last: Jump | null, hint: ShownHint | null, 
/**
 * What a level teaches, while it is in play.
 */
lesson: string | null, 
/**
 * The holes of the block in hand.
 */
block: Array<Hole>, isSolved: boolean, 
/**
 * What has just happened.
 */
news: Array<Phrase>, 
/**
 * How the game stands.
 */
standing: Array<Phrase>, seats: Array<Seat>, log: Array<string>, 
/**
 * The visitor's own name, which may be empty.
 */
name: string, may: Array<Control>, 
/**
 * The path of the kit, less its paper.
 */
kit: string, };

/**
 * A run of a sentence, of which the page makes one element.
 */
export type Phrase = { text: string, isStrong: boolean, 
/**
 * Whether the text is a name, whose direction of writing is kept from reordering what is around it.
 */
isName: boolean, };

export type ShownHint = { peg: Hole, jump: Jump | null, rings: Rings | null, 
/**
 * How many jumps Rewind keeps.
 */
rewind: number | null, };

export type ShownSuggestion = { jump: Jump, 
/**
 * Who suggests it, to stand beside its arrow.
 */
names: string, 
/**
 * The jump, as its button has it.
 */
label: string, 
/**
 * The sentence that says who suggests what.
 */
text: string, isOwn: boolean, };

export type Seat = { player: PlayerId, name: string, role: string, isMover: boolean, 
/**
 * Whether this player has the page open. For one who may be in Discord instead, it is true or null.
 */
isHere: boolean | null, 
/**
 * The name of the button that removes this player, if the visitor may do that.
 */
removal: string | null, };

export type Control = "undo" | "redo" | "rewind" | "restart" | "tryAgain" | "end" | "keepExploring" | "hint" | "solve" | "review" | "showPar" | "followKey" | "nextPuzzle" | "course" | "choose" | "daily" | "invite" | "newLink" | "join" | "name" | "leave" | "skip" | "stillThinking" | "newTable" | "share" | "results" | "playAlone" | "forget";

export type Verdicts = { summary: string, winning: Array<Jump>, 
/**
 * A line of text for each legal jump, and then one best line of play.
 */
lines: Array<string>, 
/**
 * In a lost game, how many jumps Rewind keeps.
 */
rewind: number | null, };

/**
 * A game that is gone through, or the line of its par.
 */
export type ReviewSteps = { heading: string, lines: Array<string>, 
/**
 * The boards to step through. A slip has a step of its own before it is played.
 */
steps: Array<Step>, 
/**
 * How many jumps Rewind keeps.
 */
rewind: number | null, };

export type Step = { pegs: Array<Hole>, 
/**
 * The jump that led to this step.
 */
last: Jump | null, caption: string, 
/**
 * A jump from here that cost a peg.
 */
slip: Jump | null, 
/**
 * The jumps to draw from here.
 */
arrows: Array<Jump>, rings: Rings | null, };

/**
 * The holes that the coach speaks of.
 */
export type Rings = { holes: Array<Hole>, 
/**
 * Whether they hold the pegs that have lost the game.
 */
isBlame: boolean, };

export type Records = { boards: Array<BoardRecords>, 
/**
 * A line each for the dailies, the levels and the figures.
 */
achievements: Array<string>, 
/**
 * The name of each level in order, with how it has been solved.
 */
progress: Array<string>, 
/**
 * The first level that is unsolved, or else the first of all.
 */
nextLevel: number, };

export type BoardRecords = { board: string, played: string, fewest: string, wins: string, stars: string, };

export type Invitation = { link: string, code: Code | null, 
/**
 * Why friends cannot follow the link, and what to do about it.
 */
warning: string | null, };

export type Code = { 
/**
 * The side of the code's square, in modules.
 */
size: number, 
/**
 * The dark modules, as an SVG path.
 */
path: string, };

export type Setup = { boards: Array<Shape>, figures: Array<ListedFigure>, levels: Array<ListedLevel>, grades: Array<Choice>, languages: Array<Choice>, 
/**
 * The code of the language that this setup is in.
 */
language: string, words: Words, };

/**
 * A board's picture, and where its holes are in it.
 */
export type Shape = { name: BoardName, label: string, width: number, height: number, 
/**
 * The distance between two neighbouring holes.
 */
pitch: number, usualEmpty: Hole, holes: Array<[number, number]>, };

export type ListedFigure = { name: string, label: string, board: BoardName, pegs: Array<Hole>, };

export type ListedLevel = { label: string, chapter: string, board: BoardName, pegs: Array<Hole>, finish: Hole | null, };

export type Choice = { name: string, label: string, };

export type Words = { peg: string, empty: string, landing: string, finish: string, stuck: string, noLanding: string, pickUpFirst: string, offline: string, stale: string, remove: string, forgotten: string, notForgotten: string, confirmForget: string, yourTurn: string, here: string, away: string, maySuggest: string, noSuggestion: string, copy: string, copied: string, notCopied: string, };
