// The real binary, and Chromium to visit it with.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

const BUILT = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");
const PROGRAM = join(BUILT, "onepeg");

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** From and to. */
export const TRIANGLE_KEY = [
  [4, 1],
  [6, 4],
  [1, 6],
  [7, 2],
  [10, 3],
  [12, 5],
  [13, 6],
  [2, 9],
  [3, 10],
  [15, 6],
  [6, 13],
  [14, 12],
  [11, 13],
];
export const TRIANGLE_DEAD_END = [
  [4, 1],
  [9, 2],
  [1, 4],
  [7, 2],
  [12, 5],
  [3, 8],
  [10, 3],
  [14, 12],
  [11, 13],
  [13, 4],
  [4, 1],
  [1, 6],
];

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install Chromium, or name it in CHROMIUM");
}

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/** Runs `onepeg serve` on a new database until the test ends. */
export async function serve(test) {
  const cwd = mkdtempSync(join(tmpdir(), "onepeg-"));
  let child;
  const server = {
    url: "127.0.0.1:0",
    async start() {
      child = spawn(PROGRAM, ["serve", "--listen", server.url], { cwd, env: {}, stdio: ["ignore", "pipe", "inherit"] });
      const [line] = await once(createInterface(child.stdout), "line");
      server.url = line.match(/http:\S+/)[0];
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  test.after(() => server.kill().then(() => rmSync(cwd, { recursive: true })));
  await server.start();
  return server;
}

/** Runs the bot and its page against the stand-in. It gives a function that takes a line of discord.rs's. */
export async function discord(test) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const url = `http://127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  const settings = [`ONEPEG_LISTEN=${url}`, `ONEPEG_PUBLIC_URL=${url}`];
  const child = spawn(join(BUILT, "examples", "discord"), [PROGRAM, ...settings], {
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
  return (line) => {
    child.stdin.write(`${line}\n`);
    return untilReady();
  };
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

class Visitor {
  constructor(page, byTouch) {
    this.page = page;
    this.use = (target) => (byTouch ? target.tap() : target.click());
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

  async inviteLink() {
    await this.press("Invite");
    const link = await this.page.getByRole("textbox", { name: "Invite link" }).inputValue();
    await this.press("Close");
    return link;
  }

  async join(name) {
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.press("Join");
    await this.sees(`${name} joined`);
  }
}
