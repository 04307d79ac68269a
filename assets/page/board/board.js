// Draws a board as a button for each hole, and animates what changes.

/** @import { AnyBoard, Hole, Jump, Shape } from "../protocol.js" */
/** @import { Point, Scene } from "../types.js" */
import { make, makeSvg } from "../core/dom.js";
import { setup } from "../setup.js";

const JUMP_MILLISECONDS = 240;
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} sentence
 * @param {Hole} hole
 */
export const about = (sentence, hole) => sentence.replace("{hole}", String(hole));

/** @param {AnyBoard} board */
export const shapeOf = (board) =>
  typeof board === "string" ? (setup.boards.find(({ name }) => name === board) ?? setup.boards[0]).shape : board;

/** The server puts the pictures beside the script. @param {string} name */
export const pictureOf = (name) => new URL(name, import.meta.url).href;

/** @param {Shape} shape */
export const holesOf = (shape) => shape.holes.map((_, index) => /** @type {Hole} */ (index + 1));

export class Board {
  shape = setup.boards[0].shape;
  /** @type {Map<Hole, HTMLButtonElement>} */
  buttons = new Map();
  /** @type {Scene | null} */
  scene = null;
  /** The peg that was just dragged to its landing, and so need not fly there. @type {Hole | null} */
  dropped = null;
  #arrows = makeSvg("svg");
  #names = make("div");

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.#arrows.setAttribute("aria-hidden", "true");
    this.#names.setAttribute("aria-hidden", "true");
  }

  /** @param {Scene} scene */
  show(scene) {
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    const before = this.shape.picture === shapeOf(scene.board).picture ? this.scene : null;
    if (!before) this.#build(shapeOf(scene.board));
    this.scene = scene;
    for (const [hole, button] of this.buttons) dress(button, hole, scene);
    this.root.classList.toggle("is-solved", Boolean(scene.isSolved));
    this.#drawArrows(scene);
    if (before && !prefersStillness.matches) this.#animate(before, scene);
    this.dropped = null;
  }

  /**
   * @param {Hole} hole
   * @returns {Point}
   */
  centre(hole) {
    return this.shape.holes[hole - 1];
  }

  /** @param {EventTarget | null} target */
  holeOf(target) {
    return [...this.buttons].find(([, button]) => button === target)?.[0] ?? null;
  }

  /** @param {Hole} hole */
  piece(hole) {
    return /** @type {HTMLElement} */ (this.buttons.get(hole)?.firstElementChild);
  }

  /** @param {Shape} shape */
  #build(shape) {
    const { style } = this.root;
    this.shape = shape;
    style.backgroundImage = `url(${pictureOf(shape.picture)})`;
    style.setProperty("--ratio", String(shape.width / shape.height));
    style.setProperty("--pitches", String(shape.width / shape.pitch));
    style.setProperty("--pitch", `${(100 * shape.pitch) / shape.width}cqw`);
    this.buttons = new Map(holesOf(shape).map((hole) => [hole, this.#makeButton(hole)]));
    this.#arrows.setAttribute("viewBox", `0 0 ${shape.width} ${shape.height}`);
    this.root.replaceChildren(...this.buttons.values(), this.#arrows, this.#names);
  }

  /** @param {Hole} hole */
  #makeButton(hole) {
    const [x, y] = this.centre(hole);
    const button = make("button", "", "hole");
    button.type = "button";
    button.style.left = `${(100 * x) / this.shape.width}%`;
    button.style.top = `${(100 * y) / this.shape.height}%`;
    button.append(make("span", String(hole), "piece"));
    return button;
  }

  /** @param {Scene} scene */
  #drawArrows({ arrows = [], suggestions = [], slip, block = [] }) {
    const played = slip ? this.#arrow(slip, "is-slip") : [];
    const suggested = suggestions.flatMap(({ jump }) => this.#arrow(jump, "is-suggested"));
    this.#arrows.replaceChildren(
      this.#outline(block),
      ...played,
      ...suggested,
      ...arrows.flatMap((jump) => this.#arrow(jump, "")),
    );
    this.#names.replaceChildren(...suggestions.map(({ jump, names }) => this.#nameTag(jump, names)));
  }

  /**
   * A line along each side of these holes that does not face another of them.
   * @param {Hole[]} holes
   */
  #outline(holes) {
    const half = this.shape.pitch / 2;
    const centres = holes.map((hole) => this.centre(hole));
    /** @type {Point[]} */
    const sides = [
      [half, 0],
      [-half, 0],
      [0, half],
      [0, -half],
    ];
    const lines = centres.flatMap(([x, y]) =>
      sides
        .filter(([right, down]) => !centres.some(([u, v]) => Math.hypot(x + 2 * right - u, y + 2 * down - v) < half))
        .map(([right, down]) => `M${x + right - down} ${y + down - right}l${2 * down} ${2 * right}`),
    );
    const path = makeSvg("path");
    path.setAttribute("d", lines.join(""));
    path.setAttribute("class", "outline");
    path.setAttribute("stroke-width", String(this.shape.pitch * 0.06));
    return path;
  }

  /**
   * It stands on the bend of its arrow.
   * @param {Jump} jump
   * @param {string} names
   */
  #nameTag([from, over], names) {
    const [x, y] = this.centre(over);
    const [startX, startY] = this.centre(from);
    const tag = make("span", names, "name-tag");
    tag.style.left = `${(100 * (x + 0.58 * (y - startY))) / this.shape.width}%`;
    tag.style.top = `${(100 * (y - 0.58 * (x - startX))) / this.shape.height}%`;
    return tag;
  }

  /**
   * It bends round the jumped peg, so that it hides no number.
   * @param {Jump} jump
   * @param {string} kind
   */
  #arrow([from, over], kind) {
    const [x, y] = this.centre(over);
    const [startX, startY] = this.centre(from);
    const [right, down] = [x - startX, y - startY];
    /** @type {(along: number, aside: number) => string} */
    const at = (along, aside) => `${x + right * along + down * aside} ${y + down * along - right * aside}`;
    const tip = at(0.76, 0.16);
    const outline = `M${at(-0.74, 0.2)}Q${at(0, 0.72)} ${tip}M${at(0.52, 0.16)}L${tip}L${at(0.68, 0.39)}`;
    return ["is-edge", kind].map((className) => {
      const path = makeSvg("path");
      path.setAttribute("d", outline);
      path.setAttribute("class", `arrow ${className}`);
      path.setAttribute("stroke-width", String(this.shape.pitch * (className === "is-edge" ? 0.13 : 0.08)));
      return path;
    });
  }

  /**
   * @param {Scene} before
   * @param {Scene} now
   */
  #animate(before, now) {
    const come = now.pegs.filter((peg) => !before.pegs.includes(peg));
    const gone = before.pegs.filter((peg) => !now.pegs.includes(peg));
    const changed = [...come, ...gone];
    /** @type {(jump: Jump) => boolean} */
    const explains = (jump) => changed.length === 3 && jump.every((hole) => changed.includes(hole));
    if (now.last && come.length === 1 && explains(now.last)) {
      const [from, over, to] = now.last;
      if (from !== this.dropped) this.#fly(from, to);
      this.#fade(over);
    } else if (before.last && gone.length === 1 && explains(before.last)) {
      const [from, over, to] = before.last;
      this.#fly(to, from);
      this.#grow(over);
    } else {
      come.forEach((hole) => this.#grow(hole));
    }
  }

  /**
   * @param {Hole} from
   * @param {Hole} to
   */
  #fly(from, to) {
    const scale = this.root.clientWidth / this.shape.width;
    const [x, y] = [0, 1].map((axis) => (this.centre(from)[axis] - this.centre(to)[axis]) * scale);
    const frames = [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${y / 2}px) scale(1.35)`, "none"];
    const classes = this.buttons.get(to)?.classList;
    classes?.add("is-moving");
    const flight = this.piece(to).animate({ transform: frames }, { duration: JUMP_MILLISECONDS, easing: "ease-out" });
    flight.onfinish = () => classes?.remove("is-moving");
  }

  /** @param {Hole} hole */
  #fade(hole) {
    const ghost = make("span", "", "ghost");
    this.buttons.get(hole)?.append(ghost);
    const fading = ghost.animate({ transform: ["none", "none", "scale(0)"] }, 1.5 * JUMP_MILLISECONDS);
    fading.onfinish = () => ghost.remove();
  }

  /** @param {Hole} hole */
  #grow(hole) {
    this.piece(hole).animate({ transform: ["scale(0.3)", "none"] }, JUMP_MILLISECONDS);
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {Hole} hole
 * @param {Scene} scene
 */
function dress(button, hole, { pegs, finish, last, slip, picked, hinted, rings, jumps = [], cut }) {
  // On the sheet only some spots are holes, and those are numbered in order.
  const number = /** @type {Hole} */ (cut ? cut.filter((spot) => spot <= hole).length : hole);
  const isBare = cut?.includes(hole) === false;
  const hasPeg = pegs.includes(hole);
  const isLanding = jumps.some(([from, , to]) => from === picked && to === hole);
  const classes = {
    "has-peg": hasPeg,
    "is-cut": cut?.includes(hole) === true,
    "is-bare": isBare,
    "can-move": jumps.some(([from]) => from === hole),
    "is-landing": isLanding,
    "is-last": last?.[2] === hole,
    "is-slip": slip?.[0] === hole,
    "is-hinted": hinted === hole,
    "is-finish": finish === hole,
    "is-ringed": rings?.isBlame === false && rings.holes.includes(hole),
    "is-blamed": rings?.isBlame === true && rings.holes.includes(hole),
  };
  for (const [name, isOn] of Object.entries(classes)) button.classList.toggle(name, isOn);
  const { peg, empty, landing } = setup.words;
  const name = isLanding ? landing : empty;
  button.setAttribute("aria-label", isBare ? aboutSpot(hole) : about(hasPeg ? peg : name, number));
  if (cut && button.firstElementChild) button.firstElementChild.textContent = isBare ? "" : String(number);
  button.title = finish === hole ? about(setup.words.finish, number) : "";
  if (hasPeg) button.setAttribute("aria-pressed", String(picked === hole));
  else button.removeAttribute("aria-pressed");
}

/** @param {Hole} spot */
function aboutSpot(spot) {
  const side = Math.sqrt(setup.content.sheet?.holes.length ?? 1);
  const [row, column] = [Math.ceil(spot / side), ((spot - 1) % side) + 1].map(String);
  return setup.words.noHole.replace("{row}", row).replace("{column}", column);
}
