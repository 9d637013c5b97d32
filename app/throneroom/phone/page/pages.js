// The tabs beside the board: the players, the log and the rules.

import { showBlock } from "./blocks.js";
import { box, button, el, fill, part, refill } from "./dom.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {string} id */
export function stats(table, id) {
  const { stats = [], badges = [] } = table.view.seats?.[id] ?? {};
  return box(
    "stats",
    ...stats.map(({ label, value, art, prefix = "" }) =>
      el("span", {}, table.art.icon(art, "", label) ?? (!prefix && label), ` ${prefix}${value}`),
    ),
    ...badges.map(({ text, art, colour }) =>
      el("small", {}, table.art.icon(art, colour), ` ${text}`),
    ),
  );
}

/** @param {Table} table @param {{forget: () => void, claim: (code: string) => void}} phone */
export function showPlayers(table, phone) {
  const { view, status, parts, mine } = table;
  const page = part("players");
  const opened = [...page.querySelectorAll("details")].map((details) => details.open);
  /** @param {string} words @param {string} question @param {() => unknown} act */
  const asking = (words, question, act) => button("", () => confirm(question) && act(), words);
  const lend = () => {
    const code = prompt("The code on the seat card");
    if (code) phone.claim(code);
  };
  const playing = mine && table.running;
  refill(page, [view.seats, view.side, status, parts.room, parts.me, table.prompts], () => [
    box(
      "stack",
      ...table.welcome.seats.map(({ id }, index) => player(table, id, opened[index])),
      ...(view.side ?? []).map((block) => showBlock(table, block)),
      box(
        "keys",
        playing && button("", () => table.send({ do: "pause" }), "Pause"),
        playing &&
          !status.resigned?.includes(mine) &&
          asking("Resign", "Resign? You take no more turns, and cannot win.", () =>
            table.send({ do: "resign", seat: mine }),
          ),
        mine &&
          asking("Leave the seat", "Give your seat up to someone else?", () =>
            table.send({ do: "leave", seat: mine }),
          ),
        button("", lend, "Open a seat by its code"),
        asking(
          mine ? `Forget ${table.seat(mine).name}'s seat` : "Forget this table",
          "Forget it on this phone? A seat stays its player's, and its card opens it again.",
          phone.forget,
        ),
      ),
    ),
  ]);
}

/** @param {Table} table @param {string} id @param {boolean} open */
function player(table, id, open) {
  const { kind, name = "", online } = table.parts.room.seats[id];
  const card = table.view.seats?.[id];
  const who = { open: "open seat", bot: "bot", person: name }[kind];
  const note = card?.out ? " (out)" : online === false && " (offline)";
  const title = el(
    "p",
    {},
    el("b", {}, table.seat(id).name),
    " ",
    el("small", {}, el("bdi", {}, who), note),
  );
  const blocks = [...(card?.details ?? []), ...(table.parts.room.open_hands?.[id]?.blocks ?? [])];
  return el(
    "details",
    { open, className: table.status.waiting_for?.includes(id) ? "awaited" : "" },
    el(
      "summary",
      { className: "row" },
      table.art.chip(table.seat(id)),
      box("grow", title, stats(table, id)),
    ),
    box("stack", ...blocks.map((block) => showBlock(table, block))),
  );
}

export class LogPage {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.lines = box("stack lines");
    const field = el("input", {
      maxLength: 500,
      dir: "auto",
      ariaLabel: "Chat",
      placeholder: "Say something to the table",
    });
    const send = el("button", { type: "submit" }, "Send");
    const form = el("form", { className: "row" }, field, send);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (field.value.trim()) table.send({ do: "chat", text: field.value });
      field.value = "";
    };
    fill(part("log"), this.lines, form);
  }

  show() {
    const { lines, table } = this;
    const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    refill(lines, table.link.log, () =>
      table.link.log.map(({ text, rule, at, to, heading, speaker }) =>
        el(
          "p",
          { className: speaker ? "chat" : heading ? "heading" : to ? "private" : "" },
          speaker && el("b", {}, el("bdi", {}, speaker), ": "),
          el("bdi", { onclick: () => void (at && table.page.showPlace(at)) }, text),
          table.ruleLink(rule),
        ),
      ),
    );
    if (atEnd) lines.scrollTop = lines.scrollHeight;
  }
}

export class RulesPage {
  /** @param {Welcome} welcome */
  constructor(welcome) {
    this.welcome = welcome;
    this.list = box("stack");
    this.field = el("input", {
      type: "search",
      ariaLabel: "Search the rules",
      placeholder: "Search the rules",
    });
    this.field.oninput = () => this.find(this.field.value);
    fill(part("rules"), box("stack", this.field, this.list, el("small", {}, welcome.credit)));
    this.find("");
  }

  /** A rule's id finds just that rule. @param {string} typed */
  find(typed) {
    this.field.value = typed;
    const { rules } = this.welcome;
    const words = typed.toLowerCase().split(" ");
    const exact = rules.filter(({ id }) => id === typed);
    const found = exact.length
      ? exact
      : rules.filter(({ id, title, text }) =>
          words.every((word) => `${id} ${title} ${text}`.toLowerCase().includes(word)),
        );
    fill(
      this.list,
      ...found.flatMap(({ id, chapter, title, text }, n) => [
        chapter !== found[n - 1]?.chapter && el("h2", {}, chapter),
        el("p", {}, el("b", {}, title), " ", el("small", {}, id), el("br"), text),
      ]),
      !found.length && el("small", {}, "No rule has those words."),
    );
  }
}
