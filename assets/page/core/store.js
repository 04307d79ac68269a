// The page's one state. Only `update` changes it, and all that is shown is drawn from it.

/** @import { Page } from "../types.js" */

/** @type {Readonly<Page>} */
export let page = {
  link: "opening",
  trouble: "",
  game: null,
  records: null,
  queue: [],
  picked: null,
  unconfirmed: null,
  hintsWanted: 0,
  isSolving: false,
  solution: null,
  review: null,
  sending: null,
  sentName: "",
  question: null,
  notice: null,
  isSilent: false,
  monthsTurned: 0,
  draft: null,
  step: { index: 0 },
};

/** @type {Set<(before: Page) => void>} */
const watchers = new Set();

/** @param {Partial<Page>} change */
export function update(change) {
  const before = page;
  page = { ...before, ...change };
  for (const watcher of watchers) watcher(before);
}

/** @param {(before: Page) => void} watcher */
export const watch = (watcher) => watchers.add(watcher);

/**
 * Waits until something is so, which may be at once.
 * @param {() => unknown} isSo
 */
export async function until(isSo) {
  while (!isSo()) {
    await new Promise((resolve) => {
      const once = () => resolve(watchers.delete(once));
      watchers.add(once);
    });
  }
}
