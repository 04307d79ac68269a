// Taking the visitor's records to another device, and erasing them.

import { connection, reasonIn, settled } from "../core/connection.js";
import { confirms, tell } from "../core/notices.js";
import { showSending } from "../core/sending.js";
import { goTo, otherTabs } from "../core/session.js";
import { setup } from "../setup.js";

export async function offerDeviceLink() {
  await connection.ready(true);
  const response = await fetch("/session/devices", { method: "POST" }).catch(() => null);
  if (response?.ok) return showSending(await response.json());
  tell({ text: (await reasonIn(response)) ?? setup.words.unreachable, isWarning: true, scrolls: true });
}

export async function forget() {
  if (!(await confirms(setup.words.confirmForget))) return;
  const response = await fetch("/session", { method: "DELETE" }).catch(() => null);
  if (!response?.ok) {
    return tell({ text: (await reasonIn(response)) ?? setup.words.notForgotten, isWarning: true, scrolls: true });
  }
  sessionStorage.clear();
  otherTabs.postMessage("changed");
  goTo("");
  await settled();
  tell({ text: setup.words.forgotten, isWarning: false, scrolls: true });
}
