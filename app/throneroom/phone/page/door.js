// Getting to a seat: the code, a name, and which seat. And what this phone remembers of it.

import { box, button, el, part, refill } from "./dom.js";

/** @typedef {import("./link.js").Ticket} Ticket */

const KEY = "throneroom";
const CONTROL_CODE_LENGTH = 12;

/** @returns {Ticket} */
export function recall() {
  const blank = { code: "", name: "", tokens: [] };
  try {
    return { ...blank, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return blank;
  }
}

/** @param {Ticket | null} ticket */
export function remember(ticket) {
  try {
    if (ticket) localStorage.setItem(KEY, JSON.stringify(ticket));
    else localStorage.removeItem(KEY);
  } catch {
    // Private browsing: the seat lasts until the page is closed, and its card opens it again.
  }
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
    const form = el(
      "form",
      { className: "stack" },
      line,
      nameLine,
      el("button", { type: "submit", className: "main" }, "Join"),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!nameLine.hidden) remember({ ...recall(), name: name.value });
      enter(code.value);
    };
    return [el("h1", {}, "Throneroom"), trouble && el("p", { className: "bad" }, trouble), form];
  });
}

/**
 * @param {import("./table.js").Table} table
 * @param {string} trouble
 * @param {{sit: (command: object, name: string) => void, watch: () => void}} then
 */
export function askForSeat(table, trouble, then) {
  const door = part("door");
  const [list, note] = [
    door.querySelector(".seats") ?? box("stack seats"),
    door.querySelector(".note") ?? box("bad note"),
  ];
  refill(door, ["seat", table.welcome.title], () => {
    const [nameLine] = field("Your name", {
      id: "name",
      maxLength: 40,
      required: true,
      value: table.link.ticket.name,
    });
    const [codeLine, code] = field("Or the code on your seat card", {
      autocapitalize: "characters",
      maxLength: 20,
    });
    const open = button(
      "",
      () => code.value && then.sit({ do: "claim", code: code.value }, typedName().value),
      "Open my seat",
    );
    return [
      el("h1", {}, table.welcome.title),
      nameLine,
      list,
      codeLine,
      note,
      box("keys", open, button("", then.watch, "Just watch")),
    ];
  });
  note.textContent = trouble;
  const free = Object.entries(table.parts.room.seats).flatMap(([id, { kind }]) =>
    kind === "open" ? [id] : [],
  );
  refill(list, free, () => [
    box(
      "keys",
      ...free.map((seat) => {
        const sit = () =>
          typedName().reportValidity() && then.sit({ do: "sit", seat }, typedName().value);
        return button(
          "row",
          sit,
          table.art.chip(table.seat(seat)),
          `Play ${table.seat(seat).name}`,
        );
      }),
    ),
    !free.length && el("p", { className: "faint" }, "Every seat is taken. The host can open one."),
  ]);
}

const typedName = () => /** @type {HTMLInputElement} */ (part("name"));
