// The Log tab: what has happened, and the chat.

import { box, button, el, fill, form, part } from "./dom.js";
import { summing } from "./terms.js";

/** @param {Table} table */
function addressees({ isControl, parts }) {
  const special = isControl
    ? ["announce", "Announce on every screen"]
    : ["tellcontrol", "To Control only"];
  return [["chat", "Chat to everyone"], ...(parts.room.control ? [special] : [])];
}

export class LogPage {
  /** @type {Line[] | undefined} */ #shown;
  /** @type {WeakMap<Line, HTMLElement>} */ #rows = new WeakMap();
  #following = true;
  #earlier = button("", () => this.#reachBack(), "Earlier lines");

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.lines = box("stack lines");
    this.lines.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.lines;
      if (clientHeight) this.#following = scrollHeight - scrollTop - clientHeight < 40;
    };
    const field = el("input", {
      maxLength: 500,
      dir: "auto",
      ariaLabel: "Chat",
      placeholder: "Say something",
    });
    const send = el("button", { type: "submit" }, "Send");
    const options = addressees(table).map(([value, words]) => new Option(words, value));
    const to = el("select", { ariaLabel: "Send to", hidden: options.length < 2 }, ...options);
    const say = async () => {
      const text = field.value;
      if (!text.trim()) return;
      /** @type {Command} */
      const command =
        to.value === "tellcontrol"
          ? { do: "tellcontrol", seat: table.mine, text }
          : { do: to.value === "announce" ? "announce" : "chat", text };
      field.value = "";
      this.toEnd();
      if ((await table.send(command)).refusal) field.value ||= text;
    };
    fill(part("log"), this.lines, to, form("row", say, field, send));
  }

  show() {
    const { lines, table } = this;
    const { log, logIsCut } = table.link;
    if (log !== this.#shown) {
      // Whoever has scrolled back keeps their line where it is, whatever comes before or after it.
      const fromEnd = lines.scrollHeight - lines.scrollTop;
      const anchor = [...lines.children].find(
        (row) => row.getBoundingClientRect().bottom > top(lines),
      );
      const was = anchor && top(anchor);
      fill(lines, logIsCut && this.#earlier, ...log.map((line) => this.#row(line)));
      if (anchor?.isConnected && anchor !== this.#earlier)
        lines.scrollTop += top(anchor) - (was ?? 0);
      else lines.scrollTop = lines.scrollHeight - fromEnd;
      this.#shown = log;
    }
    if (this.#following) lines.scrollTop = lines.scrollHeight;
  }

  /** The next showing begins at the latest line. */
  toEnd() {
    this.#following = true;
  }

  async #reachBack() {
    this.#following = false;
    this.#earlier.disabled = true;
    this.table.tell((await this.table.link.reachBack()) ?? "");
    this.#earlier.disabled = false;
  }

  /** @param {Line} line */
  #row(line) {
    const row = this.#rows.get(line) ?? showLine(this.table, line);
    this.#rows.set(line, row);
    return row;
  }
}

/** @param {Element} element */
const top = (element) => element.getBoundingClientRect().top;

/** @param {Table} table @param {Line} line */
function showLine(table, { text, rule, at, to, heading, speaker, sums }) {
  const who = speaker && el("b", {}, el("bdi", {}, speaker), ": ");
  const locate = () => void (at && table.page.showPlace(at));
  const said = summing(sums, el("bdi", { onclick: locate }, text));
  const look = speaker ? "chat" : heading ? "heading" : to ? "private" : "";
  return box(`row ${look}`, el("p", { className: "grow" }, who, said), table.ruleLink(rule));
}
