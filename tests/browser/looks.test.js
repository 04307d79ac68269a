// Every state of the page, at each size: axe-core finds no fault, and it fits.
// ONEPEG_SCREENSHOTS names a folder that then gets a picture of each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, inspect, visit } from "./harness.js";
import { TRIANGLE_DEAD_END, TRIANGLE_KEY, serve } from "./server.js";

const DEVICES = {
  phone: { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "light" },
  narrow: { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  sideways: { ...PHONE, viewport: { width: 667, height: 375 }, colorScheme: "light" },
  desktop: { ...DESKTOP, colorScheme: "dark" },
};

for (const [size, device] of Object.entries(DEVICES)) {
  test(`each state is accessible and fits: ${size}`, async (t) => {
    const server = await serve(t);
    const ana = await visit(t, server.url, { ...device, reducedMotion: "reduce" });
    const look = (state, visitor = ana) => inspect(visitor.page, `${size}-${state}`);
    await ana.sees("14 pegs");
    await look("start");
    await ana.press("Hole 4, peg");
    await look("picked-up");
    await ana.press("Hole 5, peg");
    await look("refused");
    await ana.play(TRIANGLE_DEAD_END.slice(0, 1));
    await ana.press("Solver");
    await ana.sees("still win");
    await look("solver");
    await ana.press("Solver");
    await ana.play(TRIANGLE_DEAD_END.slice(1, -1));
    await ana.press("Hint");
    await ana.sees("Move peg");
    await ana.press("Hint");
    await ana.sees("Try");
    await look("hint");
    await ana.play(TRIANGLE_DEAD_END.slice(-1));
    await ana.sees("no more jumps");
    await look("finished");
    await ana.press("Review");
    await ana.sees("spoiled the ending");
    await look("review");
    await ana.press("Close");
    await ana.press("Restart");
    await ana.sees("14 pegs");
    await ana.play(TRIANGLE_KEY);
    await ana.sees("Genius");
    await look("solved");
    const solution = await ana.sent("Send solution");
    await ana.press("Send puzzle");
    await ana.button("Copy").waitFor();
    await look("send");
    await ana.open(solution);
    await ana.press("Next");
    await look("line");
    await ana.follow("Levels");
    await look("levels");
    await ana.follow(/^Level 33/);
    await ana.page.getByText("flagged hole").waitFor();
    await look("level");
    await ana.follow("Daily");
    await ana.solve();
    await look("daily");
    await ana.open("/level/99");
    await look("problem");
    await ana.open("/device#0");
    await look("device");
    await ana.follow("Boards");
    await look("boards");
    await ana.follow("English board");
    await ana.sees("This can be solved");
    await look("editor");
    await ana.leaveWith("Play");
    await ana.leaveWith("Invite");
    await ana.press("Close");
    await ana.sees("32 pegs");

    const link = await ana.inviteLink();
    await ana.press("Invite");
    await ana.page.getByRole("textbox", { name: "Your name" }).fill("Ana");
    await look("invite");
    await ana.press("Close");
    const ben = await visit(t, link, { ...device, reducedMotion: "reduce" });
    await ben.sees("Ana to move");
    await look("watching", ben);
    await ben.join("Ben");
    await ana.play([
      [5, 17],
      [12, 10],
    ]);
    await ben.sees("Your turn");
    await look("together");
    await ana.follow("Choose puzzle");
    await look("for-table");
    await ana.follow("Back");
    await ana.press("Remove Ben");
    await ana.button("Confirm").waitFor();
    await look("question");
    await ana.press("Confirm");
    await ben.isWarned("were removed");
    await look("shut-out", ben);
    await server.kill();
    await ana.isWarned("connection is lost");
    await look("offline");
  });
}

test("on a phone every hole is 40 pixels wide, or 36 with more than seven columns, and the main controls are in view", async (t) => {
  const ana = await visit(t, (await serve(t)).url, PHONE);
  const wide = ["Wiegleb's board", "41-hole diamond", "Asymmetric board"];
  for (const board of [
    ...wide,
    "English board",
    "French board",
    "Hexagon",
    "28-hole triangle",
    "21-hole triangle",
    "Triangle",
  ]) {
    await ana.follow("Choose puzzle");
    await ana.follow(board);
    assert.ok((await ana.hole(1).boundingBox()).width >= (wide.includes(board) ? 36 : 40), `${board}, in the editor`);
    const play = await ana.button("Play").boundingBox();
    assert.ok(play.y + play.height <= PHONE.viewport.height, `${board}, in the editor`);
    await ana.leaveWith("Play");
    await ana.page.getByRole("heading", { name: new RegExp(`^${board} from`) }).waitFor();
    assert.ok((await ana.hole(1).boundingBox()).width >= (wide.includes(board) ? 36 : 40), board);
    assert.equal(await ana.page.evaluate(() => scrollY), 0);
    const { y, height } = await ana.page.getByRole("link", { name: "Choose puzzle" }).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, board);
  }
  assert.equal(await ana.page.getByRole("status").count(), 1);
});
