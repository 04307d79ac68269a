// Every screen, in every language, on a phone of 320 pixels with the longest names.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, visit } from "./harness.js";
import { TRIANGLE_DEAD_END, serve } from "./server.js";

const WIDTH = 320;
const LONGEST_NAME = 32;

/** It runs in the page. */
function findFaults(width) {
  const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  for (const element of document.querySelectorAll("body *:not(.board *, .unseen, script, svg *, option), .piece")) {
    if (!element.checkVisibility() || !element.textContent.trim()) continue;
    const { left, right } = element.getBoundingClientRect();
    const { fontSize, display } = getComputedStyle(element);
    const name = element.id || element.textContent.trim().slice(0, 30);
    const isTooWide = element.scrollWidth > element.clientWidth + 1;
    const isTooTall = element.scrollHeight > element.clientHeight + 3 && !element.matches("dialog");
    if (parseFloat(fontSize) < 13) faults.push(`${name}: ${fontSize}`);
    if (left < 0 || right > width + 0.5) faults.push(`${name}: off the screen`);
    if (display !== "inline" && !element.matches(".board") && (isTooWide || isTooTall)) faults.push(`${name}: clipped`);
  }
  return faults;
}

for (const locale of ["en", "de", "es", "fr", "pt-BR", "ru"]) {
  test(`each screen fits a narrow phone: ${locale}`, async (t) => {
    const server = await serve(t);
    const device = { ...PHONE, viewport: { width: WIDTH, height: 568 }, locale, reducedMotion: "reduce" };
    const ana = await visit(t, server.url, device);
    const use = async (selector, { page } = ana) => {
      await page.locator(selector).press("Enter");
      await page.waitForTimeout(50);
      await page.locator("#waiting[hidden]").waitFor({ state: "attached" });
    };
    const play = async (jumps) => {
      for (const hole of jumps.flat()) await ana.page.locator(`#board button:nth-child(${hole})`).press("Enter");
      await ana.settles();
    };
    const look = async (screen, { page } = ana) => {
      const folder = process.env.ONEPEG_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${locale}-${screen}.png`), fullPage: true });
      assert.deepEqual(await page.evaluate(findFaults, WIDTH), [], screen);
    };

    await ana.sees("14");
    await ana.page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await look("start");
    await play([[5]]);
    await look("refused");
    await play(TRIANGLE_DEAD_END.slice(0, -1));
    await use("#solve");
    await look("solver");
    await use("#hint");
    await use("#hint");
    await look("hint");
    await play(TRIANGLE_DEAD_END.slice(-1));
    await look("finished");
    await use("#review");
    await look("review");
    await use("#review-close");
    await use("#sendPuzzle");
    await look("send");
    await use("#sending-close");
    await use("#device");
    await ana.page.locator("#sending[open]").waitFor();
    await look("device-link");
    for (const path of [
      "/levels",
      "/level/60",
      "/daily",
      "/daily/2025-09-24",
      "/boards",
      "/boards/english",
      "/boards/custom",
      "/level/0",
      "/device",
      "/p/triangle-fzz00nd?moves=4-1",
      "/",
    ]) {
      await ana.open(path);
      await look(`at${path.replaceAll(/\W/g, "-")}`);
    }

    await use("#restart");
    await use("#invite");
    await ana.page.locator("#own-name").fill("W".repeat(LONGEST_NAME));
    await look("invite");
    const ben = await visit(t, await ana.page.locator("#link").inputValue(), device);
    await use("#sending-close");
    await ben.sees("WWW");
    await look("watching", ben);
    await ben.page.locator("#join-name").fill("Щ".repeat(LONGEST_NAME));
    await use("#join button", ben);
    await ana.sees("ЩЩЩ");
    await look("waiting", ben);
    await use("#skip");
    await look("together");
    await use("#seats button");
    await look("question");
    await use("#question [value=yes]");
    await ben.isWarned(/./);
    await look("shut-out", ben);
    await server.kill();
    await ana.isWarned(/./);
    await look("offline");
  });
}
