// Written by src/web/types.rs. Do not edit it.

export type Hole = number & { readonly brand: "Hole" };

export type GameId = number & { readonly brand: "GameId" };

export type PlayerId = number & { readonly brand: "PlayerId" };

export type Revision = number & { readonly brand: "Revision" };

export type Jump = [from: Hole, over: Hole, to: Hole];

export type AnyBoard = "triangle" | "triangle21" | "english" | "triangle28" | "hexagon" | "french" | "asymmetric" | "diamond41" | "wiegleb" | Shape;

/**
 * A page's first message, which says which game it wants.
 */
export type Hello = { path: string, 
/**
 * The part of the page's address after `#`, which a browser sends to no server itself.
 */
fragment: string, 
/**
 * The game that the page showed before it was reloaded, or lost its connection.
 */
game: GameId | null, 
/**
 * How many minutes the visitor's clock is ahead of UTC.
 */
utcOffset: number, };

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

export type Wish = { "type": "jump", from: Hole, to: Hole, } | { "type": "suggest", from: Hole, to: Hole, } | { "type": "withdraw" } | { "type": "undo" } | { "type": "redo" } | { "type": "rewind", keep: number, } | { "type": "restart" } | { "type": "keepExploring" } | { "type": "hint", showsJump: boolean | null, } | { "type": "solve" } | { "type": "review" } | { "type": "showPar" } | { "type": "nextPuzzle" } | { "type": "course" } | { "type": "choose", path: string, } | { "type": "random", board: BoardChoice, grade: Grade, } | { "type": "findRandom", board: BoardChoice, grade: Grade, } | { "type": "locate", puzzle: Sketch, } | { "type": "judge", puzzle: Sketch, } | { "type": "sendPuzzle" } | { "type": "sendSolution" } | { "type": "share" } | { "type": "invite" } | { "type": "newLink" } | { "type": "join", name: string | null, } | { "type": "rename", name: string, } | { "type": "leave" } | { "type": "skip" } | { "type": "stillThinking" } | { "type": "remove", player: PlayerId, };

export type Message = { "type": "state" } & State | { "type": "records" } & Records | { "type": "alive" } | { "type": "shutOut", text: string, 
/**
 * The fragment of a game that the page is to open in its place.
 */
instead: string | null, } | { "type": "done" } | { "type": "dropped" } | { "type": "refusal", text: string, } | { "type": "question", text: string, } | { "type": "solution" } & Verdicts | { "type": "review" } & ReviewSteps | { "type": "invite" } & Sending | { "type": "sending" } & Sending | { "type": "links" } & Links | { "type": "judgement" } & Judgement | { "type": "go", path: string, };

export type State = { game: GameId, revision: Revision, 
/**
 * The fragment that the next hello gives, to come back to this game.
 */
fragment: string, 
/**
 * The path that goes with that fragment.
 */
path: string, 
/**
 * Whether nobody else can see the game, so that another puzzle is opened beside it and not in its place.
 */
isAlone: boolean, hasCookie: boolean, title: string, board: AnyBoard, pegs: Array<Hole>, finish: Hole | null, 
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
 * What stays in view under the board, such as what a level teaches.
 */
lesson: string | null, 
/**
 * The holes of the block in hand.
 */
block: Array<Hole>, 
/**
 * The stars of the finish, which are none unless the puzzle is solved.
 */
stars: number, 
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
kit: string, 
/**
 * The path of the editor, opened on this puzzle.
 */
editor: string, 
/**
 * It is there only on a guest's own board.
 */
daily: ShownDaily | null, };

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

export type Control = "undo" | "redo" | "rewind" | "restart" | "tryAgain" | "end" | "keepExploring" | "hint" | "solve" | "review" | "showPar" | "followKey" | "nextPuzzle" | "course" | "choose" | "invite" | "newLink" | "join" | "name" | "leave" | "skip" | "stillThinking" | "newTable" | "share" | "sendPuzzle" | "sendSolution" | "results" | "playAlone" | "forget";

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
 * The index of the step that is shown first.
 */
opening: number, 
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

export type ShownDaily = { date: string, 
/**
 * The best that the visitor has done at it, as a sentence.
 */
best: string | null, };

export type Grade = "gentle" | "medium" | "hard";

export type Records = { boards: Array<BoardRecords>, 
/**
 * A line each for the dailies, the levels and the figures.
 */
achievements: Array<string>, 
/**
 * The best stars of each level, in order.
 */
levels: Array<number>, 
/**
 * How many levels are solved, as a sentence.
 */
progress: string, dailies: Dailies, games: Array<ListedGame>, };

export type BoardRecords = { board: string, played: string, fewest: string, wins: string, stars: string, };

export type Dailies = { 
/**
 * The visitor's date.
 */
today: string, streak: number, longest: number, 
/**
 * The stars of each date that was solved on its day.
 */
solved: { [key in string]: number }, 
/**
 * The stars of each date that was solved at all, on a board that is still kept.
 */
practised: { [key in string]: number }, };

export type ListedGame = { game: GameId, path: string, title: string, 
/**
 * Who else is there, or else how many pegs are left.
 */
note: string, isAwaited: boolean, puzzle: Pegs, };

export type Sending = { heading: string, note: string, 
/**
 * The name of the field that holds the text.
 */
label: string, 
/**
 * The link, or a result that ends in one.
 */
link: string, code: Code | null, 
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

/**
 * Where a puzzle is played, printed and sent. These take no solver.
 */
export type Links = { path: string, editor: string, 
/**
 * The path of the kit, less its paper.
 */
kit: string, sending: Sending, };

export type Judgement = { text: string, isSolvable: boolean, isLost: boolean, };

/**
 * Each screen fills in its own fields.
 */
export type Content = { 
/**
 * The puzzle that the screen opens on.
 */
puzzle: Pegs | null, chapters: Array<ListedChapter>, 
/**
 * The boards, or one board's figures.
 */
tiles: Array<Tile>, grades: Array<Choice>, 
/**
 * The editor's first sketch.
 */
sketch: Sketch | null, 
/**
 * What the editor shows once another board is picked.
 */
presets: Array<Preset>, sheet: Shape | null, steps: Array<LineStep>, };

/**
 * A puzzle as the page draws it.
 */
export type Pegs = { board: AnyBoard, pegs: Array<Hole>, finish: Hole | null, };

/**
 * A picture that leads somewhere.
 */
export type Tile = { label: string, path: string, puzzle: Pegs, };

export type ListedChapter = { name: string, levels: Array<Tile>, };

export type Choice = { name: string, label: string, };

/**
 * One position of a line that was sent.
 */
export type LineStep = { pegs: Array<Hole>, last: Jump | null, caption: string, 
/**
 * Where to play on from here, if a jump is left.
 */
path: string | null, 
/**
 * Whether the puzzle is solved here.
 */
isSolved: boolean, };

export type Setup = { boards: Array<NamedShape>, content: Content, languages: Array<Choice>, 
/**
 * The code of the language that this setup is in.
 */
language: string, words: Words, };

export type NamedShape = { name: string, shape: Shape, };

/**
 * A board's picture, and where its holes are in it.
 */
export type Shape = { 
/**
 * The picture's file name.
 */
picture: string, width: number, height: number, 
/**
 * The distance between two neighbouring holes.
 */
pitch: number, holes: Array<[number, number]>, };

export type Sketch = { board: BoardChoice, 
/**
 * The spots that are holes. A named board has all its own, whatever this says.
 */
holes: Array<Spot>, pegs: Array<Spot>, finish: Spot | null, };

export type Spot = Hole;

export type Preset = { label: string, sketch: Sketch, };

export type BoardChoice = "triangle" | "triangle21" | "english" | "triangle28" | "hexagon" | "french" | "asymmetric" | "diamond41" | "wiegleb" | "custom";

export type Words = { peg: string, empty: string, landing: string, finish: string, stuck: string, noLanding: string, noHole: string, pickUpFirst: string, offline: string, stale: string, remove: string, forgotten: string, notForgotten: string, confirmForget: string, yourTurn: string, here: string, away: string, maySuggest: string, noSuggestion: string, copy: string, copied: string, notCopied: string, unreachable: string, stars: string, unsolved: string, practice: string, nextDaily: string, checking: string, play: string, playAnyway: string, };
