// The boards as pictures.

import { tileLink } from "../board/thumbnail.js";
import { beginChoosing } from "../core/choosing.js";
import { element } from "../core/dom.js";
import { beginSession } from "../core/session.js";
import { beginShell, reveal } from "../core/shell.js";
import { setup } from "../setup.js";

const links = setup.content.tiles.map((tile) => tileLink(tile, false));
// The last leads to the editor, which opens on the puzzle in play.
const toEditor = links[links.length - 1];
toEditor.href = sessionStorage.getItem("onepeg-editor") ?? toEditor.href;
element("tiles").replaceChildren(...links);

beginShell();
beginChoosing();
beginSession();
reveal();
