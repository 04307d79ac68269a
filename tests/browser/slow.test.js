// A network that is slow, or fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { PHONE, PLAIN_HOST, middle, visit } from "./harness.js";
import { TRIANGLE_DEAD_END, TRIANGLE_KEY, serve, serveSlowly } from "./server.js";

const ROUND_TRIP = 300;

/** Reads the code from a picture of the screen, as a camera would. */
async function scan({ page }) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot({ scale: "css" });
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
    },
    [...picture],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height).data;
}

async function tapTwice(visitor, name, between = 150) {
  await visitor.pause();
  await visitor.button(name).scrollIntoViewIfNeeded();
  const place = await middle(visitor.button(name));
  await visitor.tapAt(place);
  await visitor.page.waitForTimeout(between);
  await visitor.tapAt(place);
  await visitor.settles();
}

test("a new host names themselves, invites by QR code over plain http, and both finish", async (t) => {
  const ana = await visit(t, (await serveSlowly(t, ROUND_TRIP, PLAIN_HOST)).url, PHONE);
  assert.equal(await ana.page.evaluate(() => isSecureContext), false);
  await ana.press("Invite");
  const name = ana.page.getByRole("textbox", { name: "Your name" });
  const link = await scan(ana);
  await ana.press("Copy");
  await ana.button("Copied").waitFor();
  await name.press("Control+v");
  assert.equal(await name.inputValue(), link);
  await name.fill("Ana");
  await ana.press("Close");

  const ben = await visit(t, link, PHONE);
  await ben.sees("Ana to move");
  await ben.join("Ben");
  for (let turn = 0; turn < 7; turn++) {
    const mover = [ana, ben][turn % 2];
    await mover.sees(`${14 - 2 * turn} pegs left. Your turn`);
    const jumps = TRIANGLE_KEY.slice(2 * turn, 2 * turn + 2);
    const places = await Promise.all(jumps.map((jump) => Promise.all(jump.map((hole) => middle(mover.hole(hole))))));
    for (const [from, to] of places) await mover.drag(from, to);
    assert.equal(await mover.page.evaluate(() => scrollY), 0);
  }
  for (const player of [ana, ben]) await player.sees("Genius");
});

test("whatever comes first works, each tap counts, and waiting shows", async (t) => {
  const ana = await visit(t, (await serveSlowly(t, ROUND_TRIP)).url, PHONE);
  await ana.press("Solver");
  await ana.play(TRIANGLE_KEY.slice(0, 8));
  await ana.page.getByText("Waiting for the server").waitFor();
  const undo = await middle(ana.button("Undo"));
  for (let taps = 0; taps < 6; taps++) await ana.tapAt(undo);
  await ana.settles();
  assert.equal((await ana.log()).length, 2);
  await tapTwice(ana, "Hint", 0);
  await ana.sees("Try ");
});

test("a control that has just appeared, or changed its target, takes no second tap", async (t) => {
  const { url } = await serve(t);
  const ana = await visit(t, url, PHONE);
  await ana.play(TRIANGLE_DEAD_END);
  await ana.press("Review");
  await ana.sees("spoiled the ending");
  await tapTwice(ana, "Close");
  assert.equal((await ana.log()).length, TRIANGLE_DEAD_END.length);
  await tapTwice(ana, "Next puzzle");
  await ana.sees("14 pegs left");
  assert.equal(await ana.page.getByRole("dialog").count(), 0);

  const link = await ana.inviteLink();
  for (const name of ["Ben", "Cy"]) await (await visit(t, link)).join(name);
  await ana.sees("Cy joined");
  await tapTwice(ana, "Skip");
  await ana.sees("Ben to move");
});

test("a page that wakes shows the game as it is", async (t) => {
  const relay = await serveSlowly(t, 0);
  const ana = await visit(t, relay.url);
  const ben = await visit(t, await ana.inviteLink());
  const events = [
    ["document", "visibilitychange"],
    ["window", "online"],
    ["window", "pageshow"],
  ];
  const wake = ({ page }, event) =>
    page.evaluate(([target, type]) => window[target].dispatchEvent(new Event(type)), event);
  for (const [index, event] of events.entries()) {
    await ben.sees(`${14 - index} pegs left`);
    relay.mute();
    await wake(ana, event);
    await ana.play([TRIANGLE_KEY[index]]);
    await ana.sees(`${13 - index} pegs left`);
    assert.equal((await ben.log()).length, index);
    await wake(ben, event);
  }
  await ben.sees("11 pegs left");
});

test("a failed request is not blamed on cookies, and a lost cookie leaves a board", async (t) => {
  const ana = await visit(t, (await serve(t)).url);
  await ana.page.route("**/session", (route) => route.abort());
  await ana.play(TRIANGLE_KEY.slice(0, 2));
  await ana.isWarned("connection is lost");
  await ana.page.unroute("**/session");
  await ana.sees("12 pegs left");

  await ana.page.context().clearCookies();
  await ana.page.reload();
  await ana.sees("14 pegs left");
  await ana.play(TRIANGLE_KEY.slice(0, 1));
  await ana.sees("13 pegs left");
});

test("on loopback, Invite says how to let friends in", async (t) => {
  const { url } = await serve(t);
  const ana = await visit(t, url);
  await ana.press("Invite");
  await ana.page.getByRole("dialog").getByText("--listen").waitFor();
});
