// Tells a visitor in another tab that the turn has come to them: by the tab's title, and by a soft sound.

/** @import { Page } from "./types.js" */

import setup from "./setup.js";
import { find, setCookie } from "./dom.js";
import { page, watch } from "./store.js";

/** The cookie that is there while the sound is off. */
const SILENT = "onepeg-silent=1";
/** In hertz: a rising fourth. */
const NOTES = [587, 784];

const usualTitle = document.title;
const sound = find("sound", HTMLInputElement);

export function signalTurns() {
  /** A browser lets a page make sounds only once it has been touched. @type {AudioContext | undefined} */
  let audio;
  addEventListener("click", () => (audio ??= page.game && page.game.seats.length > 1 ? new AudioContext() : undefined));
  sound.checked = !document.cookie.includes(SILENT);
  sound.onchange = () => setCookie(SILENT, !sound.checked);
  watch((/** @type {Page} */ before) => {
    const title = page.game?.isAwaited ? `${setup.words.yourTurn} · onepeg` : usualTitle;
    if (document.title !== title) document.title = title;
    if (page.game?.isAwaited && before.game?.suggests && sound.checked) chime((audio ??= new AudioContext()));
  });
}

/** @param {AudioContext} audio */
function chime(audio) {
  NOTES.forEach((frequency, index) => {
    const start = audio.currentTime + 0.12 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setTargetAtTime(0.08, start, 0.01).setTargetAtTime(0, start + 0.05, 0.1);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}
