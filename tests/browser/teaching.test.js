// The coach's reasons, par and the course, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, inspect, visit } from "./harness.js";
import { TRIANGLE_KEY, serve } from "./server.js";

async function openLevel(visitor, level) {
  await visitor.follow("Levels");
  await visitor.follow(new RegExp(`^Level ${level}\\b`));
}

const DEVICE = { ...PHONE, reducedMotion: "reduce" };

test("a lost level rings its stranded peg, keeps its lesson, and leads with another try", async (t) => {
  const ana = await visit(t, (await serve(t)).url, DEVICE);
  await openLevel(ana, 4);
  await ana.play([[24, 32]]);
  await ana.press("Hint");
  await ana.sees("Peg 32 can never be reached again");
  assert.deepEqual(await ana.page.locator("#board .is-blamed").allTextContents(), ["32"]);
  await ana.page.getByText("A peg needs a neighbour").waitFor();
  await inspect(ana.page, "phone-stranded");
  await ana.play([[2, 10]]);
  await ana.button("Try again").waitFor();
  assert.deepEqual(await ana.page.locator("#controls .primary:visible").allTextContents(), ["Try again"]);
  await ana.press("Review");
  await ana.press("Next");
  await ana.sees("Peg 32 can never be reached again");
  await ana.press("Close");
  await ana.press("Try again");
  await ana.sees("4 pegs left");
});

test("Show par steps through the moves", async (t) => {
  const ana = await visit(t, (await serve(t)).url, DEVICE);
  await ana.play(TRIANGLE_KEY);
  await ana.press("Show par");
  for (let move = 1; move <= 10; move++) {
    await ana.sees(`Move ${move} of 10`);
    if (move === 10) await inspect(ana.page, "phone-par");
    await ana.press("Next");
  }
  await ana.sees("Solved in 10 moves");
  assert.equal(await ana.page.locator("#board .has-peg").count(), 1);
});

test("the course outlines and names the block in hand", async (t) => {
  const ana = await visit(t, (await serve(t)).url, DEVICE);
  await openLevel(ana, 71);
  await ana.page.getByText("Now: the three (11, 18, 25)").waitFor();
  const sides = async () => (await ana.page.locator("#board .outline").getAttribute("d")).split("M").length - 1;
  assert.equal(await sides(), 8);
  await ana.play([
    [12, 10],
    [25, 11],
    [10, 12],
  ]);
  await ana.page.getByText("Now: the six (1, 2, 3, 4, 5, 6)").waitFor();
  assert.equal(await sides(), 10);
  await inspect(ana.page, "phone-course");
});

test("the course is offered after level 20", async (t) => {
  const ana = await visit(t, `${(await serve(t)).url}/level/20`, DEVICE);
  await ana.isShown();
  await ana.solve();
  await ana.leaveWith("Learn the English board");
  assert.match(ana.page.url(), /level\/61$/);
});
