// The table as every part of the page reads it.

import { Art } from "./art.js";
import { Composer } from "./composer.js";
import { button, fill, part } from "./dom.js";

const REFUSAL_MS = 6000;

export class Table {
  #refusalTimer = 0;

  /**
   * @param {import("./link.js").Link} link
   * @param {Welcome} welcome
   * @param {{redraw: () => void, openRule: (id: string) => void, showPlace: (id: string) => void}} page
   */
  constructor(link, welcome, page) {
    this.link = link;
    this.welcome = welcome;
    this.page = page;
    this.art = new Art(welcome.scenery.art ?? {});
    /** @type {Composer} */
    this.composer = new Composer(this);
  }

  get parts() {
    return /** @type {Parts} */ (this.link.parts);
  }

  get view() {
    return this.parts.common.view;
  }

  get status() {
    return this.parts.common.status;
  }

  get running() {
    return Boolean(this.parts.room.started && !this.parts.room.paused && !this.status.result);
  }

  /** The seat that this phone is showing, if it has one. */
  get mine() {
    return this.parts.me.looking_as ?? this.parts.me.seats?.[0] ?? "";
  }

  get prompts() {
    return this.running ? (this.parts.private.prompts ?? []) : [];
  }

  /** A seat as the game now shows it. @param {string} id @returns {Seat} */
  seat(id) {
    const fixed = this.welcome.seats.find((seat) => seat.id === id);
    const card = this.view.seats?.[id];
    return {
      id,
      name: card?.name ?? fixed?.name ?? "Control",
      colour: card?.colour ?? fixed?.colour ?? "#e2b85c",
      emblem: card?.emblem ?? fixed?.emblem ?? "",
    };
  }

  /** Send a command, and say so if it is refused. @param {object} command */
  async send(command) {
    const reply = await this.link.ask("do", { command });
    if (reply.refusal) this.tell(reply.refusal, reply.rule);
    return reply;
  }

  /** A passing message, such as a refusal. @param {string} text @param {string} [rule] */
  tell(text, rule, tone = "") {
    const note = fill(part("refusal"), text, this.ruleLink(rule));
    note.style.color = tone ? "inherit" : "";
    note.hidden = !text;
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => this.tell(""), text ? REFUSAL_MS : 2 ** 30);
  }

  /** @param {string} [rule] */
  ruleLink(rule) {
    return rule ? button("rule-link", () => this.page.openRule(rule), rule) : null;
  }
}
