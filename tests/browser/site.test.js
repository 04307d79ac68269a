// The site around the board: its addresses, the daily, the editor, and sending things on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, discord, inspect, visit } from "./harness.js";
import { TRIANGLE_KEY, serve } from "./server.js";

const heading = (visitor, name) => visitor.page.getByRole("heading", { level: 1, name }).waitFor();
const pegs = async (visitor) => (await visitor.page.locator("#board .has-peg").allTextContents()).map(Number);

test("a visitor in Chicago keeps a streak, takes it to a second browser, and sends a friend a puzzle", async (t) => {
  const say = await discord(t, "--manual-time");
  const inChicago = { timezoneId: "America/Chicago" };
  const ana = await visit(t, say.url, { ...PHONE, ...inChicago });
  for (const streak of ["1 day", "2 days", "3 days"]) {
    if (streak !== "1 day") await say("wait 24");
    await ana.open("/daily");
    await ana.solve();
    await ana.sees(`Streak: ${streak}`);
  }
  assert.match(await ana.sent("Share", "Your result"), /★★★.*streak 3 🟩/);
  assert.equal(await ana.button("Send solution").count(), 0);

  const laptop = await visit(t, say.url, { ...DESKTOP, ...inChicago });
  await laptop.play([[4, 1]]);
  await laptop.settles();
  await laptop.open(await ana.sent("Another device"));
  await laptop.press("Use them in this browser");
  await laptop.leaveWith("Confirm");
  await laptop.sees("Streak: 3 days");
  await laptop.page.locator("#calendar .is-today.is-solved").waitFor();

  await laptop.follow("Edit puzzle");
  await laptop.press("Clear");
  await laptop.play([[10, 17, 23]]);
  await laptop.sees("3 pegs. This can be solved");
  const link = await laptop.sent("Send puzzle");
  await laptop.page.close();
  await ana.page.close();

  const ben = await visit(t, link, PHONE);
  await heading(ben, "English board, 3 pegs");
  await ben.isShown();
  await ben.solve();
});

test("Back, reload and the tabs lose no game", async (t) => {
  const ana = await visit(t, (await serve(t)).url, PHONE);
  await ana.play([[4, 1]]);
  await ana.follow("Levels");
  await ana.follow("Continue");
  await ana.solve();
  await ana.page.reload();
  await ana.sees("Solved");
  await ana.leaveWith("Next puzzle");
  await heading(ana, "Level 2");
  await ana.page.goBack();
  await ana.sees("Solved");
  await ana.page.goBack();
  await ana.page.getByRole("link", { name: "Level 1 stars: 3 of 3" }).waitFor();
  assert.match(await ana.page.locator("#continue").getAttribute("href"), /level\/2$/);

  await ana.follow("Boards");
  await ana.follow("English board");
  await ana.follow(/cross/i);
  await ana.play([[10, 8]]);
  const download = ana.page.waitForEvent("download");
  await ana.use(ana.page.getByRole("link", { name: "Kit for A4" }));
  assert.equal((await download).suggestedFilename(), "onepeg-english-cross-kit.pdf");
  await ana.follow(/Triangle from hole 1/);
  await ana.sees("13 pegs left");
  await ana.follow(/the cross/);
  await ana.sees("5 pegs left");
});

test("the editor opens on the puzzle in play, judges it, and loses nothing", async (t) => {
  const ana = await visit(t, `${(await serve(t)).url}/level/4`, PHONE);
  await ana.sees("4 pegs");
  const inPlay = await pegs(ana);
  await ana.follow("Boards");
  await ana.follow("Pegs of your own");
  assert.deepEqual(await pegs(ana), inPlay);

  await ana.page.getByRole("combobox", { name: "Board" }).selectOption("triangle");
  await ana.press("Clear");
  await ana.press("Play");
  await ana.isWarned("at least two pegs");
  await ana.play([[14, 15]]);
  await ana.press("Last hole");
  await ana.play([[1]]);
  await ana.sees("can end in: 13");
  await ana.button("Play anyway").waitFor();
  await ana.leaveWith("Cancel");
  await ana.follow("Pegs of your own");
  await ana.play([[13]]);
  await ana.leaveWith("Play");
  await ana.sees("must end in hole 13");
  await ana.play([[15, 13]]);
  await ana.sees("Solved in 1 move; par is 1");
  await ana.page.goBack();
  await ana.sees("2 pegs. This can be solved");
});

test("a solution is stepped through, and played on from", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.play(TRIANGLE_KEY);
  const ben = await visit(t, await ana.sent("Send solution"));
  for (let step = 0; step < 11; step++) await ben.page.keyboard.press("ArrowRight");
  await ben.page.reload();
  await ben.sees("Jump 11 of 13");
  assert.deepEqual(await ben.page.context().cookies(), []);
  await ben.follow("Play on from here");
  await ben.play(TRIANGLE_KEY.slice(11));
  await ben.sees("Solved");
});

test("the calendar leads to an earlier day, as practice", async (t) => {
  const ana = await visit(t, `${(await serve(t)).url}/daily`, PHONE);
  await ana.page.getByText(/Next daily in \d+ (hour|minute)/).waitFor();
  assert.ok(await ana.button("Later month").isDisabled());
  await ana.press("Earlier month");
  await ana.follow("15");
  assert.match(ana.page.url(), /daily\/\d{4}-\d\d-15$/);
  await ana.page.getByText("Practice:").waitFor();
});

test("a win has motion and sound, unless the visitor prefers not", async (t) => {
  const { url } = await serve(t);
  for (const isWanted of [true, false]) {
    const ana = await visit(t, `${url}/level/1`, { ...DESKTOP, reducedMotion: isWanted ? "no-preference" : "reduce" });
    await ana.isShown();
    await ana.page.evaluate(() => {
      window.notes = 0;
      OscillatorNode.prototype.stop = () => window.notes++;
    });
    if (!isWanted) await ana.press("Sound");
    await ana.solve();
    assert.equal(await ana.page.locator("#celebration .is-lit").count(), isWanted ? 3 : 0);
    assert.equal(await ana.page.evaluate(() => window.notes), isWanted ? 1 + 4 : 0);
  }
});

test("a daily that is finished after midnight stays on show, and an untouched one gives way", async (t) => {
  const { url } = await serve(t);
  const ana = await visit(t, url, PHONE);
  await ana.page.clock.install();
  await ana.open("/daily");
  await ana.leaveBy(() => ana.page.clock.fastForward("24:00:00"));

  const [[from, , to], ...rest] = await ana.solution();
  await ana.play([[from, to]]);
  await ana.settles();
  await ana.page.evaluate(() => (window.isSamePage = true));
  await ana.page.clock.fastForward("24:00:00");
  await ana.play(rest.map(([from, , to]) => [from, to]));
  await ana.button("Share").waitFor();
  assert.equal(await ana.page.evaluate(() => window.isSamePage), true);
});

test("a board with a gap is drawn on the page, sent by its code to a channel, and solved there", async (t) => {
  const say = await discord(t);
  const ana = await visit(t, `${say.url}/boards`, { ...PHONE, viewport: { width: 360, height: 640 } });
  await ana.follow("Custom board");
  await inspect(ana.page, "phone-sheet");
  await ana.press("Clear");
  const ring = [
    "4, column 4",
    "4, column 5",
    "4, column 6",
    "5, column 4",
    "5, column 6",
    "6, column 4",
    "6, column 5",
    "6, column 6",
  ];
  for (const spot of ring) await ana.press(`Row ${spot}, no hole`);
  assert.ok((await ana.hole(1).boundingBox()).width >= 36);
  await ana.press("Pegs");
  await ana.play([[3, 4, 6, 8]]);
  await ana.sees("4 pegs. This can be solved");
  const code = (await ana.sent("Send puzzle")).split("/p/")[1];
  assert.ok(ana.page.url().endsWith(`/edit/${code}`));

  assert.match(await say(`Ben #general /peg start pegs:${code}`), /Custom board/);
  assert.match(await say("Ben #general /jump move:1-3, 3-8, 8-6"), /Well done!/);
  await ana.leaveWith("Play");
  await ana.solve();
  await inspect(ana.page, "phone-custom");
  await ana.leaveWith("Next puzzle");
  await heading(ana, "Custom board, 10 pegs");
  await inspect(ana.page, "phone-grown");
});
