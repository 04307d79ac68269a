// The game on show: picking up, jumping, and asking the server for the rest.

/** @import { Answer, Hole, Jump, Scene, Solution, State, Wish } from "./types.js" */
/** @import { Connection } from "./connection.js" */
import setup from "./setup.js";
import { Board, about } from "./board.js";
import { button, confirms, element, fit, setList, setText } from "./dom.js";

/** In milliseconds. A warning covers the status, so it goes by itself. */
const WARNING_LASTS = 7000;
let warningTimer = 0;

export class Game {
  /** @type {State | null} */
  state = null;
  board = new Board(element("board"));
  /** A step of the review, which is shown in the game's place. @type {{ scene: Scene, caption: string } | null} */
  #replayed = null;
  /** @type {Hole | null} */
  #picked = null;
  /** Drawn already, and not yet answered. @type {Jump | null} */
  #unconfirmed = null;
  /** What the visitor has done since, which waits for that answer. @type {(() => void)[]} */
  #waiting = [];
  /** The wishes that are on their way, so that a double tap sends one. @type {Set<string>} */
  #asking = new Set();
  #isSolving = false;
  /** @type {Solution | null} */
  #solution = null;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * Says whether the game has moved on.
   * @param {State} state
   */
  show(state) {
    const hasMovedOn = this.state?.game !== state.game || this.state.revision !== state.revision;
    if (this.state?.game !== state.game && this.state?.title !== state.title) this.#isSolving = false;
    this.state = state;
    if (hasMovedOn) {
      this.#picked = this.#unconfirmed = this.#solution = this.#replayed = null;
      warn("");
      this.#solve();
    }
    this.#draw();
    return hasMovedOn;
  }

  /** @param {{ scene: Scene, caption: string } | null} step */
  replay(step) {
    this.#replayed = step;
    this.#draw();
  }

  /**
   * Quick fingers are ahead of the server, and lose nothing by it.
   * @param {() => void} deed
   */
  inTurn(deed) {
    if (this.#unconfirmed) this.#waiting.push(deed);
    else deed();
  }

  /** @param {Hole} hole */
  tap(hole) {
    if (!this.state || this.#replayed) return;
    if (!this.#connection.isLive) return;
    const { barred, pegs, jumps } = this.state;
    if (barred) return warn(barred);
    const jump = jumps.find(([from, , to]) => from === this.#picked && to === hole);
    if (jump) return void this.#jump(jump);
    if (hole === this.#picked) return this.pickUp(null);
    if (jumps.some(([from]) => from === hole)) return this.pickUp(hole);
    if (!pegs.includes(hole)) return warn(this.#picked ? about(setup.words.noLanding, hole) : setup.words.pickUpFirst);
    this.pickUp(null);
    warn(about(setup.words.stuck, hole));
  }

  /** @param {Hole | null} peg With none, it puts down. */
  pickUp(peg) {
    this.#picked = peg;
    if (this.#connection.isLive) warn("");
    this.#draw();
  }

  /** @param {Hole | null} hole Where a dragged peg was let go. */
  drop(hole) {
    if (hole && hole === this.#picked) return;
    if (hole && this.#picked && !this.state?.pegs.includes(hole)) this.tap(hole);
    this.#picked = null;
    this.#draw();
  }

  /** The solver's marks would hide it. */
  askForHint() {
    if (this.#isSolving) this.toggleSolver();
    this.ask({ type: "hint" });
  }

  toggleSolver() {
    this.#isSolving = !this.#isSolving;
    this.#solution = null;
    this.#draw();
    this.#solve();
  }

  /**
   * Puts any question to the visitor, and shows any refusal. It gives `null` for a second tap.
   * @param {Wish} wish
   * @param {State | null} shown The game as the visitor saw it when they chose.
   * @returns {Promise<Answer | null>}
   */
  async ask(wish, shown = this.state) {
    const key = JSON.stringify([wish, shown?.revision]);
    if (!shown || this.#asking.has(key)) return null;
    this.#asking.add(key);
    warn("");
    const request = { game: shown.game, revision: shown.revision, confirmed: false, wish };
    let answer = await this.#connection.ask(request);
    if (answer.type === "question" && (await confirms(answer.text))) {
      answer = await this.#connection.ask({ ...request, confirmed: true });
    }
    this.#asking.delete(key);
    if (answer.type === "refusal") warn(answer.text, !this.#connection.isLive);
    return answer;
  }

  /** @param {Jump} jump */
  async #jump(jump) {
    this.#picked = null;
    this.#unconfirmed = jump;
    this.#draw();
    const answer = await this.ask({ type: "jump", from: jump[0], to: jump[2] });
    if (this.#unconfirmed === jump) this.#unconfirmed = null;
    this.#draw();
    const waiting = this.#waiting.splice(0);
    if (answer?.type === "done") waiting.forEach((deed) => this.inTurn(deed));
  }

  async #solve() {
    const shown = this.state;
    if (!this.#isSolving || !shown?.may.includes("solve")) return;
    const answer = await this.ask({ type: "solve" });
    // The next position's own request is on its way, and this one's failure is no news.
    if (this.state?.revision !== shown.revision) return warn("");
    if (answer?.type === "solution" && this.#isSolving) this.#solution = answer;
    else if (answer) this.#isSolving = false;
    this.#draw();
  }

  #draw() {
    if (!this.state) return;
    const { news, standing } = this.state;
    const said = this.#replayed?.caption ?? this.#solution?.summary ?? news;
    this.board.show(this.#replayed?.scene ?? this.#scene(this.state));
    setText("news", said);
    setText("standing", this.#replayed ? "" : standing);
    fit("status");
    button("solve").ariaPressed = String(this.#isSolving);
    element("solution").hidden = !this.#solution;
    setList("verdicts", this.#solution?.lines ?? []);
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  #scene({ board, pegs, finish, last, isSolved, hint, jumps, barred }) {
    if (this.#unconfirmed) {
      const [from, over, to] = this.#unconfirmed;
      return {
        board,
        finish,
        pegs: [...pegs.filter((peg) => peg !== from && peg !== over), to],
        last: this.#unconfirmed,
      };
    }
    const arrows = this.#solution?.winning ?? (hint?.jump ? [hint.jump] : []);
    return {
      board,
      pegs,
      finish,
      last,
      isSolved,
      arrows,
      picked: this.#picked,
      hinted: hint?.peg,
      jumps: barred ? [] : jumps,
    };
  }
}

/**
 * @param {string} text With none, the warning goes.
 * @param {boolean} stays
 */
export function warn(text, stays = false) {
  clearTimeout(warningTimer);
  setText("alert", text);
  fit("alert");
  if (text && !stays) warningTimer = setTimeout(() => warn(""), WARNING_LASTS);
}
