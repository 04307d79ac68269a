// Choose puzzle: a board with its empty hole, finish or pegs; a figure, a level, a random puzzle or the daily.

/** @import { BoardName, Hole, Shape, Wish } from "./protocol.js" */
import setup from "./setup.js";
import { ask } from "./ask.js";
import { Board, holesOf, shapeOf } from "./board.js";
import { element, find, make, runDialog, setText } from "./dom.js";
import { onTap } from "./input.js";
import { enqueue } from "./queue.js";
import { page } from "./store.js";

const figures = find("picker-figures", HTMLSelectElement);
const levels = find("picker-levels", HTMLSelectElement);
const grades = find("picker-grades", HTMLSelectElement);
const modes = [...element("picker-modes").querySelectorAll("button")];

const levelOptions = setup.levels.map(({ label }, index) => new Option(label, String(index + 1)));
figures.append(...setup.figures.map(({ label, name }) => new Option(label, name)));
grades.append(...setup.grades.map(({ label, name }) => new Option(label, name)));
for (const chapter of new Set(setup.levels.map((level) => level.chapter))) {
  const group = levels.appendChild(make("optgroup"));
  group.label = chapter;
  group.append(...levelOptions.filter((_, index) => setup.levels[index].chapter === chapter));
}

/** What is chosen so far. Whichever list has a value says what kind of puzzle it is. */
class Choice {
  preview = new Board(make("div", "", "board"));
  /** @type {Hole[]} */
  pegs = [];
  /** @type {Hole | null} */
  finish = null;
  mode = "empty";
  #tabs = new Map(setup.boards.map((shape) => [shape, make("button", shape.label)]));

  constructor() {
    for (const [shape, tab] of this.#tabs) {
      tab.type = "button";
      tab.onclick = () => (grades.value ? this.setRandom(shape) : this.setBoard(shape));
    }
    for (const button of modes) button.onclick = () => this.#setMode(button.value);
    figures.onchange = () =>
      this.#setListed(
        figures,
        setup.figures.find(({ name }) => name === figures.value),
      );
    levels.onchange = () => this.setLevel(Number(levels.value));
    grades.onchange = () => this.setRandom(this.preview.shape);
    onTap(this.preview, (hole) => this.#tap(hole));
    element("picker-boards").replaceChildren(...this.#tabs.values());
    element("picker-felt").replaceChildren(this.preview.root);
    this.#setMode(this.mode);
  }

  /** @param {Shape} shape */
  setBoard(shape) {
    this.finish = null;
    this.#show(
      shape.name,
      holesOf(shape).filter((hole) => hole !== shape.usualEmpty),
      null,
    );
  }

  /** @param {Shape} shape */
  setRandom(shape) {
    this.#setListed(grades, grades.value ? { board: shape.name, pegs: [] } : undefined);
  }

  /** @param {number} level */
  setLevel(level) {
    levels.value = String(level);
    this.#setListed(levels, setup.levels[level - 1]);
  }

  /** @returns {Wish} */
  wish() {
    const {
      pegs,
      finish,
      preview: { shape },
    } = this;
    const board = shape.name;
    const empty = holesOf(shape).filter((hole) => !pegs.includes(hole));
    if (levels.value) return { type: "level", level: Number(levels.value) };
    if (grades.value) return { type: "random", board, grade: grades.value };
    if (figures.value) return { type: "choose", board, start: figures.value, finish };
    if (empty.length === 1) return { type: "choose", board, start: String(empty[0]), finish };
    return { type: "setPegs", board, pegs, finish };
  }

  /**
   * @param {HTMLSelectElement} list
   * @param {{ board: BoardName, pegs: Hole[], finish?: Hole | null } | undefined} puzzle
   */
  #setListed(list, puzzle) {
    if (!puzzle) return this.setBoard(this.preview.shape);
    this.finish = puzzle.finish ?? null;
    this.#show(puzzle.board, puzzle.pegs, list);
  }

  /** @param {string} mode */
  #setMode(mode) {
    this.mode = mode;
    for (const button of modes) button.setAttribute("aria-pressed", String(button.value === mode));
  }

  /** @param {Hole} hole */
  #tap(hole) {
    const { shape } = this.preview;
    if (this.mode === "finish") {
      if (grades.value) this.setBoard(shape);
      this.finish = this.finish === hole ? null : hole;
      return this.#show(shape.name, this.pegs, figures);
    }
    const before = this.mode === "empty" ? holesOf(shape) : this.pegs;
    this.#show(shape.name, before.includes(hole) ? before.filter((peg) => peg !== hole) : [...before, hole], null);
  }

  /**
   * @param {BoardName} board
   * @param {Hole[]} pegs
   * @param {HTMLSelectElement | null} kept The one list whose value still holds.
   */
  #show(board, pegs, kept) {
    this.pegs = pegs;
    for (const list of [figures, levels, grades]) if (list !== kept) list.value = "";
    for (const [shape, tab] of this.#tabs) tab.setAttribute("aria-pressed", String(shape.name === board));
    this.preview.show({ board, pegs, finish: this.finish });
  }
}

/** @param {"board" | "level"} opening The present board, or the first level that is unsolved. */
export function choosePuzzle(opening) {
  const { game, records } = page;
  if (!game?.may.includes("choose") || find("picker", HTMLDialogElement).open) return;
  records?.progress.forEach((text, index) => (levelOptions[index].text = text));
  const choice = new Choice();
  if (opening === "level") choice.setLevel(records?.nextLevel ?? 1);
  else choice.setBoard(shapeOf(game.board));
  offer(choice, "");
}

/**
 * A refusal brings the picker back as it was.
 * @param {Choice} choice
 * @param {string} refusal
 */
async function offer(choice, refusal) {
  setText("picker-refusal", refusal);
  element("picker-felt").append(choice.preview.root);
  const button = await runDialog("picker");
  choice.preview.root.remove();
  if (!button) return;
  const wish = button === "daily" ? /** @type {const} */ ({ type: "daily" }) : choice.wish();
  enqueue(async () => {
    const answer = await ask(wish);
    if (answer.type === "refusal") offer(choice, answer.text);
    return answer;
  });
}
