// A win: a tune, the stars, and a shower of gems.

import { element, make } from "../core/dom.js";
import { pictureOf, prefersStillness } from "./board.js";
import { sound } from "./sound.js";
import { starRow } from "./thumbnail.js";

const STONES = ["aquamarine", "topaz", "emerald", "ruby"];
const GEMS_THROWN = 28;
const SHOWER_MILLISECONDS = 1700;

/** @param {number} stars None are shown for a line that someone else has played. */
export function celebrate(stars) {
  sound("win");
  if (prefersStillness.matches) return;
  const stage = element("celebration");
  stage.replaceChildren(...Array.from({ length: GEMS_THROWN }, thrownGem), ...(stars > 0 ? [starRow(stars)] : []));
  const fading = stage.animate({ opacity: [1, 1, 1, 0] }, 1.4 * SHOWER_MILLISECONDS);
  fading.onfinish = () => stage.replaceChildren();
}

/** @type {(_: unknown, index: number) => HTMLElement} */
function thrownGem(_, index) {
  const gem = make("b");
  gem.style.backgroundImage = `url(${pictureOf(`${STONES[index % STONES.length]}.svg`)})`;
  const [aside, up] = [110 * (index / GEMS_THROWN - 0.5), 12 + 34 * Math.random()];
  const flight = [
    { translate: "0 0", scale: 0.2, easing: "ease-out" },
    { translate: `${aside / 2}cqw ${-up}cqh`, scale: 1, offset: 0.3, easing: "ease-in" },
    { translate: `${aside}cqw 60cqh`, scale: 1, rotate: `${8 * aside}deg` },
  ];
  gem.animate(flight, { duration: SHOWER_MILLISECONDS * (0.8 + 0.4 * Math.random()), fill: "both" });
  return gem;
}
