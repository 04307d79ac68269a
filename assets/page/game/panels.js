// All that stands around the board: its controls, the seats, the log and the records.

/** @import { Control, ListedGame, Records, Seat, State } from "../protocol.js" */
/** @import { Page } from "../types.js" */
import { thumbnail } from "../board/thumbnail.js";
import { button, element, find, make, setList, setText } from "../core/dom.js";
import { page } from "../core/store.js";
import { setup } from "../setup.js";
import { remove, rewindKeeps } from "./controls.js";

/** These keep their places, so that a finger finds them. Each is by the id of its button. @type {Record<string, Control>} */
const ALWAYS_SHOWN = {
  undo: "undo",
  redo: "redo",
  hint: "hint",
  solve: "solve",
  restart: "restart",
};

/** @type {Control[]} */
const SHOWN_IF_OPEN = [
  "tryAgain",
  "nextPuzzle",
  "showPar",
  "course",
  "keepExploring",
  "stillThinking",
  "review",
  "skip",
  "invite",
  "share",
  "sendPuzzle",
  "sendSolution",
  "join",
  "leave",
  "playAlone",

  "forget",
];

export function drawControls() {
  const may = page.game?.may ?? [];
  const isShutOut = page.link === "shutOut";
  for (const [id, control] of Object.entries(ALWAYS_SHOWN)) {
    // What is still in the queue may open it, so it takes a tap meanwhile.
    button(id).disabled = !may.includes(control) && page.queue.length === 0;
    button(id).classList.toggle("is-closed", !may.includes(control));
  }
  for (const control of SHOWN_IF_OPEN) element(control).hidden = !may.includes(control);
  for (const id of ["rewind", "review-rewind"]) element(id).hidden = rewindKeeps() === null;
  button("skip").classList.toggle(
    "primary",
    page.game?.seats.some((seat) => seat.isMover && seat.isHere === false) === true,
  );
  button("nextPuzzle").classList.toggle("primary", !may.includes("tryAgain") && !may.includes("share"));
  button("solve").setAttribute("aria-pressed", String(page.isSolving));
  element("join-field").hidden = !may.includes("name");
  element("device").hidden = !may.includes("forget");
  element("choose").hidden = !page.game?.isAlone && !may.includes("choose");
  element("controls").hidden = isShutOut || page.review !== null;
  element("reviewer").hidden = page.review === null;
  element("shut-out").hidden = !isShutOut;
  for (const id of ["felt", "side"]) element(id).hidden = isShutOut;
}

/** @param {Page} before */
export function drawPanels(before) {
  const { game, records, solution, review } = page;
  element("solution").hidden = !solution;
  if (solution && solution !== before.solution) setList("verdicts", solution.lines);
  if (review && !before.review) {
    setText("review-heading", review.heading);
    setList("slips", review.lines);
  }
  if (records && records !== before.records) drawRecords(records);
  if (records && (records !== before.records || game?.game !== before.game?.game)) drawTables(records.games);
  if (game && game !== before.game) drawGame(game);
  // A button that is made anew under a finger loses the tap.
  if (game && JSON.stringify(game.seats) !== JSON.stringify(before.game?.seats)) {
    element("seats").replaceChildren(...game.seats.map(seatRow));
  }
}

/** @param {State} game */
function drawGame({ seats, may, last, log, kit, editor, isAlone, fragment, path }) {
  // With company, what is chosen there is for this table.
  const forTable = isAlone || !may.includes("choose") ? "" : `#${fragment}`;
  find("choose", HTMLAnchorElement).href = path.startsWith("/level/") ? "/levels" : `/boards${forTable}`;
  find("edit", HTMLAnchorElement).href = `${editor}${forTable}`;
  element("table").hidden = seats.length < 2 && !may.includes("playAlone");
  element("no-moves").hidden = last !== null;
  setList("log", log);
  for (const paper of ["a4", "letter"]) find(`kit-${paper}`, HTMLAnchorElement).href = `${kit}/${paper}`;
}

/** @param {Seat} seat */
function seatRow({ player, name, role, isMover, isHere, removal }) {
  const item = make("li");
  if (isMover) item.setAttribute("aria-current", "true");
  item.append(make("bdi", name), make("span", role, "note"));
  if (isHere !== null)
    item.append(make("span", isHere ? setup.words.here : setup.words.away, isHere ? "is-here" : "is-away"));
  if (removal) {
    const removing = item.appendChild(make("button", setup.words.remove));
    removing.setAttribute("aria-label", removal);
    removing.onclick = () => remove(player);
  }
  return item;
}

/** @param {Records} records */
function drawRecords({ boards, achievements }) {
  setList("achievements", achievements);
  element("board-records").hidden = boards.length === 0;
  element("no-records").hidden = boards.length + achievements.length > 0;
  const rows = boards.map(({ board, played, fewest, wins, stars }) => {
    const row = make("tr");
    row.appendChild(make("th", board)).scope = "row";
    row.append(...[played, fewest, wins, stars].map((figure) => make("td", figure)));
    return row;
  });
  element("records").replaceChildren(...rows);
}

/** @param {ListedGame[]} games */
function drawTables(games) {
  // A table may have gone on to another game since the list was made.
  const table = `/#${page.game?.fragment.split(".")[0]}`;
  const others = games.filter(({ game, path }) => game !== page.game?.game && path !== table);
  element("tables").hidden = others.length === 0;
  const row = (/** @type {ListedGame} */ { path, title, note, isAwaited, puzzle }) => {
    const item = make("li");
    const link = item.appendChild(make("a"));
    link.href = path;
    link.append(thumbnail(puzzle), make("strong", title), make("span", note, "note"));
    if (isAwaited) link.append(make("mark", setup.words.yourTurn));
    return item;
  };
  element("games").replaceChildren(...others.map(row));
}
