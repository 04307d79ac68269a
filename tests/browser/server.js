// The real binary, and a slow network in front of it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const BUILT = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");
export const PROGRAM = join(BUILT, "onepeg");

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

/** Runs `onepeg serve` on a new database until the test ends. */
export async function serve(test, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "onepeg-"));
  let child;
  const server = {
    url: "127.0.0.1:0",
    async start() {
      child = spawn(PROGRAM, ["serve", "--listen", server.url], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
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

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Serves through a relay that holds all bytes for half the round trip, as a proxy that is known by this name. */
export async function serveSlowly(test, roundTrip, host = "127.0.0.1") {
  const sockets = new Set();
  const webSockets = new Set();
  const muted = new Set();
  const pass = (from, to) => {
    sockets.add(from);
    const later = (deed) => setTimeout(() => muted.has(from) || deed(), roundTrip / 2);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.once("data", (bytes) => bytes.includes("101 Switching") && webSockets.add(from));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => from.destroy());
  };
  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: new URL(server.url).port, noDelay: true });
    pass(near, far);
    pass(far, near);
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const relay = {
    url: `http://${host}:${listener.address().port}`,
    /** Ends every connection. What is on its way is lost. */
    cut() {
      for (const socket of sockets) socket.destroy();
      sockets.clear();
    },
    /** The WebSockets seem to stay open, and carry nothing more, as after a phone has slept. */
    mute() {
      for (const socket of webSockets) muted.add(socket);
    },
  };
  const server = await serve(test, { ONEPEG_PUBLIC_URL: relay.url });
  test.after(() => {
    listener.close();
    relay.cut();
  });
  return relay;
}
