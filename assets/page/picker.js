// Choose puzzle: a board and its empty hole, a figure, or the daily.

/** @import { BoardName, Hole, Shape, Wish } from "./types.js" */
import setup from "./setup.js";
import { Board, holesOf, shapeOf } from "./board.js";
import { element, find, make, runDialog } from "./dom.js";
import { onTap } from "./input.js";

const figures = find("picker-figures", HTMLSelectElement);
figures.append(...setup.figures.map(({ label, name }) => new Option(label, name)));

/**
 * Gives `null` if the visitor thinks better of it.
 * @param {BoardName} current
 * @returns {Promise<Wish | null>}
 */
export async function choosePuzzle(current) {
  const preview = new Board(make("div", "", "board"));
  const tabs = new Map(setup.boards.map((shape) => [shape, make("button", shape.label)]));
  let start = "";

  /** @type {(board: BoardName, pegs: Hole[], name: string) => void} */
  const choose = (board, pegs, name) => {
    start = name;
    figures.value = setup.figures.some((figure) => figure.name === name) ? name : "";
    preview.show({ board, pegs });
    for (const [shape, tab] of tabs) tab.ariaPressed = String(shape.name === board);
  };
  /** @type {(shape: Shape, empty?: Hole) => void} */
  const chooseHole = (shape, empty = shape.usualEmpty) => {
    choose(shape.name, holesOf(shape).filter((hole) => hole !== empty), String(empty));
  };

  for (const [shape, tab] of tabs) {
    tab.type = "button";
    tab.onclick = () => chooseHole(shape);
  }
  figures.onchange = () => {
    const figure = setup.figures.find(({ name }) => name === figures.value);
    if (figure) choose(figure.board, figure.pegs, figure.name);
    else chooseHole(preview.shape);
  };
  onTap(preview, (hole) => chooseHole(preview.shape, hole));
  element("picker-boards").replaceChildren(...tabs.values());
  element("picker-felt").replaceChildren(preview.root);
  chooseHole(shapeOf(current));

  const choice = await runDialog("picker");
  preview.root.remove();
  if (choice === "daily") return { type: "daily" };
  return choice === "start" ? { type: "choose", board: preview.shape.name, start } : null;
}
