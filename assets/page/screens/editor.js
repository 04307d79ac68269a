// One board: its start, its finish, pegs of one's own, its figures, or a random puzzle.

/** @import { Grade, Links, Shape } from "../protocol.js" */

import { Board } from "../board/board.js";
import { beginDraft, changeBoard, clearDraft, draft, dropKeptDraft, edit, setMode, tapSpot } from "../board/draft.js";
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
  const sheet = /** @type {Shape} */ (setup.content.sheet);
  board.show({
    ...puzzle,
    ...(puzzle.board === "custom" ? { board: sheet, cut: puzzle.holes } : { board: puzzle.board }),
  });
  modes[0].hidden = puzzle.board !== "custom";
  modes[1].hidden = puzzle.board === "custom";
  const isWorking = page.queue.length > 0 && page.question === null;
  setText("how-to", modes.find((each) => each.value === mode)?.title ?? "");
  setText("standing", isWorking || !judgement ? setup.words.checking : judgement.text);
  element("standing").classList.toggle("is-solvable", !isWorking && judgement?.isSolvable === true);
  setText("start", judgement?.isLost ? setup.words.playAnyway : setup.words.play);
  for (const each of modes) each.setAttribute("aria-pressed", String(each.value === mode));
  boardPicker.value = puzzle.board;
  element("figures").hidden = puzzle.board !== setup.content.tiles[0].puzzle.board;
  for (const paper of ["a4", "letter"])
    find(`kit-${paper}`, HTMLAnchorElement).href = links ? `${links.kit}/${paper}` : "";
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
  onTap(board, tapSpot);
  for (const each of modes) each.onclick = () => setMode(each.value);
  button("clear").onclick = clearDraft;
  button("fill").onclick = () => edit({ pegs: draft().puzzle.holes }, "pegs");
  button("sendPuzzle").onclick = () => withLinks(({ sending }) => showSending(sending));
  button("start").onclick = () =>
    withLinks(({ path }) => {
      dropKeptDraft();
      return openPuzzle(path);
    });
  button("cancel").onclick = () => (document.referrer ? history.back() : location.assign(`/${location.hash}`));
  const { presets } = setup.content;
  boardPicker.append(...presets.map(({ label, sketch }) => new Option(label, sketch.board)));
  boardPicker.onchange = () => changeBoard(presets[boardPicker.selectedIndex].sketch);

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
