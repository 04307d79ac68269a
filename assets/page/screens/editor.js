// One board: its start, its finish, pegs of one's own, its figures, or a random puzzle.

/** @import { BoardName, Grade, Links } from "../protocol.js" */

import { Board } from "../board/board.js";
import { allHoles, beginDraft, changeBoard, draft, dropKeptDraft, edit, setMode, tapHole } from "../board/draft.js";
import { onTap } from "../board/input.js";
import { tileLink } from "../board/thumbnail.js";
import { beginChoosing, choose, isForTable, openPuzzle } from "../core/choosing.js";
import { button, element, find, make, setText } from "../core/dom.js";
import { warn } from "../core/notices.js";
import { enqueue } from "../core/queue.js";
import { listenToSending, showSending } from "../core/sending.js";
import { beginSession } from "../core/session.js";
import { beginShell, reveal } from "../core/shell.js";
import { page, until, watch } from "../core/store.js";
import { setup } from "../setup.js";

const board = new Board(element("board"));
const modes = [...element("modes").querySelectorAll("button")];
const boardPicker = find("board-name", HTMLSelectElement);

function drawEditor() {
  const { puzzle, mode, links, judgement } = draft();
  board.show(puzzle);
  const isWorking = page.queue.length > 0 && page.question === null;
  setText("status", isWorking || !judgement ? setup.words.checking : judgement.text);
  element("status").classList.toggle("is-solvable", !isWorking && judgement?.isSolvable === true);
  setText("start", judgement?.isLost ? setup.words.playAnyway : setup.words.play);
  for (const each of modes) each.setAttribute("aria-pressed", String(each.value === mode));
  boardPicker.value = puzzle.board;
  element("figures").hidden = puzzle.board !== setup.content.tiles[0].puzzle.board;
  for (const paper of ["a4", "letter"]) find(`kit-${paper}`, HTMLAnchorElement).href = `${links?.kit}/${paper}`;
  element("kit").inert = !links;
}

/**
 * Does something with the draft's links, once the server has given them or has said why there are none.
 * @param {(links: Links) => ReturnType<import("../types.js").Deed>} use
 */
const withLinks = (use) =>
  enqueue(async () => {
    await until(() => draft().links ?? draft().judgement);
    const { links, judgement } = draft();
    return links ? use(links) : warn(judgement?.text ?? "");
  });

function listenToEditor() {
  onTap(board, tapHole);
  for (const each of modes) each.onclick = () => setMode(each.value);
  button("clear").onclick = () => edit({ pegs: [], finish: null }, "pegs");
  button("fill").onclick = () => edit({ pegs: allHoles() }, "pegs");
  button("sendPuzzle").onclick = () => withLinks(({ sending }) => showSending(sending));
  button("start").onclick = () =>
    withLinks(({ path }) => {
      dropKeptDraft();
      return openPuzzle(path);
    });
  button("cancel").onclick = () => (document.referrer ? history.back() : location.assign(`/${location.hash}`));
  boardPicker.append(...setup.boards.map(({ label, name }) => new Option(label, name)));
  boardPicker.onchange = () => changeBoard(/** @type {BoardName} */ (boardPicker.value));

  element("tiles").append(...setup.content.tiles.map((figure) => tileLink(figure)));
  for (const { name, label } of setup.content.grades) {
    const grade = /** @type {Grade} */ (name);
    element("grades").appendChild(make("button", label)).onclick = () =>
      enqueue(() => choose({ type: isForTable ? "random" : "findRandom", board: draft().puzzle.board, grade }));
  }
}

beginShell();
listenToSending();
listenToEditor();
watch(drawEditor);
beginDraft();
beginChoosing();
beginSession();
reveal();
