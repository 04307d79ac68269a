// Which game this browser is at: its address, its cookie, and its other tabs.

import { setup } from "../setup.js";
import { connection, keepCookie } from "./connection.js";
import { CLEARED, isStored } from "./game.js";
import { page, until, update, watch } from "./store.js";

/** The other tabs have to hear when the cookie comes, or comes to stand for someone else. */
export const otherTabs = new BroadcastChannel("onepeg");

export function beginSession() {
  otherTabs.onmessage = ({ data }) => {
    if (data === "changed") goTo("");
    else if (page.game && !isStored(page.game)) connection.check();
  };
  watch(({ game }) => game && page.game && !isStored(game) && isStored(page.game) && otherTabs.postMessage("begun"));
  addEventListener("popstate", followAddress);
  addEventListener("online", () => connection.check());
  addEventListener("pageshow", () => connection.check());
  addEventListener("offline", () => page.link === "live" && connection.lose(setup.words.offline));
  document.addEventListener("visibilitychange", () => document.hidden || connection.check());
  until(() => page.game?.hasCookie).then(keepCookie);
  followAddress();
}

/** An entry of the history remembers its game, so a reload and Back come back to it. */
async function followAddress() {
  const fragment = location.hash.slice(1) || (history.state?.fragment ?? "");
  // A link from Discord is tied to the cookie of the browser that opens it.
  if (fragment.startsWith("pass=")) await keepCookie();
  goTo(fragment, history.state?.game);
}

/**
 * @param {string} fragment
 * @param {import("../protocol.js").GameId | null} game
 */
export function goTo(fragment, game = null) {
  update({ ...CLEARED, game: null, sending: null, trouble: "" });
  connection.open({ path: location.pathname, fragment, game });
}
