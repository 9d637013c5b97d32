// Control's console: search, the clocks and the queue.

import { clockFace } from "./banner.js";
import { admitLatecomer, showCode } from "./check_in.js";
import { askFirst, askForWords } from "./dialog.js";
import { box, button, distance, el, fill, matches, part, refill, searchField } from "./dom.js";
import { about, changing } from "./presses.js";
import { answeredLine, businessCard, card, seatState } from "./queue_cards.js";

const MOST_FOUND = 30;
const FREE_SEATING =
  "Anyone with the table's code will be able to take an open role, and read its secrets.";

export class ControlConsole {
  #list = box("stack");
  #room = el("select", { ariaLabel: "Room", hidden: true }, new Option("All rooms", ""));
  /** The clock whose laggards are listed. */
  #opened = -1;
  /** Every seat is listed, in place of the queue. */
  #listing = false;
  /** Who is being found a seat. @type {Knocking | undefined} */ #admitting;

  /** @param {Table} table @param {() => void} toBoard */
  constructor(table, toBoard) {
    this.table = table;
    this.toBoard = toBoard;
    this.field = searchField("Find", "Find a seat, place, piece or action");
    this.field.oninput = () => this.show();
    this.#room.onchange = () => this.show();
    fill(part("desk"), box("stack", this.field, this.#room, this.#list));
  }

  show() {
    const typed = this.field.value.trim();
    const { clocks = [], queue = [] } = this.table.parts.desk ?? {};
    for (const { venue } of [...clocks, ...queue])
      if (venue && ![...this.#room.options].some(({ value }) => value === venue))
        this.#room.add(new Option(venue, venue));
    this.#room.hidden = Boolean(typed) || this.#room.length < 3;
    const knocks = this.table.parts.me.hosting?.knocks ?? [];
    if (!knocks.some(({ id }) => id === this.#admitting?.id)) this.#admitting = undefined;
    changing(() => {
      if (this.#admitting) this.#showSeatsFor(this.#admitting, typed);
      else if (typed) this.#showFound(typed);
      else if (this.#listing) this.#showSeats();
      else this.#showFloor();
    });
  }

  /** Their own role comes first, then those that nobody has. @param {Knocking} knock @param {string} typed */
  #showSeatsFor({ id, name }, typed) {
    const { table } = this;
    const { seats } = table.parts.room;
    const rank = (/** @type {string} */ seat) => {
      const holder = seats[seat].name;
      return holder ? 2 * Number(!matches(holder, name)) : 1;
    };
    const found = Object.keys(seats)
      .filter((seat) => matches(table.who(seat), typed))
      .sort((a, b) => rank(a) - rank(b) || this.#nearer(typed)(a, b));
    /** @param {string} seat */
    const admit = (seat) => {
      const holder = seats[seat].name;
      const loss = holder && holder !== name ? ` ${holder} loses the seat.` : "";
      const question = `Seat ${name} (number ${id}) as ${table.seat(seat).name}? They will see its secrets.${loss}`;
      askFirst(question, "Seat them", () =>
        this.#use(() => table.send({ do: "admit", knock: id, seat })),
      );
    };
    refill(this.#list, [id, found, seats], () => [
      box(
        "row",
        el("b", { className: "grow" }, `Which role is ${name}'s?`),
        button("quiet", () => this.#admit(undefined), "Cancel"),
      ),
      ...found.map((seat) =>
        button("", () => admit(seat), table.who(seat), el("small", {}, seatState(table, seat))),
      ),
    ]);
  }

  /** @param {Knocking | undefined} knock */
  #admit(knock) {
    this.#admitting = knock && { ...knock };
    this.#use(() => {});
  }

  /** @param {string} typed */
  #showFound(typed) {
    const { table } = this;
    const seats = Object.keys(table.parts.room.seats)
      .filter((seat) => matches(table.who(seat), typed))
      .sort(this.#nearer(typed))
      .slice(0, MOST_FOUND);
    const found = this.#entries()
      .filter(([name]) => matches(name, typed))
      .sort(([a], [b]) => distance(a, typed) - distance(b, typed))
      .slice(0, MOST_FOUND);
    const people = seats.map((seat) => [table.who(seat), seatState(table, seat)]);
    refill(this.#list, [people, found, table.composer.offers], () => [
      ...seats.map((seat) => this.#seat(seat)),
      ...found.map(([name, what, use]) =>
        button("", () => this.#use(use), name, el("small", {}, what)),
      ),
      !seats.length && !found.length && el("small", {}, "Nothing has that name."),
    ]);
  }

  /** @param {string} typed @returns {(a: string, b: string) => number} */
  #nearer(typed) {
    return (a, b) => distance(this.table.who(a), typed) - distance(this.table.who(b), typed);
  }

  #showSeats() {
    const { seats } = this.table.parts.room;
    refill(this.#list, [seats, this.table.status.parked], () => [
      button("", () => this.#use(() => {}), "Back to the queue"),
      ...Object.keys(seats).map((seat) => this.#seat(seat)),
    ]);
  }

  /** What Control does unprompted. */
  #tools() {
    const { table } = this;
    const announce = () =>
      askForWords("Announce on every screen", "Announce it", 500, (text) =>
        table.link.do({ do: "announce", text }),
      );
    const list = () => {
      this.#listing = true;
      this.show();
    };
    const switchDice = () => {
      table.realDice = !table.realDice;
      this.show();
    };
    const { realDice } = table;
    return [
      button("", announce, "Announce"),
      button("", () => admitLatecomer(table), "Latecomer"),
      button("", list, "Seats and codes"),
      button(realDice ? "main" : "", switchDice, `Real dice: ${realDice ? "on" : "off"}`),
    ];
  }

  #showFloor() {
    const { parts, composer } = this.table;
    const { clocks: all = [], queue = [], inbox = [], answered = [], cue } = parts.desk ?? {};
    const here = (/** @type {Business} */ { venue }) =>
      !venue || ["", venue].includes(this.#room.value);
    const [clocks, rulings] = [all.filter(here), queue.filter(here)];
    const elsewhere = queue.length - rulings.length;
    const { paused, started, announcement, free_seating } = parts.room;
    const knocks = parts.me.hosting?.knocks ?? [];
    const shows = [clocks, rulings, inbox, knocks, cue, elsewhere, parts.room, this.#opened];
    const send = (/** @type {Command} */ command) => () => this.table.send(command);
    const start = () => askFirst("Start the game?", "Start", send({ do: "start" }));
    const pause = send({ do: "pause", paused: !paused });
    const advance = cue && send({ do: "cue", cue: cue.id });
    const takeDown = send({ do: "announce", text: "" });
    const free = send({ do: "freeseating", open: true });
    const askToFree = () => askFirst(FREE_SEATING, "Open free seating", free);
    refill(this.#list, [shows, answered, this.table.realDice, composer.offers], () => [
      box(
        "keys",
        started
          ? button(paused ? "main" : "", pause, paused ? "Resume the clock" : "Pause all")
          : button("main", start, "Start the game"),
        ...this.#tools(),
        advance && button("", advance, "Next on the projector", el("small", {}, cue.label)),
        announcement && about(announcement, button("", takeDown, "Take the announcement down")),
      ),
      el("h2", {}, "Queue"),
      !queue.length && !inbox.length && !knocks.length && el("small", {}, "No ruling is waiting."),
      elsewhere > 0 && el("small", {}, `Waiting in other rooms: ${elsewhere}`),
      ...rulings.map((each) => this.#business(each, true)),
      ...knocks.map((knock) =>
        card(
          ["knock", knock.id],
          el("b", {}, `Number ${knock.id}: `, el("bdi", {}, knock.name), " has no card"),
          box(
            "keys",
            button("main", () => this.#admit(knock), "Find their role"),
            button("", send({ do: "dismiss", message: knock.id }), "Turn away"),
          ),
        ),
      ),
      ...inbox.map(({ id, seat, text }) =>
        card(
          ["message", id],
          el("b", {}, `From ${this.table.who(seat)}`),
          el("p", { dir: "auto" }, text),
          box(
            "keys",
            button("main", () => this.#whisper(seat), "Reply"),
            button("", send({ do: "dismiss", message: id }), "Done"),
          ),
        ),
      ),
      clocks.length > 0 && el("h2", {}, "Clocks"),
      ...clocks.filter(({ aside }) => !aside).map((each) => this.#business(each, false)),
      ...clocks.filter(({ aside }) => aside).map((each) => this.#business(each, false)),
      answered.length > 0 && el("h2", {}, "Answered themselves"),
      ...answered.map(answeredLine).reverse(),
      free_seating
        ? button("", send({ do: "freeseating", open: false }), "End free seating")
        : button("quiet", askToFree, "Open free seating"),
    ]);
    this.tick();
  }

  tick() {
    for (const clock of this.#list.querySelectorAll("time"))
      clock.textContent = clockFace(Number(clock.dataset.deadline) - this.table.link.now());
  }

  /** @param {Business} business @param {boolean} judged */
  #business(business, judged) {
    const opened = this.#opened === business.frame;
    const toggle = () => {
      this.#opened = opened ? -1 : business.frame;
      this.show();
    };
    const actFor = (/** @type {string} */ seat) => this.#actFor(seat);
    return businessCard(this.table, business, judged, { opened, toggle, actFor });
  }

  /** @param {string} seat */
  #seat(seat) {
    const { table } = this;
    const state = seatState(table, seat);
    const parked = state !== "parked";
    const key = (/** @type {string} */ words, /** @type {() => unknown} */ use) =>
      button("", () => this.#use(use), words);
    return card(
      seat,
      box("row", el("b", { className: "grow" }, table.who(seat)), el("small", {}, state)),
      box(
        "keys",
        key("Act for them", () => this.#actFor(seat)),
        key("Show code", () => showCode(table, seat)),
        key("Whisper", () => this.#whisper(seat)),
        key(parked ? "Park" : "Bring back", () => table.send({ do: "park", seat, parked })),
      ),
    );
  }

  /** @param {string} seat */
  #actFor(seat) {
    return this.table.link.look(seat).then(this.toBoard);
  }

  /** A name, what choosing it does, and the deed. @returns {[string, string, () => unknown][]} */
  #entries() {
    const { table } = this;
    const { places } = table.welcome.scenery;
    /** @type {[string, string, () => unknown][]} */
    const entries = [];
    const show = (/** @type {string} */ place) => () => table.page.showPlace(place);
    for (const { id, name } of Object.values(places))
      entries.push([name, "Show on the map", show(id)]);
    for (const draft of table.composer.offers) {
      const { listed, label, preview } = draft.offer;
      const note = [`As ${table.seat(draft.seat).name}`, preview].filter(Boolean).join(" · ");
      if (listed !== false) entries.push([label, note, () => table.composer.begin(draft)]);
    }
    for (const { tip, place } of Object.values(table.view.tokens ?? {}))
      if (tip) entries.push([tip.split("\n")[0], `At ${places[place].name}`, show(place)]);
    return entries;
  }

  /** @param {() => unknown} use */
  #use(use) {
    this.#listing = false;
    this.field.value = "";
    this.field.blur();
    use();
    this.show();
  }

  /** @param {string} to */
  #whisper(to) {
    askForWords(`Whisper to ${this.table.who(to)}`, "Whisper", 500, (text) =>
      this.table.link.do({ do: "whisper", to, text }),
    );
  }
}
