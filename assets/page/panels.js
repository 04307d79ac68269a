// All that stands around the board: its controls, the seats, the log and the records.

/** @import { Control, PlayerId, Records, Seat, State } from "./types.js" */
import setup from "./setup.js";
import { button, element, find, make, setList, setText } from "./dom.js";

/** These keep their places, so that a finger finds them. @type {Control[]} */
const ALWAYS_SHOWN = ["undo", "redo", "hint", "solve", "restart", "choose"];

/** @type {Control[]} */
const SHOWN_IF_OPEN = [
  "nextPuzzle",
  "keepExploring",
  "stillThinking",
  "review",
  "skip",
  "invite",
  "newLink",
  "join",
  "leave",
  "playAlone",
  "daily",
  "forget",
];

/**
 * @param {State} state
 * @param {(player: PlayerId) => void} remove
 */
export function showPanels(state, remove) {
  const focused = document.activeElement;
  setText("title", state.title);
  showControls(state);
  element("standing").classList.toggle("is-yours", state.seats.length > 1 && !state.barred);
  element("table").hidden = state.seats.length < 2 && !state.may.includes("playAlone");
  showSeats(state.seats, remove);
  element("no-moves").hidden = state.last !== null;
  setList("log", state.log);
  for (const paper of ["a4", "letter"]) find(`kit-${paper}`, HTMLAnchorElement).href = `${state.kit}/${paper}`;
  // A keyboard must not lose its place with the button that it has just pressed.
  if (focused && !(focused.getClientRects().length > 0 && focused.matches(":not(:disabled)"))) {
    element("board").querySelector("button")?.focus({ preventScroll: true });
  }
}

/** @param {State} state */
function showControls({ may, hint }) {
  for (const control of ALWAYS_SHOWN) button(control).disabled = !may.includes(control);
  for (const control of SHOWN_IF_OPEN) element(control).hidden = !may.includes(control);
  button("levels").disabled = !may.includes("choose");
  element("rewind").hidden = typeof hint?.rewind !== "number";
  element("join-field").hidden = !may.includes("name");
  element("new-link-note").hidden = !may.includes("newLink");
}

/**
 * @param {Seat[]} seats
 * @param {(player: PlayerId) => void} remove
 */
function showSeats(seats, remove) {
  /** @param {Seat} seat */
  const row = ({ player, name, role, isMover, removal }) => {
    const item = make("li");
    item.ariaCurrent = isMover ? "true" : null;
    item.append(make("bdi", name), make("span", role, "note"));
    if (removal) {
      const removing = item.appendChild(make("button", setup.words.remove));
      removing.ariaLabel = removal;
      removing.onclick = () => remove(player);
    }
    return item;
  };
  element("seats").replaceChildren(...seats.map(row));
}

/** @param {Records} records */
export function showRecords({ boards, levels }) {
  setText("levels-solved", levels);
  const rows = boards.map(({ board, played, fewest, wins }) => {
    const row = make("tr");
    row.appendChild(make("th", board)).scope = "row";
    row.append(...[played, fewest, wins].map((figure) => make("td", figure)));
    return row;
  });
  element("records").replaceChildren(...rows);
}

/** @param {boolean} isShutOut */
export function showShutOut(isShutOut) {
  element("shut-out").hidden = !isShutOut;
  for (const id of ["felt", "controls", "side"]) element(id).hidden = isShutOut;
  if (!isShutOut) return;
  for (const id of ["join", "invite", "reviewer"]) element(id).hidden = true;
  for (const id of ["title", "news", "standing"]) setText(id, "");
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}
