// The WebSocket to the server, which comes back by itself.

/** @import { Answer, Message, Records, Request, State } from "./types.js" */
import setup from "./setup.js";

/** In milliseconds. The server says something at least every 20 seconds. */
const DEAD_AFTER = 50_000;
const ANSWERED_WITHIN = 15_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(records: Records) => void} records
 * @property {(text: string) => void} shutOut
 * @property {(text: string) => void} offline
 */

export class Connection {
  /** Which game to ask for. */
  fragment = "";
  /** Whether the state on show is the server's latest. */
  isLive = false;
  #hasCookie = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** The server answers in order. @type {((answer: Answer) => void)[]} */
  #awaitingAnswer = [];
  /** @type {(() => void)[]} */
  #awaitingState = [];
  /** @type {Promise<void> | null} */
  #cookie = null;
  #retry = FIRST_RETRY;
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("offline", () => this.#socket && this.#lose(setup.words.offline));
  }

  open() {
    this.#close(setup.words.offline);
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/socket?lang=${document.documentElement.lang}`,
    );
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ fragment: this.fragment }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose(setup.words.offline);
    this.#expectWithin(ANSWERED_WITHIN);
  }

  /** Gets the cookie, or has it last longer. Only a socket that is opened afterwards has it. */
  async keepCookie() {
    await fetch("/session", { method: "POST" }).catch(() => null);
  }

  /**
   * Nothing is sent twice. If no answer comes, the next state shows whether it was done.
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  async ask(request) {
    if (this.isLive && !this.#hasCookie) this.#cookie ??= this.#reopenWithCookie();
    await this.#cookie;
    this.#cookie = null;
    if (!this.isLive) return { type: "refusal", text: setup.words.offline };
    this.#socket?.send(JSON.stringify(request));
    this.#expectWithin(ANSWERED_WITHIN);
    return new Promise((resolve) => this.#awaitingAnswer.push(resolve));
  }

  async #reopenWithCookie() {
    await this.keepCookie();
    this.open();
    await this.nextState();
  }

  /** It also ends if the connection does. */
  nextState() {
    return new Promise((resolve) => this.#awaitingState.push(() => resolve(null)));
  }

  /** @param {Message} message */
  #receive(message) {
    this.#expectWithin(DEAD_AFTER);
    switch (message.type) {
      case "alive":
        return;
      case "state":
        this.isLive = true;
        this.#retry = FIRST_RETRY;
        this.#hasCookie = message.hasCookie;
        this.fragment = message.fragment;
        this.#listener.state(message);
        return this.#awaitingState.splice(0).forEach((resume) => resume());
      case "records":
        return this.#listener.records(message);
      case "shutOut":
        this.#close(message.text);
        return this.#listener.shutOut(message.text);
      default: {
        const answer = this.#awaitingAnswer.shift();
        // A refusal that nobody asked for is the server's last word.
        if (!answer && message.type === "refusal") this.#lose(message.text);
        answer?.(message);
      }
    }
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(setup.words.offline), milliseconds);
  }

  /** @param {string} why */
  #lose(why) {
    this.#close(why);
    this.#listener.offline(why);
    // At random, so that a restarted server is not met by every page at once.
    this.#timer = setTimeout(() => this.open(), this.#retry * (0.5 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }

  /** @param {string} text Why what is unanswered stays so. */
  #close(text) {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.isLive = false;
    this.#awaitingAnswer.splice(0).forEach((answer) => answer({ type: "refusal", text }));
    this.#awaitingState.splice(0).forEach((resume) => resume());
  }
}
