// What a visitor does is done once, in order, each deed on the game that the one before it has left.

/** @import { Deed } from "../types.js" */
import { page, update } from "./store.js";

/** @param {Deed} deed */
export function enqueue(deed) {
  update({ queue: [...page.queue, deed] });
  if (page.queue.length === 1) work();
}

async function work() {
  while (page.queue.length > 0) {
    const outcome = page.queue[0]();
    const answer = outcome && (await outcome);
    // What follows a refusal was meant for a game that has not come about.
    update({ queue: answer?.type === "refusal" ? [] : page.queue.slice(1) });
  }
}
