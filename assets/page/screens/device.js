// The screen that a link for another device opens. Only its button spends the link.

import { keepCookie, reasonIn } from "../core/connection.js";
import { button } from "../core/dom.js";
import { confirms } from "../core/notices.js";
import { enqueue } from "../core/queue.js";
import { otherTabs } from "../core/session.js";
import { beginShell, reveal } from "../core/shell.js";
import { update } from "../core/store.js";
import { setup } from "../setup.js";

/** The status with which the server asks before it replaces this browser's own records. */
const ASKS_FIRST = 409;

/** @returns {Promise<void>} */
async function follow(confirmed = false) {
  await keepCookie();
  const request = { method: "PUT", body: location.hash.slice(1) };
  const response = await fetch(`/session/devices?confirmed=${confirmed}`, request).catch(() => null);
  if (response?.ok) {
    otherTabs.postMessage("changed");
    return location.replace("/daily");
  }
  const reason = (await reasonIn(response)) ?? setup.words.unreachable;
  if (response?.status !== ASKS_FIRST) return update({ trouble: reason });
  if (await confirms(reason)) return follow(true);
}

beginShell();
button("follow").onclick = () => enqueue(() => follow());
reveal();
