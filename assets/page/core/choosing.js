// Choosing a puzzle. Its link opens it beside the visitor's other games.
// Where the address has a table's fragment, the choice goes to that table instead.

/** @import { Wish } from "../protocol.js" */

import { ask } from "./ask.js";
import { settled } from "./connection.js";
import { element } from "./dom.js";
import { tell } from "./notices.js";
import { enqueue } from "./queue.js";

export const isForTable = location.hash.length > 1;

export function beginChoosing() {
  element("for-table").hidden = !isForTable;
  if (!isForTable) return;
  for (const link of document.querySelectorAll("a")) {
    if (link.closest("#for-table, .tiles") && !link.hasAttribute("data-puzzle")) link.hash = location.hash;
  }
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[data-puzzle]") : null;
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    enqueue(() => openPuzzle(link.pathname));
  });
}

/** @param {string} path */
export const openPuzzle = (path) => (isForTable ? choose({ type: "choose", path }) : location.assign(path));

/** @param {Wish} wish */
export async function choose(wish) {
  await settled();
  const answer = await ask(wish);
  if (answer.type === "done") location.assign(`/${location.hash}`);
  if (answer.type === "refusal") tell({ text: answer.text, isWarning: true, scrolls: true });
  return answer;
}
