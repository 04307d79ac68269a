// A whole game in WebKit and in Firefox: `npm run test:engines`.
// It needs Debian's webkit2gtk-driver, firefox-esr and xvfb. Each is driven by its own WebDriver protocol.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { TRIANGLE_KEY, freePort, serveSlowly } from "./server.js";

async function eventually(attempt, triesLeft = 300) {
  try {
    return await attempt();
  } catch (error) {
    if (triesLeft === 0) throw error;
    await setTimeout(200);
    return eventually(attempt, triesLeft - 1);
  }
}

/** Runs it in a home of its own until the test ends. */
function launch(t, prepare) {
  const home = mkdtempSync(join(tmpdir(), "onepeg-"));
  const [program, ...flags] = prepare(home);
  const child = spawn(program, flags, { env: { PATH: process.env.PATH, HOME: home }, stdio: "ignore", detached: true });
  t.after(async () => {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 20 });
  });
}

async function webKit(t) {
  const port = await freePort();
  launch(t, () => ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`]);
  const call = async (path, body) => {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, options)).json();
    return value?.error ? assert.fail(`${value.error}: ${value.message}`) : value;
  };
  const { sessionId } = await eventually(() => call("", { capabilities: {} }));
  const find = async (value) => Object.values(await call(`/${sessionId}/element`, { using: "css selector", value }))[0];
  return {
    open: (url) => call(`/${sessionId}/url`, { url }),
    click: async (selector) => call(`/${sessionId}/element/${await find(selector)}/click`, {}),
    text: async (selector) => call(`/${sessionId}/element/${await find(selector)}/text`),
  };
}

async function firefox(t) {
  const port = await freePort();
  launch(t, (home) => {
    writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});`);
    return ["firefox-esr", "--headless", "--marionette", "--profile", home];
  });
  const socket = await eventually(() => {
    const opening = connect(port, "127.0.0.1");
    return once(opening, "connect").then(() => opening);
  });
  const chunks = on(socket, "data");
  /** A message is its length in bytes, a colon, and JSON. */
  const read = async (bytes = Buffer.alloc(0)) => {
    const colon = bytes.indexOf(":");
    if (colon > 0 && bytes.length > colon + Number(bytes.subarray(0, colon)))
      return JSON.parse(bytes.subarray(colon + 1));
    return read(Buffer.concat([bytes, (await chunks.next()).value[0]]));
  };
  const call = async (command, parameters) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await read();
    return error ? assert.fail(error.message) : result.value;
  };
  await read();
  await call("NewSession", {});
  const find = async (value) => ({ id: Object.values(await call("FindElement", { using: "css selector", value }))[0] });
  return {
    open: (url) => call("Navigate", { url }),
    click: async (selector) => call("ElementClick", await find(selector)),
    text: async (selector) => call("GetElementText", await find(selector)),
  };
}

for (const engine of [webKit, firefox]) {
  test(`a whole game in ${engine.name}`, async (t) => {
    const { open, click, text } = await engine(t);
    const sees = (selector, pattern) => eventually(async () => assert.match(await text(selector), pattern));
    await open((await serveSlowly(t, 100)).url);
    await sees("#status", /14 pegs left/);
    await click("#solve");
    await sees("#status", /2 jumps still win/);
    for (const hole of TRIANGLE_KEY.flat()) await click(`#board button:nth-child(${hole})`);
    await sees("#status", /Genius/);
    await click("#invite");
    await sees("#sending", /Invite link/);
  });
}
