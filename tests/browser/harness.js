// Chromium, and the stand-in for Discord.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { BUILT, PROGRAM, freePort } from "./server.js";

/** A name for loopback under which a page is not a secure context, as on a home network. */
export const PLAIN_HOST = "pegs.test";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install Chromium, or name it in CHROMIUM");
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});
after(() => browser.close());

/** Runs the bot and its page against the stand-in. It gives a function that takes a line of discord.rs's. */
export async function discord(test, ...flags) {
  const url = `http://127.0.0.1:${await freePort()}`;
  const settings = [`ONEPEG_LISTEN=${url}`, `ONEPEG_PUBLIC_URL=${url}`];
  const child = spawn(join(BUILT, "examples", "discord"), [...flags, PROGRAM, ...settings], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  test.after(async () => {
    child.stdin.end();
    assert.deepEqual(await exit, [0, null], "the stand-in found a breach of Discord's rules");
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const untilReady = async () => {
    const { value, done } = await lines.next();
    return done || value === "ready" ? "" : `${value}\n${await untilReady()}`;
  };
  await untilReady();
  const say = (line) => {
    child.stdin.write(`${line}\n`);
    return untilReady();
  };
  return Object.assign(say, { url });
}

/** A browser with cookies of its own. A script's error, or a breach of the content policy, fails the test. */
export async function visit(test, url, device = DESKTOP) {
  const context = await browser.newContext(device);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return openTab(context, url, device.hasTouch);
}

export async function openTab(context, url, byTouch = false) {
  const visitor = new Visitor(await context.newPage(), byTouch);
  await visitor.page.goto(url);
  return visitor;
}

/** Checks that axe-core finds no fault and that the page fits, and takes its picture if one is wanted. */
export async function inspect(page, name) {
  const folder = process.env.ONEPEG_SCREENSHOTS;
  await page.evaluate(() => scrollTo(0, 0));
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    name,
  );
  const overflowing = await page.evaluate(() => [
    document.documentElement.scrollWidth > document.documentElement.clientWidth,
    ...[...document.querySelectorAll("#words p")].map((words) => words.scrollHeight > words.clientHeight + 4),
  ]);
  assert.equal(overflowing.indexOf(true), -1, name);
}

export async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

class Visitor {
  #lastControl = null;

  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
  }

  /** It pauses before a second tap in one place, which the page would take for a double tap. */
  async use(target) {
    await target.waitFor();
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await middle(target);
    if (this.#lastControl && Math.hypot(x - this.#lastControl.x, y - this.#lastControl.y) < 60) await this.pause();
    this.#lastControl = (await target.evaluate((element) => element.matches(".hole"))) ? null : { x, y };
    await (this.byTouch ? target.tap() : target.click());
  }

  /** Taps a place on the screen, whatever is there and whether or not the page is ready. */
  tapAt({ x, y }) {
    return this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async drag(from, to) {
    const screen = await this.page.context().newCDPSession(this.page);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    for (const [type, ...touchPoints] of [
      ["touchStart", from],
      ["touchMove", halfway],
      ["touchMove", to],
      ["touchEnd"],
    ]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.detach();
  }

  /** Until all that was asked for is answered. */
  settles() {
    return this.page.locator("#waiting[hidden]").waitFor({ state: "attached" });
  }

  async pause() {
    await this.settles();
    await this.page.waitForTimeout(550);
  }

  log() {
    return this.page.locator("#log li").allTextContents();
  }

  /** What is behind a dialog is not meant. */
  button(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: true });
  }

  hole(number) {
    return this.button(new RegExp(`^Hole ${number},`));
  }

  press(name) {
    return this.use(this.button(name));
  }

  /** Follows a link, and waits for the screen behind it. */
  async follow(name) {
    const link = this.page.getByRole("link", { name, exact: typeof name === "string" }).first();
    await this.leaveBy(() => this.use(link));
  }

  /** Presses a button that leads to another screen, and waits for that. */
  leaveWith(name) {
    return this.leaveBy(() => this.press(name));
  }

  async leaveBy(deed) {
    await Promise.all([this.page.waitForEvent("load"), deed()]);
    this.#lastControl = null;
    await this.isShown();
  }

  async open(path) {
    await this.page.goto(new URL(path, this.page.url()).href);
    await this.isShown();
  }

  isShown() {
    return this.page.locator("body:not(.is-loading)").waitFor();
  }

  /** The jumps that solve the game, by the command line's solver, which is no help to the page. */
  async solution() {
    const code = (await this.page.locator("#edit").getAttribute("href")).match(/edit\/([^#]+)/)[1];
    return JSON.parse(execFileSync(PROGRAM, ["solve", "--json", "--par", "--pegs", code])).line;
  }

  async solve() {
    await this.play((await this.solution()).map(([from, , to]) => [from, to]));
    await this.sees("★");
  }

  /** Presses a button that gives something to send on, and gives that. */
  async sent(name, field = "Link") {
    await this.press(name);
    const text = await this.page.getByRole("textbox", { name: field, exact: true }).inputValue();
    await this.press("Close");
    return text;
  }

  async play(jumps) {
    for (const hole of jumps.flat()) await this.use(this.hole(hole));
  }

  /** With Tab and Enter alone. */
  async key(target) {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      assert.ok(presses < 120, "Tab never reaches it");
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press("Enter");
  }

  sees(text) {
    return this.page.getByRole("status").filter({ hasText: text }).waitFor();
  }

  isWarned(text) {
    return this.page.getByRole("alert").filter({ hasText: text }).waitFor();
  }

  inviteLink() {
    return this.sent("Invite", "Invite link");
  }

  async join(name) {
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.press("Join");
    await this.sees(`${name} joined`);
  }
}
