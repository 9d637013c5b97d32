// Control on the floor: search, the clocks and the queue.

import { clockFace } from "./banner.js";
import { box, button, el, fill, matches, part, refill } from "./dom.js";
import { CONTROL } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

const MOST_FOUND = 30;
const MOST_NAMED = 6;

export class Desk {
  #list = box("stack");

  /** @param {Table} table @param {() => void} toBoard */
  constructor(table, toBoard) {
    this.table = table;
    this.toBoard = toBoard;
    this.field = el("input", {
      type: "search",
      ariaLabel: "Find",
      placeholder: "Find a seat, place, piece or action",
    });
    this.field.oninput = () => this.show();
    fill(part("desk"), box("stack", this.field, this.#list));
  }

  show() {
    const { parts, composer } = this.table;
    const typed = this.field.value.trim();
    if (typed) {
      const found = this.#entries()
        .filter(([name]) => matches(name, typed))
        .slice(0, MOST_FOUND);
      refill(this.#list, found, () => [
        ...found.map(([name, what, use]) =>
          button("", () => this.#use(use), name, el("small", {}, what)),
        ),
        !found.length && el("small", {}, "Nothing has that name."),
      ]);
      return;
    }
    const { clocks = [], queue = [], inbox = [], cue } = parts.desk ?? {};
    const { paused, started } = parts.room;
    const send = (/** @type {object} */ command) => () => this.table.send(command);
    refill(this.#list, [clocks, queue, inbox, cue, paused, started, composer.offers], () => [
      box(
        "keys",
        started
          ? button(
              paused ? "main" : "",
              send({ do: "pause", paused: !paused }),
              paused ? "Resume the clock" : "Pause all",
            )
          : button(
              "main",
              () => confirm("Start the game?") && send({ do: "start" })(),
              "Start the game",
            ),
        cue &&
          button(
            "",
            send({ do: "cue", cue: cue.id }),
            "Next on the projector",
            el("small", {}, cue.label),
          ),
      ),
      ...clocks.filter(({ aside }) => !aside).map((each) => this.#business(each, false)),
      el("h2", {}, "Queue"),
      !queue.length && !inbox.length && el("small", {}, "Nothing waits for Control."),
      ...queue.map((each) => this.#business(each, true)),
      ...inbox.map(({ id, seat, text }) =>
        box(
          "business",
          el("b", {}, `From ${this.table.who(seat)}`),
          el("p", { dir: "auto" }, text),
          box(
            "keys",
            button("main", () => this.#whisper(seat), "Reply"),
            button("", send({ do: "dismiss", message: id }), "Done"),
          ),
        ),
      ),
      ...clocks.filter(({ aside }) => aside).map((each) => this.#business(each, false)),
    ]);
    this.tick();
  }

  tick() {
    for (const clock of this.#list.querySelectorAll("time"))
      clock.textContent = clockFace(Number(clock.dataset.deadline) - this.table.link.now());
  }

  /** @param {Business} business @param {boolean} judged */
  #business(business, judged) {
    const { table } = this;
    const { frame, title, venue = "", text, deadline, claimed_by } = business;
    const key = (/** @type {string} */ words, /** @type {object} */ command) =>
      button("", () => table.send({ frame, ...command }), words);
    const clock = deadline !== undefined && el("time");
    if (clock) clock.dataset.deadline = `${deadline}`;
    const awaited = (business.waiting_for ?? []).filter((seat) => seat !== CONTROL);
    const whom =
      awaited.length > MOST_NAMED
        ? `${awaited.length} players`
        : awaited.map((s) => table.who(s)).join(", ");
    const offers = table.composer.offers.filter(
      ({ seat, prompt, offer }) =>
        seat === CONTROL && prompt === business.prompt && offer.listed !== false,
    );
    return box(
      "business",
      box(
        "row",
        el("b", { className: "grow" }, title.includes(venue) ? title : `${venue}: ${title}`),
        clock,
      ),
      text && el("p", {}, text),
      judged && el("small", {}, `Default: ${business.default}`),
      claimed_by && el("small", { className: "good" }, `${claimed_by} has this.`),
      whom && el("small", {}, `Yet to act: ${whom}`),
      box(
        "keys",
        ...offers.map((draft) =>
          button(
            draft.offer.main ? "main" : "",
            () => table.composer.begin(draft),
            draft.offer.label,
          ),
        ),
        judged && key(claimed_by ? "Put back" : "Claim", { do: "takeup", mine: !claimed_by }),
        clock && key("+1 min", { do: "extend", seconds: 60 }),
        !judged && business.default && key("Advance", { do: "moveon" }),
      ),
    );
  }

  /** A name, what choosing it does, and the deed. @returns {[string, string, () => unknown][]} */
  #entries() {
    const { table } = this;
    const { places } = table.welcome.scenery;
    /** @type {[string, string, () => unknown][]} */
    const entries = [];
    for (const seat of Object.keys(table.parts.room.seats)) {
      const parked = !table.status.parked?.includes(seat);
      entries.push(
        [
          table.who(seat),
          "Act for them",
          () => table.link.ask("look", { seat }).then(this.toBoard),
        ],
        [table.who(seat), "Whisper", () => this.#whisper(seat)],
        [
          table.who(seat),
          parked ? "Park the seat" : "Bring the seat back",
          () => table.send({ do: "park", seat, parked }),
        ],
      );
    }
    for (const { id, name } of Object.values(places))
      entries.push([name, "Show on the map", () => table.page.showPlace(id)]);
    for (const draft of table.composer.offers)
      if (draft.offer.listed !== false)
        entries.push([
          draft.offer.label,
          `As ${table.seat(draft.seat).name}`,
          () => table.composer.begin(draft),
        ]);
    for (const { tip, place } of Object.values(table.view.tokens ?? {}))
      if (tip)
        entries.push([
          tip.split("\n")[0],
          `At ${places[place].name}`,
          () => table.page.showPlace(place),
        ]);
    return entries;
  }

  /** @param {() => unknown} use */
  #use(use) {
    this.field.value = "";
    this.field.blur();
    use();
    this.show();
  }

  /** @param {string} to */
  #whisper(to) {
    const text = prompt(`Whisper to ${this.table.who(to)}`);
    if (text) this.table.send({ do: "whisper", to, text });
  }
}
