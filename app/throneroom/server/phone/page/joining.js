// Getting to a seat: the code, a name, and which seat. And what this phone remembers of it.

import { CONTROL_CODE_LENGTH } from "./constants.js";
import { box, button, el, form, part, refill } from "./dom.js";
import { store, stored } from "./marks.js";
import { changing } from "./presses.js";

/** @typedef {import("./link.js").Ticket} Ticket */

const KEY = "throneroom";

/** @returns {Ticket} */
export const recall = () => stored(KEY, { code: "", name: "", tokens: [] });

/** @param {Ticket | null} ticket */
export const remember = (ticket) => store(KEY, ticket);

/** A scanned card opens a new tab, and the lender's must follow it. @param {() => void} follow */
export function whenRememberedElsewhere(follow) {
  window.addEventListener("storage", ({ key }) => key === KEY && follow());
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", follow);
}

/** @param {string} words @param {Partial<HTMLInputElement>} properties @returns {[HTMLElement, HTMLInputElement]} */
function field(words, properties) {
  const input = el("input", { dir: "auto", autocomplete: "off", ...properties });
  return [el("label", {}, words, input), input];
}

/** @param {string} code */
export const isControls = (code) => code.replace(/[\s-]/g, "").length === CONTROL_CODE_LENGTH;

/** @param {string} trouble @param {(code: string) => void} enter @param {string} value */
export function askForCode(trouble, enter, value) {
  const { code: known, tokens } = recall();
  changing(() =>
    refill(part("door"), ["code", trouble, Math.random()], () => {
      const [line, code] = field("Table code, or the code on your seat card", {
        required: true,
        autocapitalize: "characters",
        maxLength: 20,
        value,
      });
      // Control takes no seat, so this is its only chance to give a name.
      const [nameLine, name] = field("Your name", { maxLength: 40, value: recall().name });
      code.oninput = () => {
        nameLine.hidden = !isControls(code.value);
      };
      nameLine.hidden = !isControls(value);
      const join = () => {
        if (!nameLine.hidden) remember({ ...recall(), name: name.value });
        enter(code.value);
      };
      const go = el("button", { type: "submit", className: "main" }, "Join");
      return [
        el("h1", {}, "Throneroom"),
        trouble && el("p", { className: "bad" }, trouble),
        form("stack", join, line, nameLine, go),
        tokens.length > 0 && button("quiet", () => enter(known), "Back to this phone's own seat"),
      ];
    }),
  );
}

/**
 * A refusal is told under the box that it is about.
 * @param {Table} table
 * @param {{sit: (command: SitCommand | ClaimCommand | KnockCommand, name: string) => Promise<Reply>, watch: (name: string) => void}} then
 */
export function askForSeat(table, then) {
  const door = part("door");
  const list = door.querySelector(".seats") ?? box("stack seats");
  /** @param {SitCommand | ClaimCommand | KnockCommand} command */
  const sit = async (command) => {
    const { refusal = "", bad_name } = await then.sit(command, typedName().value.trim());
    const ofCode = command.do === "claim" && !bad_name;
    changing(() => {
      for (const note of door.querySelectorAll(".note"))
        note.textContent = note.matches(".of-code") === ofCode ? refusal : "";
    });
  };
  refill(door, ["seat", table.welcome.title], () => {
    const [nameLine, name] = field("Your name", {
      id: "name",
      maxLength: 40,
      required: true,
      enterKeyHint: "go",
      value: table.link.ticket.name,
    });
    const [codeLine, code] = field("Or the code on your seat card", {
      autocapitalize: "characters",
      maxLength: 20,
      required: true,
      enterKeyHint: "go",
    });
    const note = (of = "") => el("p", { className: `bad note ${of}`, role: "alert" });
    const claim = () => code.reportValidity() && sit({ do: "claim", code: code.value });
    // Enter takes the only way on. Among several seats, it puts the keyboard away to show them.
    const goOn = () => {
      const ways = list.querySelectorAll("button");
      if (code.value) claim();
      else if (ways.length === 1 && ways[0].matches(".row")) ways[0].click();
      else if (ways[0]?.matches(".row")) ways[0].focus();
      else code.focus();
    };
    onEnter(name, goOn);
    onEnter(code, claim);
    const watch = button("", () => then.watch(name.value.trim()), "Just watch");
    return [
      el("h1", {}, table.welcome.title),
      nameLine,
      note(),
      list,
      codeLine,
      note("of-code"),
      box("keys", button("", claim, "Open my seat"), watch),
    ];
  });
  const { seats, control, free_seating } = table.parts.room;
  const { knock } = table.parts.me;
  const open = !control || free_seating;
  const free = Object.keys(seats).filter((seat) => open && seats[seat].kind === "open");
  /** @param {SitCommand | KnockCommand} command */
  const named = (command) => () => typedName().reportValidity() && sit(command);
  /** @param {string} id */
  const seatKey = (id) => {
    const seat = table.seat(id);
    return button("row", named({ do: "sit", seat: id }), table.art.chip(seat), `Play ${seat.name}`);
  };
  const full = !control && !free.length;
  const summons = "Go to Control and show this number: ";
  const number = el("b", { className: "number" }, `${knock}`);
  refill(list, [free, control, knock], () => [
    box("keys", ...free.map(seatKey)),
    full && el("p", { className: "faint" }, "Every seat is taken. The host can open one."),
    control &&
      !knock &&
      button("", named({ do: "knock" }), "I have no card: ask Control for a seat"),
    Boolean(knock) && el("p", { className: "notice", role: "status" }, summons, number),
  ]);
}

/** @param {HTMLInputElement} input @param {() => unknown} act */
function onEnter(input, act) {
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat && !document.body.matches("[aria-busy=true]")) act();
  };
}

const typedName = () => /** @type {HTMLInputElement} */ (part("name"));
