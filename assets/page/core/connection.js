// The WebSocket to the server, which comes back by itself.

/** @import { Hello, Message, Request } from "../protocol.js" */
/** @import { Answer } from "../types.js" */
import { setup } from "../setup.js";
import { CLEARED, receiveGame } from "./game.js";
import { tell } from "./notices.js";
import { page, until, update } from "./store.js";

/** In milliseconds. The server says something at least every 20 seconds. */
const DEAD_AFTER = 50_000;
const ANSWERED_WITHIN = 15_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;

class Connection {
  /** Which game to ask for. @type {Omit<Hello, "utcOffset">} */
  #wanted = { path: "/", fragment: "", game: null };
  /** @type {WebSocket | null} */
  #socket = null;
  /** The server answers in order. @type {((answer: Answer) => void)[]} */
  #unanswered = [];
  /** @type {Promise<void> | null} */
  #gettingCookie = null;
  #retry = FIRST_RETRY;
  #timer = 0;

  open(wanted = this.#wanted) {
    this.#close();
    this.#wanted = wanted;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?lang=${setup.language}`);
    this.#socket = socket;
    socket.onclose = () => this.#explainRefusal();
    socket.onopen = () => {
      socket.onclose = () => this.lose(setup.words.offline);
      socket.send(JSON.stringify({ ...wanted, utcOffset: -new Date().getTimezoneOffset() }));
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#expectWithin(ANSWERED_WITHIN);
    update({ link: "opening" });
  }

  /** A socket that has slept can seem open when it is not, so it is opened anew. */
  check() {
    if (page.link === "live" || page.link === "lost") this.open();
  }

  /** @param {string} trouble */
  lose(trouble) {
    this.#close();
    // At random, so that a restarted server is not met by every page at once.
    this.#timer = setTimeout(() => this.open(), this.#retry * (0.5 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
    update({ link: "lost", trouble });
  }

  /**
   * Waits until a request can be sent, or the visitor is shut out.
   * @param {boolean} needsCookie
   */
  async ready(needsCookie) {
    await settled();
    if (needsCookie && page.game?.hasCookie === false) {
      await (this.#gettingCookie ??= this.#reopenWithCookie());
      this.#gettingCookie = null;
    }
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  async send(request) {
    if (page.link !== "live") return { type: "lost" };
    this.#socket?.send(JSON.stringify(request));
    this.#expectWithin(ANSWERED_WITHIN);
    return new Promise((resolve) => this.#unanswered.push(resolve));
  }

  /** Only a socket that is opened afterwards has the cookie. */
  async #reopenWithCookie() {
    while (!(await keepCookie())) {
      this.lose(setup.words.offline);
      await settled();
    }
    this.open();
    await settled();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#expectWithin(DEAD_AFTER);
    switch (message.type) {
      case "alive":
        return;
      case "state":
        this.#retry = FIRST_RETRY;
        this.#wanted = { path: message.path, fragment: message.fragment, game: message.game };
        return receiveGame(message);
      case "records":
        return update({ records: message });
      case "shutOut":
        return this.#shutOut(message);
      default: {
        const resolve = this.#unanswered.shift();
        // A refusal that nobody asked for is the server's last word.
        if (!resolve && message.type === "refusal") this.lose(message.text);
        resolve?.(message);
      }
    }
  }

  /** @param {Extract<Message, { type: "shutOut" }>} message */
  #shutOut({ text, instead }) {
    this.#close();
    update({ ...CLEARED, game: null, sending: null });
    if (instead === null) return update({ link: "shutOut", trouble: text });
    this.open({ path: "/", fragment: instead, game: null });
    tell({ text, isWarning: false, scrolls: true });
  }

  /** A browser does not say why a socket was refused, but the server does if it is asked. */
  async #explainRefusal() {
    this.lose(page.trouble || setup.words.offline);
    const response = await fetch("/socket", { method: "POST" }).catch(() => null);
    const trouble = (await reasonIn(response)) ?? setup.words.offline;
    if (page.trouble && page.link !== "shutOut") update({ trouble });
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.lose(setup.words.offline), milliseconds);
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    for (const resolve of this.#unanswered.splice(0)) resolve({ type: "lost" });
  }
}

export const connection = new Connection();

export const settled = () => until(() => page.link === "live" || page.link === "shutOut");

/** Gets the cookie, or has it last longer. It says whether the server was reached. */
export async function keepCookie() {
  const signal = AbortSignal.timeout(ANSWERED_WITHIN);
  const response = await fetch("/session", { method: "POST", signal }).catch(() => null);
  return Boolean(response?.ok);
}

/**
 * The server refuses in plain text. A proxy's page of HTML is not for showing.
 * @param {Response | null} response
 */
export async function reasonIn(response) {
  const isRefusal = response?.ok === false && response.headers.get("content-type")?.startsWith("text/plain");
  return isRefusal ? response.text().catch(() => null) : null;
}
