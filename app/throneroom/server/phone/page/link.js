// The line to the host. It mends itself, and resends whatever was not answered.

import { Art } from "./art.js";
import { LOG_LINES, PARTS, VERSION } from "./constants.js";
import { backOff, download } from "./downloads.js";
import { awaitTable } from "./presses.js";
import { Teller } from "./teller.js";

const PING_MS = 1000;
/** After so long a silence the player is warned, though the line may yet come back. */
const SILENCE_MS = 3500;
/** A page cannot see a message on its way, so these double each time that they run out. */
const OPENING_MS = 4000;
const PATIENCE_MS = 8000;
const MOST_DOUBLINGS = 3;

/** @typedef {{code: string, name: string, tokens: string[]}} Ticket */

/** @template T @typedef {Omit<Extract<ClientRequest, {type: T}>, "type" | "id">} Fields */

// randomUUID is missing on plain http.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (n) =>
    n.toString(16).padStart(2, "0"),
  ).join("");

/** The value itself is left as it was, since it may be on show. @param {unknown} value @param {Edit[]} patch @returns {unknown} */
function patched(value, patch) {
  /** @type {Record<string, unknown>} */
  const root = { "": value };
  const copies = new Set();
  /** @param {typeof root} node @param {string} step */
  const copied = (node, step) => {
    const child = /** @type {typeof root} */ (node[step]);
    if (!copies.has(child)) node[step] = Array.isArray(child) ? [...child] : { ...child };
    copies.add(node[step]);
    return /** @type {typeof root} */ (node[step]);
  };
  for (const edit of patch) {
    const steps = edit.path.split("/").map((s) => s.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = steps.pop() ?? "";
    const parent = steps.reduce(copied, root);
    if (Array.isArray(parent) && edit.op === "add") parent.splice(Number(last), 0, edit.value);
    else if (Array.isArray(parent) && edit.op === "remove") parent.splice(Number(last), 1);
    else if (edit.op === "remove") delete parent[last];
    else parent[last] = edit.value;
  }
  return root[""];
}

export class HostLink {
  /** @type {Welcome | undefined} */ welcome;
  /** @type {Parts | undefined} */ parts;
  /** @type {Line[]} */ log = [];
  up = false;
  /** Why the host has put this phone off for the present, if it has. */
  putOff = "";
  /** The seat that Control is acting for, which the host forgets with the connection. */
  #looking = "";
  /** Requests in flight until which the frames are of the wrong seat. */
  #unsettled = 0;
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {Record<string, unknown>} */ #raw = {};
  /** @type {Map<string, {type: string, text: string, resolve: (reply: Reply) => void}>} */ #unanswered =
    new Map();
  /** As the host has it, which is ahead of `log` while moments are told. @type {Line[]} */
  #wholeLog = [];
  #linesKept = /** @type {number} */ (LOG_LINES);
  teller = new Teller({
    show: ({ parts, log, news }) => {
      Object.assign(this, { parts, log });
      this.tell.changed(news);
    },
    seen: (telling) => this.ask("seen", { telling }),
  });
  /** The last welcome as it came, and the fetching of what it left out. @type {{text: string, fetching: Promise<void>, done?: boolean} | undefined} */
  #greeted;
  /** What has come since a welcome whose scenery has not. @type {HostMessage[] | undefined} */
  #held;
  /** @type {Art | undefined} */ #art;
  #heardAt = 0;
  #giveUpAt = 0;
  /** Since the last frame. */
  #failures = 0;
  #timeouts = 0;
  /** It is down only for want of a word, on a socket that is still open. */
  #silent = false;
  #clock = { game: 0, wall: 0, ours: 0, held: 0 };
  #stop = new AbortController();

  /**
   * @param {Ticket} ticket
   * @param {{changed: (news: Line[]) => void, turnedAway: (reason: string) => void}} tell
   */
  constructor(ticket, tell) {
    this.ticket = ticket;
    this.tell = tell;
    const { signal } = this.#stop;
    const pinging = setInterval(() => this.#watch(), PING_MS / 2);
    signal.addEventListener("abort", () => clearInterval(pinging));
    // After a sleep the old socket may look open and be dead, so we do not wait to find out.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    window.addEventListener("online", () => this.#wake(), { signal });
    window.addEventListener("offline", () => this.#drop(), { signal });
    this.#connect();
  }

  /** @template {ClientRequest["type"]} T @param {T} type @param {Fields<T>} fields @returns {Promise<Reply>} */
  ask(type, fields, id = newId()) {
    if ("command" in fields && /** @type {Command} */ (fields.command).do === "act")
      this.teller.catchUp();
    const text = JSON.stringify({ type, id, ...fields });
    return new Promise((resolve) => {
      this.#unanswered.set(id, { type, text, resolve });
      this.#showWaiting();
      this.#send(text);
    });
  }

  /** @param {Command} command */
  do(command) {
    return this.ask("do", { command });
  }

  /** Ask, and have nothing drawn until it is answered. @template {ClientRequest["type"]} T @param {T} type @param {Fields<T>} fields @param {(reply: Reply) => void} [then] */
  async settle(type, fields, then) {
    this.#unsettled++;
    const reply = await this.ask(type, fields);
    this.#unsettled--;
    then?.(reply);
    if (!this.#stop.signal.aborted) this.tell.changed([]);
  }

  /** The pictures of the game in `welcome`. */
  get art() {
    return /** @type {Art} */ (this.#art);
  }

  get unsettled() {
    return this.#unsettled > 0;
  }

  /** Whether the log may have lines from before those that are here. */
  get logIsCut() {
    return this.log.length >= this.#linesKept;
  }

  /** Fetch as much of the log again. Frames come in order with the reply, so no line is lost. */
  async reachBack() {
    const most = 2 * this.#linesKept;
    const { lines, refusal } = await this.ask("earlier", { most });
    if (!lines) return refusal;
    [this.#wholeLog, this.#linesKept] = [lines, most];
    const parts = /** @type {Parts} */ (/** @type {unknown} */ ({ ...this.#raw }));
    this.teller.receive({ parts, log: lines, news: [] }, false);
  }

  /** @param {string} seat */
  look(seat) {
    this.#looking = seat;
    return this.ask("look", { seat });
  }

  /** The game clock, from the host's last word and never from this phone's date. */
  now() {
    const room = this.parts?.room;
    const running = this.up && room?.started && !room.paused && !room.calling_back;
    const { game, ours, held } = this.#clock;
    return game + (running ? (room.speed ?? 1) * Math.max(0, performance.now() - ours - held) : 0);
  }

  /** The clock that times a break. */
  wallNow() {
    return this.#clock.wall + performance.now() - this.#clock.ours;
  }

  close() {
    this.#stop.abort();
    this.teller.forget();
    this.#hangUp();
    this.#unanswered.clear();
    this.#showWaiting();
  }

  #showWaiting() {
    awaitTable([...this.#unanswered.values()].some(({ type }) => type === "do" || type === "look"));
  }

  #wake() {
    this.#failures = this.#timeouts = 0;
    this.#connect();
  }

  /** @param {number} milliseconds */
  #allow(milliseconds) {
    this.#heardAt = performance.now();
    this.#giveUpAt = this.#heardAt + milliseconds * 2 ** Math.min(this.#timeouts, MOST_DOUBLINGS);
  }

  #connect() {
    this.#hangUp();
    if (this.#stop.signal.aborted) return;
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.#socket = socket;
    this.#allow(OPENING_MS);
    socket.onopen = () => {
      this.#allow(PATIENCE_MS);
      const unanswered = [...this.#unanswered.values()];
      const hello = { type: "hello", version: VERSION, phone: true, fetches: true };
      this.#send(JSON.stringify({ ...hello, ...this.ticket }));
      if (this.#looking) this.settle("look", { seat: this.#looking });
      for (const { text } of unanswered) this.#send(text);
    };
    socket.onmessage = (event) => {
      this.#allow(PATIENCE_MS);
      if (this.#silent) this.#goSilent(false);
      this.#receive(JSON.parse(event.data));
    };
    socket.onclose = () => this.#drop();
  }

  #hangUp() {
    this.#held = undefined;
    this.#silent = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #drop(wait = backOff(this.#failures++), putOff = "") {
    this.#hangUp();
    this.teller.forget();
    Object.assign(this, { up: false, putOff });
    this.#giveUpAt = performance.now() + wait;
    this.tell.changed([]);
  }

  #watch() {
    const now = performance.now();
    if (now >= this.#giveUpAt) {
      if (!this.#socket) return this.#connect();
      this.#timeouts++;
      return this.#drop();
    }
    if (this.up && now - this.#heardAt > SILENCE_MS) this.#goSilent(true);
    // The host hangs up on a silent phone, and its own ping may be stuck behind a long message.
    if (now - this.#heardAt > PING_MS) this.#send('{"type":"ping","id":""}');
  }

  /** @param {boolean} silent */
  #goSilent(silent) {
    this.#silent = silent;
    this.up = !silent;
    this.tell.changed([]);
  }

  /** The same game keeps the same `welcome`, so a reconnection fetches and redraws nothing. @param {Welcome} short */
  async #greet(short) {
    const text = JSON.stringify(short);
    if (this.#greeted?.text !== text) this.#greeted = { text, fetching: this.#fetch(short, text) };
    if (this.#greeted.done) return;
    /** @type {HostMessage[]} */
    const held = [];
    this.#held = held;
    await this.#greeted.fetching;
    if (this.#held !== held) return;
    this.#held = undefined;
    if (this.#greeted) for (const message of held) this.#receive(message);
    else this.#drop();
  }

  /** It outlasts any socket that fails meanwhile. @param {Welcome} short @param {string} text */
  async #fetch(short, text) {
    const file = await download(short.fetch ?? "");
    if (this.#greeted?.text !== text) return;
    if (!file) {
      this.#greeted = undefined;
      return;
    }
    const { scenery, rules, terms, ...pictures } = /** @type {Fetched} */ (JSON.parse(file));
    if (short.fetch !== this.welcome?.fetch) this.#art = new Art(pictures);
    this.welcome = { ...short, scenery, rules, terms };
    this.#greeted.done = true;
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** @param {HostMessage} message */
  #receive(message) {
    if (this.#held) this.#held.push(message);
    else if (message.type === "welcome") {
      this.#raw = {};
      this.#greet(message);
    } else if (message.type === "frame") {
      for (const name of PARTS) this.#raw[name] = patched(this.#raw[name], message[name] ?? []);
      const parts = /** @type {Parts} */ (/** @type {unknown} */ ({ ...this.#raw }));
      const lines = message.lines ?? [];
      const { now: game, hall_now: wall = 0, held = 0, new_log: afresh = false, telling } = message;
      if (afresh) this.#linesKept = LOG_LINES;
      this.#wholeLog = afresh ? lines : [...this.#wholeLog, ...lines].slice(-this.#linesKept);
      this.#clock = { game, wall, held, ours: performance.now() };
      this.up = true;
      this.#failures = this.#timeouts = 0;
      const news = afresh ? [] : lines;
      this.teller.receive({ parts, log: this.#wholeLog, news, telling }, afresh);
    } else if (message.type === "reply") {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
      this.#showWaiting();
    } else if (message.retry) {
      this.#drop(message.retry * 1000, message.reason);
    } else {
      this.close();
      this.tell.turnedAway(message.reason);
    }
  }
}
