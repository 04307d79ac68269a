// Which game this browser is at: its address, its cookie, and its other tabs.

/** @import { Page } from "./types.js" */
import setup from "./setup.js";
import { connection, keepCookie, reasonIn, settled } from "./connection.js";
import { CLEARED, isStored } from "./game.js";
import { confirms, tell } from "./notices.js";
import { page, until, update, watch } from "./store.js";

/** The other tabs have to hear when the cookie comes or goes. */
const tabs = new BroadcastChannel("onepeg");

export function beginSession() {
  watch(keepAddress);
  tabs.onmessage = ({ data }) => {
    if (data === "forgotten") goTo("");
    else if (page.game && !isStored(page.game)) connection.check();
  };
  addEventListener("hashchange", followAddress);
  addEventListener("online", () => connection.check());
  addEventListener("pageshow", () => connection.check());
  addEventListener("offline", () => page.link === "live" && connection.lose(setup.words.offline));
  document.addEventListener("visibilitychange", () => document.hidden || connection.check());
  until(() => page.game?.hasCookie).then(keepCookie);
  followAddress();
}

export async function forget() {
  if (!(await confirms(setup.words.confirmForget))) return;
  const response = await fetch("/session", { method: "DELETE" }).catch(() => null);
  if (!response?.ok) {
    return tell({ text: (await reasonIn(response)) ?? setup.words.notForgotten, isWarning: true, scrolls: true });
  }
  tabs.postMessage("forgotten");
  goTo("");
  await settled();
  tell({ text: setup.words.forgotten, isWarning: false, scrolls: true });
}

async function followAddress() {
  const fragment = location.hash.slice(1) || (history.state ?? "");
  // A link from Discord is tied to the cookie of the browser that opens it.
  if (fragment.startsWith("pass=")) await keepCookie();
  goTo(fragment);
}

/** @param {string} fragment */
function goTo(fragment) {
  update({ ...CLEARED, game: null, invitation: null, trouble: "" });
  connection.open(fragment);
}

/**
 * A reload comes back to this game. Only an invite stays in the address, since no other link is worth copying.
 * @param {Page} before
 */
function keepAddress(before) {
  const fragment = page.game?.fragment;
  if (fragment === undefined || fragment === before.game?.fragment) return;
  history.replaceState(fragment, "", fragment.includes(".") ? `/#${fragment}` : "/");
  if (before.game) tabs.postMessage("begun");
}
