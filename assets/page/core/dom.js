// Finding and making elements. Text only ever goes in as text.

/** @import { Phrase } from "../protocol.js" */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`#${id} is missing`);
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function make(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  if (className) made.className = className;
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function makeSvg(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * A screen reader would read the same text out again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
export function setList(id, lines) {
  element(id).replaceChildren(...lines.map((line) => make("li", line)));
}

/**
 * Shows a sentence, unless it is there already, as `setText` does.
 * @param {string} id
 * @param {Phrase[]} phrases
 */
export function setPhrases(id, phrases) {
  if (element(id).textContent === phrases.map(({ text }) => text).join("")) return;
  const draw = (/** @type {Phrase} */ { text, isStrong, isName }) =>
    make(isName ? "bdi" : "span", text, isStrong ? "is-strong" : "");
  element(id).replaceChildren(...phrases.map(draw));
}

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/**
 * Keeps a choice of the visitor's in their browser, or drops it.
 * @param {string} cookie
 */
export function setCookie(cookie, isKept = true) {
  document.cookie = `${cookie}; Max-Age=${isKept ? A_YEAR_IN_SECONDS : 0}; Path=/; SameSite=Lax`;
}
