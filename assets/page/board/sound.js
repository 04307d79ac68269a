// The page's sounds, and the button that switches them off. They are made on the spot, so none is fetched.

import { button, setCookie } from "../core/dom.js";
import { page, update, watch } from "../core/store.js";

/** The cookie that is there while the sound is off. */
const SILENT = "onepeg-silent=1";

/** Each has its notes in hertz, and how many seconds one takes to die down. */
const SOUNDS = {
  jump: { notes: [330], fading: 0.025 },
  turn: { notes: [587, 784], fading: 0.1 },
  win: { notes: [523, 659, 784, 1047], fading: 0.16 },
};

/** @type {AudioContext | undefined} */
let audio;

export function offerSound() {
  watch(() => button("sound").setAttribute("aria-pressed", String(!page.isSilent)));
  update({ isSilent: document.cookie.includes(SILENT) });
  button("sound").onclick = () => {
    update({ isSilent: !page.isSilent });
    setCookie(SILENT, page.isSilent);
  };
  // A browser lets a page begin to make sounds only while it is being touched.
  addEventListener("click", () => page.isSilent || (audio ??= new AudioContext()).resume());
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (page.isSilent) return;
  const context = (audio ??= new AudioContext());
  const { notes, fading } = SOUNDS[name];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + 0.12 * index;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.1, start, 0.005).setTargetAtTime(0, start + fading / 2, fading);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 7 * fading);
  });
}
