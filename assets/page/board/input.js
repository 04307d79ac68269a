// Taps, drags and keys on a board become calls about holes.

/** @import { Hole } from "../protocol.js" */
/** @import { Point } from "../types.js" */
/** @import { Board } from "./board.js" */

/** A press that moves less than so many pixels is a tap. */
const DRAG_FROM = 8;

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Enter and Space are taps too, since each hole is a button.
 * @param {Board} board
 * @param {(hole: Hole) => void} tap
 */
export function onTap(board, tap) {
  board.root.addEventListener("click", (event) => {
    const hole = board.holeOf(event.target);
    if (hole) tap(hole);
  });
  board.root.addEventListener("keydown", (event) => {
    const hole = board.holeOf(event.target);
    const direction = ARROWS[event.key];
    if (!hole || !direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.buttons.get(neighbour(board, hole, direction))?.focus();
  });
}

/**
 * @param {Board} board
 * @param {object} hand
 * @param {() => boolean} hand.isAhead Whether the visitor is ahead of what is drawn, so that any hole may have a peg to move.
 * @param {(peg: Hole) => void} hand.lift
 * @param {(hole: Hole | null) => void} hand.drop With no hole where it is let go beside the board.
 */
export function onDrag(board, { isAhead, lift, drop }) {
  /** @type {{ peg: Hole, start: PointerEvent, hasMoved: boolean } | null} */
  let drag = null;
  let hasJustDropped = false;

  board.root.addEventListener("pointerdown", (start) => {
    const peg = board.holeOf(start.target);
    hasJustDropped = false;
    if (!peg || start.button !== 0 || !start.isPrimary) return;
    if (isAhead() || board.scene?.jumps?.some(([from]) => from === peg)) drag = { peg, start, hasMoved: false };
  });

  addEventListener("pointermove", (event) => {
    if (drag?.start.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    if (!drag.hasMoved && Math.hypot(x, y) < DRAG_FROM) return;
    if (!drag.hasMoved) lift(drag.peg);
    drag.hasMoved = true;
    // The lifted peg is drawn larger, which would also lengthen its way.
    const scale = parseFloat(getComputedStyle(board.piece(drag.peg)).scale) || 1;
    board.piece(drag.peg).style.transform = `translate(${x / scale}px, ${y / scale}px)`;
  });

  // Chrome would take a quick drag for a fling, and swallow the next tap to stop it.
  board.root.addEventListener("touchmove", (event) => drag?.hasMoved && event.cancelable && event.preventDefault(), {
    passive: false,
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (drag?.start.pointerId !== event.pointerId) return;
    const { peg, hasMoved } = drag;
    drag = null;
    if (!hasMoved) return;
    hasJustDropped = true;
    board.piece(peg).style.transform = "";
    board.dropped = peg;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    drop(event.type === "pointerup" ? board.holeOf(under) : null);
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  // A drag that ends where it began is followed by a click, which would put the peg down again.
  board.root.addEventListener(
    "click",
    (event) => {
      if (hasJustDropped && event.detail > 0) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/**
 * The nearest hole that way, or the same one at the edge. Left and right keep to the row.
 * @param {Board} board
 * @param {Hole} from
 * @param {Point} direction
 */
function neighbour(board, from, [right, down]) {
  const [startX, startY] = board.centre(from);
  let best = { hole: from, cost: Infinity };
  for (const hole of board.buttons.keys()) {
    const [x, y] = board.centre(hole);
    const along = (x - startX) * right + (y - startY) * down;
    // Of two that are as near, down takes the left and up the right, so that one undoes the other.
    const cost = Math.hypot(x - startX + 2 * down, y - startY);
    if (along > 0 && (down !== 0 || y === startY) && cost < best.cost) best = { hole, cost };
  }
  return best.hole;
}
