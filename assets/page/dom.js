// Finding and making elements. Text only ever goes in as text.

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
 * A screen reader would read the same text out again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * Makes the letters smaller until they fit, because a box that grew would move the board under a finger.
 * @param {string} id
 */
export function fit(id) {
  const box = element(id);
  for (const percent of [100, 92, 84, 76, 68]) {
    box.style.fontSize = `${percent}%`;
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
export function setList(id, lines) {
  element(id).replaceChildren(...lines.map((line) => make("li", line)));
}

/**
 * Gives the value of the button that closed it, which is empty for Escape.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function runDialog(id) {
  const dialog = find(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** @param {string} question */
export async function confirms(question) {
  setText("question-text", question);
  return (await runDialog("question")) === "yes";
}
