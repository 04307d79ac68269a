// Small pictures of puzzles, and the links that have one.

/** @import { Hole, Pegs, Tile } from "../protocol.js" */

import { make, makeSvg } from "../core/dom.js";
import { setup } from "../setup.js";
import { pictureOf, shapeOf } from "./board.js";

/** @param {Pegs} puzzle */
export function thumbnail({ board, pegs, finish }) {
  const { width, height, pitch, holes, picture: wood } = shapeOf(board);
  /** A line of no length, with round ends, is a dot. @type {(all: Hole[], size: number, kind: string, lift?: number) => SVGElement} */
  const dots = (all, size, kind, lift = 0) => {
    const path = all.map((hole) => `M${holes[hole - 1].map((at) => at - lift * pitch)}h0`).join("");
    return makeSvg("path", { d: path, class: kind, "stroke-width": size * pitch });
  };
  const picture = makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, class: "thumbnail", "aria-hidden": "true" });
  picture.append(
    makeSvg("image", { href: pictureOf(wood), width, height }),
    dots(finish ? [finish] : [], 1, "is-flag"),
    dots(pegs, 0.82, "is-rim"),
    dots(pegs, 0.62, "is-face", 0.03),
    dots(pegs, 0.16, "is-glint", 0.16),
  );
  return picture;
}

/** @param {Tile} tile */
export function tileLink({ label, path, puzzle }, isPuzzle = true) {
  const link = make("a", "", "tile");
  link.href = path;
  link.toggleAttribute("data-puzzle", isPuzzle);
  link.append(thumbnail(puzzle), make("span", label));
  return link;
}

/**
 * Three stars, of which so many are lit.
 * @param {number} count
 */
export function starRow(count) {
  const row = make("span", "", "stars");
  row.setAttribute("role", "img");
  row.setAttribute(
    "aria-label",
    count > 0 ? setup.words.stars.replace("{stars}", String(count)) : setup.words.unsolved,
  );
  row.append(...[1, 2, 3].map((star) => make("i", "", star <= count ? "is-lit" : "")));
  return row;
}
