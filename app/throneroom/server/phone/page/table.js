// The table as every part of the page reads it.

import { Composer } from "./composer.js";
import { CONTROL } from "./constants.js";
import { button, fill, part } from "./dom.js";
import { changing } from "./presses.js";
import { withRealDice } from "./real_dice.js";

const REFUSAL_MS = 6000;

export class Table {
  #refusalTimer = 0;
  /** Control enters each die and draw from the real table. */
  realDice = false;
  /** When this phone last made a move, on the page's clock. */
  movedAt = -Infinity;

  /**
   * @param {import("./link.js").HostLink} link
   * @param {Welcome} welcome
   * @param {{redraw: () => void, openRule: (id: string) => void, showPlace: (id: string) => void,
   *   takeSeat: () => void}} page
   */
  constructor(link, welcome, page) {
    this.link = link;
    this.welcome = welcome;
    this.page = page;
    this.art = link.art;
    /** @type {Composer} */
    this.composer = new Composer(this);
    // Touches pass through a message, which then gets out of their way.
    part("table").onpointerdown = ({ clientX: x, clientY: y, target }) => {
      const note = part("refusal");
      const { left, right, top, bottom } = note.getBoundingClientRect();
      const under = left < x && x < right && top < y && y < bottom;
      if (under && !note.contains(/** @type {Node} */ (target))) this.tell("");
    };
    part("refusal").onclick = ({ target }) => {
      if (!(target instanceof Element && target.closest(".term, .rule-link"))) this.tell("");
    };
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
    return this.parts.me.looking_as ?? this.parts.me.seats?.at(-1) ?? "";
  }

  get prompts() {
    const playing = this.running || (this.isControl && this.parts.room.started);
    return (this.parts.private.prompts ?? []).filter(({ anytime }) => playing || anytime);
  }

  /** The prompts that wait for this seat. */
  get asked() {
    return this.prompts.filter(({ awaited, seat }) => awaited && seat === this.mine);
  }

  get isControl() {
    return Boolean(this.parts.me.seats?.includes(CONTROL));
  }

  /** Milliseconds to the end of a break, or else to this viewer's deadline. Only Control overruns. */
  get timeLeft() {
    const { room, private: own } = this.parts;
    if (room.interval) return room.interval.ends - this.link.wallNow();
    if (own.deadline === undefined) return undefined;
    const left = own.deadline - this.link.now();
    return room.control ? left : Math.max(0, left);
  }

  /** @returns {Prompt | undefined} */
  get sandTimer() {
    return this.prompts.find(({ id }) => id === this.parts.private.sand_timer);
  }

  /** `Wolf (Ben)`. @param {string} id */
  who(id) {
    const name = this.parts.room.seats[id]?.name;
    return this.seat(id).name + (name ? ` (${name})` : "");
  }

  /** A seat as the game now shows it. @param {string} id */
  seat(id) {
    const { seats, spare_seats = [] } = this.welcome;
    const fixed = [...seats, ...spare_seats].find((seat) => seat.id === id);
    const card = this.view.seats?.[id];
    return {
      id,
      name: card?.name ?? fixed?.name ?? "Control",
      colour: card?.colour ?? fixed?.colour ?? "#e2b85c",
      emblem: card?.emblem ?? fixed?.emblem ?? "",
      team: fixed?.team,
    };
  }

  /** Send a command, and say so if it is refused. @param {Command} command */
  async send(command) {
    if (command.do === "act" || command.do === "undo") this.movedAt = performance.now();
    const reply = await (this.realDice && (command.do === "act" || command.do === "moveon")
      ? withRealDice(this.link, command)
      : this.link.do(command));
    if (reply.refusal) this.tell(reply.refusal, reply.rule);
    return reply;
  }

  /**
   * A message such as a refusal. It passes, unless it is `lasting`: that waits for the next move.
   * @param {string} text @param {string} [rule] @param {"" | "plain" | "lasting"} tone
   */
  tell(text, rule, tone = "") {
    const note = part("refusal");
    clearTimeout(this.#refusalTimer);
    if (!text && note.hidden) return;
    changing(() => {
      fill(note, text, this.ruleLink(rule));
      note.style.color = tone === "plain" ? "inherit" : "";
      note.hidden = !text;
    });
    if (text && tone !== "lasting")
      this.#refusalTimer = setTimeout(() => changing(() => this.tell(""), true), REFUSAL_MS);
  }

  /** @param {string} [rule] */
  ruleLink(rule) {
    return rule ? button("rule-link", () => this.page.openRule(rule), rule) : null;
  }
}
