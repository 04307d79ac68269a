// One visitor: by touch, by mouse and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, openTab, visit, middle } from "./harness.js";
import { TRIANGLE_DEAD_END, TRIANGLE_KEY, serve } from "./server.js";

test("a finger picks up, puts down and wins, and the record is kept until Forget me", async (t) => {
  const ana = await visit(t, (await serve(t)).url, PHONE);
  await ana.press("Hole 5, peg");
  await ana.isWarned("Peg 5 cannot jump");
  await ana.press("Hole 4, peg");
  assert.equal(await ana.hole(4).getAttribute("aria-pressed"), "true");
  await ana.button("Hole 1, empty, can land here").waitFor();
  await ana.press("Hole 4, peg");
  await ana.button("Hole 1, empty").waitFor();
  assert.deepEqual(await ana.page.context().cookies(), []);

  await ana.play(TRIANGLE_KEY);
  await ana.sees("Genius");
  await ana.page.reload();
  await ana.page.getByRole("row", { name: "Triangle 1 1 1 2", exact: true }).waitFor();
  await ana.press("Next puzzle");
  await ana.button("Hole 2, empty").waitFor();
  await ana.press("Forget me");
  await ana.press("Confirm");
  await ana.page.locator("#no-records").waitFor();
  await ana.button("Hole 1, empty").waitFor();
  assert.ok((await ana.page.locator("#alert.is-news:not(:empty)").boundingBox()).y >= 0);
  assert.deepEqual(await ana.page.context().cookies(), []);
});

test("a peg is dragged by mouse and by finger, and comes back from a wrong hole", async (t) => {
  const { url } = await serve(t);
  const mouse = await visit(t, url);
  await mouse.hole(4).dragTo(mouse.hole(9));
  assert.equal(await mouse.hole(4).getAttribute("aria-pressed"), "false");
  await mouse.play([
    [4, 1],
    [6, 4],
  ]);
  await mouse.hole(1).dragTo(mouse.hole(2));
  await mouse.isWarned("are glowing");
  await mouse.button("Hole 6, empty, can land here").waitFor();
  await mouse.press("Restart");
  await mouse.press("Confirm");
  await mouse.sees("14 pegs left");
  await mouse.hole(4).dragTo(mouse.hole(1));
  await mouse.sees("4 over 2 into 1");
  await mouse.play([[6, 4]]);
  await mouse.sees("12 pegs left");

  const finger = await visit(t, url, PHONE);
  await finger.drag(await middle(finger.hole(6)), await middle(finger.hole(1)));
  await finger.sees("6 over 3 into 1");
});

test("a keyboard alone moves between holes, jumps, puts down and chooses a puzzle", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  const type = async (...keys) => {
    for (const key of keys) await ana.page.keyboard.press(key);
  };
  await ana.key(ana.hole(6));
  await type("Escape");
  assert.equal(await ana.hole(6).getAttribute("aria-pressed"), "false");
  await type("ArrowLeft", "ArrowLeft", "ArrowLeft", "Space", "ArrowUp", "ArrowUp", "Enter");
  await ana.sees("4 over 2 into 1");
  await ana.key(ana.button("Undo"));
  await ana.sees("14 pegs left");
  assert.equal(await ana.page.evaluate(() => document.activeElement.ariaLabel), "Hole 1, empty");

  const link = (name) => ana.page.getByRole("link", { name });
  await ana.leaveBy(() => ana.key(link("Choose puzzle")));
  await ana.leaveBy(() => ana.key(link("English board")));
  await ana.key(ana.hole(5));
  await ana.leaveBy(() => ana.key(ana.button("Play")));
  await ana.page.getByRole("heading", { name: "English board from hole 5" }).waitFor();
});

test("taps that outrun the server all count", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.sees("14 pegs");
  const tapAtOnce = (selectors) =>
    ana.page.evaluate((all) => all.forEach((one) => document.querySelector(one).click()), selectors);
  await tapAtOnce(TRIANGLE_KEY.flat().map((hole) => `#board button:nth-child(${hole})`));
  await ana.sees("Genius");
  await tapAtOnce(["#undo", "#undo"]);
  await ana.sees("3 pegs left");
  await tapAtOnce(["#redo", "#redo", "#redo"]);
  await ana.sees("Genius");
  assert.equal(await ana.page.getByRole("alert").textContent(), "");
});

test("the coach hints, marks what wins, reviews and rewinds", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.press("Hint");
  await ana.sees("Move peg 4");
  await ana.press("Hint");
  await ana.sees("Try 4 over 2 into 1");
  await ana.press("Solver");
  await ana.sees("2 jumps still win");
  assert.equal(await ana.page.locator(".arrow:not(.is-edge)").count(), 2);
  await ana.play(TRIANGLE_DEAD_END);
  await ana.press("Review");
  await ana.sees("spoiled the ending");
  await ana.press("Back");
  await ana.sees(/Jump \d+ of 12/);
  await ana.press("Rewind");
  await ana.sees(/still wins?:/);
  await ana.press("Restart");
  await ana.press("Confirm");
  await ana.sees("14 pegs left");
});

test("Solver in a lost game offers Rewind", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.play([
    [4, 1],
    [6, 4],
    [13, 6],
  ]);
  await ana.press("Solver");
  await ana.press("Rewind");
  await ana.sees(/still wins?:.*12 pegs left/);
});

test("a second tab keeps step, and a killed server loses nothing", async (t) => {
  const server = await serve(t);
  const first = await visit(t, server.url);
  const second = await openTab(first.page.context(), server.url);
  await second.sees("14 pegs");
  await first.page.bringToFront();
  await first.play(TRIANGLE_KEY.slice(0, 3));
  await second.sees("11 pegs left");
  await server.kill();
  await first.isWarned("connection is lost");
  await first.play([TRIANGLE_KEY[3]]);
  await server.start();
  await first.page.getByRole("alert").filter({ hasText: "lost" }).waitFor({ state: "detached" });
  await first.play(TRIANGLE_KEY.slice(4));
  await second.sees("Genius");
});

test("a jump is animated, unless the visitor prefers not", async (t) => {
  const { url } = await serve(t);
  for (const [reducedMotion, isAnimated] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const ana = await visit(t, url, { ...DESKTOP, reducedMotion });
    await ana.press("Hole 4, peg");
    const animations = await ana.hole(1).evaluate((hole) => {
      hole.click();
      return hole.getAnimations({ subtree: true }).length;
    });
    assert.equal(animations > 0, isAnimated);
  }
});
