// A seeded random walk over the controls, through a relay that delays and drops. Nothing is lost or doubled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, middle, visit } from "./harness.js";
import { serveSlowly } from "./server.js";

const SEEDS = process.env.ONEPEG_SEEDS?.split(",").map(Number) ?? [1, 2];
const STEPS = 90;

const LINES = [
  [1, 2, 4, 7, 11],
  [3, 5, 8, 12],
  [6, 9, 13],
  [1, 3, 6, 10, 15],
  [2, 5, 9, 14],
  [4, 8, 13],
  [4, 5, 6],
  [7, 8, 9, 10],
  [11, 12, 13, 14, 15],
];
const JUMPS = LINES.flatMap((line) => line.slice(2).map((_, at) => line.slice(at, at + 3))).flatMap((jump) => [
  jump,
  [...jump].reverse(),
]);
const HOLES = Array.from({ length: 15 }, (_, index) => index + 1);

/** What the game must be, if each deed is done once. */
class Model {
  played = [];
  undone = [];
  isSolving = false;

  constructor(empty) {
    this.empty = empty;
  }

  get pegs() {
    const after = (pegs, [from, over, to]) =>
      HOLES.filter((hole) => hole === to || (pegs.includes(hole) && hole !== from && hole !== over));
    return this.played.reduce(
      after,
      HOLES.filter((hole) => hole !== this.empty),
    );
  }

  get jumps() {
    const { pegs } = this;
    return JUMPS.filter(([from, over, to]) => pegs.includes(from) && pegs.includes(over) && !pegs.includes(to));
  }
}

/** The generator is Park and Miller's. */
function picker(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

async function walk(t, seed) {
  const pick = picker(seed);
  const relay = await serveSlowly(t, 120);
  const ana = await visit(t, relay.url, { ...DESKTOP, hasTouch: true });
  const { page } = ana;
  let model = new Model(1);
  await ana.sees("14 pegs");

  const hole = (number) => page.locator(`#board button:nth-child(${number})`);
  const tap = async (target) => ana.tapAt(await middle(target));
  const key = (target) => target.press("Enter");
  const use = (id) => pick([tap, key])(page.locator(`#${id}`));
  const shownPegs = async () => (await page.locator("#board .has-peg").allTextContents()).map(Number);
  const check = async () => {
    await ana.pause();
    assert.deepEqual(
      await ana.log(),
      model.played.map(([from, over, to]) => `${from} over ${over} into ${to}`),
    );
    assert.deepEqual(await shownPegs(), model.pegs);
    assert.equal(await page.locator("#solve").getAttribute("aria-pressed"), String(model.isSolving));
    assert.doesNotMatch(await page.getByRole("alert").textContent(), /moved on/);
  };
  /** A dialog has to be seen before it is answered. */
  const inTurn = async (...names) => {
    await check();
    for (const name of names) {
      if (name === "Confirm") await ana.settles();
      if (name !== "Confirm" || (await ana.button(name).isVisible())) await ana.key(ana.button(name));
      await page.waitForTimeout(50);
    }
    await ana.pause();
    await page.evaluate(() => scrollTo(0, 0));
  };

  const jump = async () => {
    const [from, over, to] = pick(model.jumps);
    const way = pick([tap, key, "drag"]);
    if (way === "drag") await ana.drag(await middle(hole(from)), await middle(hole(to)));
    else for (const end of [from, to]) await way(hole(end));
    model.played.push([from, over, to]);
    model.undone = [];
  };
  const undo = () => use("undo").then(() => model.undone.push(model.played.pop()));
  const redo = () => use("redo").then(() => model.played.push(model.undone.pop()));
  const hint = () => use("hint").then(() => (model.isSolving = false));
  const solver = () => use("solve").then(() => (model.isSolving = !model.isSolving));
  const putDown = () => tap(hole(pick(model.pegs))).then(() => page.keyboard.press("Escape"));
  const cut = () => page.waitForTimeout(pick([0, 40, 80, 120])).then(relay.cut);
  const glance = () =>
    inTurn(
      ...pick([
        ["Invite", "New link", "Copy", "Close"],
        ["Send puzzle", "Copy", "Close"],
      ]),
    );
  const restart = () => inTurn("Restart", "Confirm").then(() => Object.assign(model, { played: [], undone: [] }));
  const review = () => inTurn("Review", "Next", "Back", "Replay", "Close");
  const nextPuzzle = async () => {
    await inTurn("Next puzzle");
    const pegs = await shownPegs();
    model = new Model(HOLES.find((each) => !pegs.includes(each)));
  };

  for (let step = 0; step < STEPS; step++) {
    const inPlay = [...Array(14).fill(jump), hint, solver, putDown];
    const deeds = [cut, cut, ...(model.jumps.length > 0 ? inPlay : [review, nextPuzzle, restart])];
    if (model.played.length > 0) deeds.push(undo, undo, undo);
    if (model.undone.length > 0) deeds.push(redo, redo, redo, redo);
    if (step % 20 === 19)
      deeds.push(...Array(20).fill(model.played.length > 0 ? pick([glance, glance, restart]) : glance));
    await pick(deeds)();
  }
  await check();
  model.isSolving = false;
  await page.reload();
  await ana.sees(/./);
  await page.locator("#board .has-peg").first().waitFor();
  await check();
}

for (const seed of SEEDS) test(`a random walk is done once and in order: seed ${seed}`, (t) => walk(t, seed));
