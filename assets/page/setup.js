// What the server has put into the HTML for the scripts. src/web/view/setup.rs makes it.

/** @type {import("./protocol.js").Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
