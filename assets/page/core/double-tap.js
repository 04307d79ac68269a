// The second tap of a double tap was meant for the control that took the first.

import { page, watch } from "./store.js";

/** From the first tap, or from when the page has done what it asked. */
const WITHIN_MILLISECONDS = 500;
const WITHIN_PIXELS = 24;

/** @param {EventTarget | null} target */
const controlAt = (target) => (target instanceof Element ? target.closest("button, a, select, summary") : null);

export function guardDoubleTaps() {
  /** @type {{ control: Element, x: number, y: number, doneAt: number } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const isStray = ({ target, clientX, clientY }) => {
    if (!first || performance.now() - first.doneAt > WITHIN_MILLISECONDS) return false;
    if (controlAt(target) === first.control) return !first.control.hasAttribute("data-repeats");
    const isNear = Math.hypot(clientX - first.x, clientY - first.y) < WITHIN_PIXELS;
    return isNear && controlAt(document.elementFromPoint(first.x, first.y)) !== first.control;
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // A key has no place on the screen.
    if (event.detail === 0) return void (first = null);
    if (isStray(event)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const control = controlAt(event.target);
    const isGuarded = control && !control.matches(".hole, select, summary");
    first = isGuarded ? { control, x: event.clientX, y: event.clientY, doneAt: performance.now() } : null;
  };
  addEventListener("click", onClick, { capture: true });

  watch((before) => {
    const hasAnswered = page.queue.length < before.queue.length || page.question !== before.question;
    if (first && hasAnswered && first.control.matches(":not([data-repeats])")) first.doneAt = performance.now();
  });
}
