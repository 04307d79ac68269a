// The map of the levels, by chapter.

/** @import { Records } from "../protocol.js" */

import { starRow, tileLink } from "../board/thumbnail.js";
import { beginChoosing } from "../core/choosing.js";
import { element, find, make, setText } from "../core/dom.js";
import { beginSession } from "../core/session.js";
import { beginShell, reveal } from "../core/shell.js";
import { page, watch } from "../core/store.js";
import { setup } from "../setup.js";

/** @type {HTMLAnchorElement[]} */
const levelLinks = [];

for (const { name, levels } of setup.content.chapters) {
  const tiles = make("div", "", "tiles is-map");
  for (const level of levels) {
    // Only the number has room. The rest of its name is for a screen reader.
    const number = String(levelLinks.length + 1);
    const link = tileLink({ ...level, label: number });
    link.prepend(make("span", level.label.replace(number, ""), "unseen"));
    link.append(starRow(0));
    levelLinks.push(tiles.appendChild(link));
  }
  element("chapters").append(make("h2", name), tiles);
}

/** @param {Records} records */
function drawProgress({ levels, progress }) {
  // A pupil who was sent to level 21 goes on to 22, and not back to 1.
  const furthest = levels.map(Boolean).lastIndexOf(true);
  const next = levelLinks[furthest + 1] ?? levelLinks[Math.max(0, levels.indexOf(0))];
  levelLinks.forEach((link, index) => {
    link.lastElementChild?.replaceWith(starRow(levels[index]));
    link.classList.toggle("is-next", link === next);
  });
  find("continue", HTMLAnchorElement).href = next.href;
  find("progress-bar", HTMLProgressElement).value = levels.filter(Boolean).length / levels.length;
  setText("progress-text", progress);
  reveal();
}

beginShell();
watch((before) => page.records && page.records !== before.records && drawProgress(page.records));
beginChoosing();
beginSession();
