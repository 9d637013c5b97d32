// Under the thumb: what can be done now, or the question of the move being made.

import { legal, OVERRIDES } from "./composer.js";
import { box, button, el, matches, part, refill } from "./dom.js";
import { CONTROL } from "./table.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./composer.js").Draft} Draft */
/** @typedef {import("./dom.js").Child} Child */

const MOST_NUMBER_KEYS = 15;
const MOST_ACTIONS = 4;
const ONE_LINE = 200;
const MOST_UNSEARCHED = 12;
const MOST_BARRED_SHOWN = 8;

/** @param {Table} table @param {boolean} onlyQuestions */
export function showSheet(table, onlyQuestions) {
  const { composer, status, parts } = table;
  const { draft, menu } = composer;
  const sheet = part("sheet");
  sheet.inert = composer.busy;
  if (menu.length) refill(sheet, menu, () => uses(table));
  else if (draft?.choice)
    refill(sheet, draft, () => question(table, draft, /** @type {Choice} */ (draft.choice)));
  else if (onlyQuestions) refill(sheet, null, () => []);
  else
    refill(
      sheet,
      [table.prompts, parts.me, parts.room.paused, status.scene && status.deadline],
      () => actions(table),
    );
}

/** @param {Table} table @returns {Child[]} */
function actions(table) {
  const { composer, status, parts } = table;
  const queued =
    table.mine === CONTROL
      ? [OVERRIDES, ...(parts.desk?.queue ?? []).map(({ prompt }) => prompt)]
      : [];
  // The answers to a question stay together, and in sight if it is put to this seat alone.
  const awaited = table.prompts.filter(({ awaited }) => awaited);
  const personal = awaited.filter(({ aside }) => aside).map(({ id }) => id);
  const asked = personal.length ? personal : awaited.slice(0, 1).map(({ id }) => id);
  const rank = (/** @type {Draft} */ { prompt, offer }) =>
    2 * (asked.includes(prompt) ? asked.indexOf(prompt) : asked.length) + Number(!offer.main);
  const drafts = composer.offers
    .filter(
      ({ offer, seat, prompt }) =>
        offer.listed !== false && seat === table.mine && !queued.includes(prompt),
    )
    .sort((a, b) => rank(a) - rank(b));
  const keys = drafts.map((draft) => {
    const { main, label, preview } = draft.offer;
    return button(
      main ? "main" : "",
      () => composer.begin(draft),
      label,
      preview && el("small", {}, preview),
    );
  });
  const answers = drafts.filter(({ prompt }) => personal.includes(prompt)).length;
  const shown = Math.max(MOST_ACTIONS - 1, answers);
  if (keys.length > shown + 1) {
    const rest = keys.splice(shown);
    /** @type {HTMLButtonElement} */
    const more = button("", () => more.replaceWith(...rest), "More…");
    keys.push(more);
  }
  const seat = parts.me.can_undo;
  if (seat) keys.push(button("", () => table.send({ do: "undo", seat }), "Undo"));
  if (table.welcome.hints && table.prompts.some(({ awaited }) => awaited)) {
    const advise = async () =>
      table.tell((await table.link.ask("hint", { seat: table.mine })).hint ?? "", "", "plain");
    keys.push(button("quiet", advise, "Hint"));
  }
  if (table.isControl && table.mine !== CONTROL)
    keys.push(
      button("bad", () => table.link.ask("look", { seat: CONTROL }), "Stop acting for them"),
    );
  if (parts.room.control) return keys.length ? [box("keys", ...keys)] : [];
  if (parts.me.seats && parts.room.paused) {
    keys.push(button("main", () => table.send({ do: "pause", paused: false }), "Resume"));
  } else if (parts.me.seats && status.scene) {
    const next = button("", () => table.link.ask("skip", { deadline: status.deadline }), "Next");
    keys.push(Object.assign(next, { disabled: Boolean(parts.me.skipping) }));
  }
  return keys.length ? [box("keys", ...keys)] : [];
}

/** @param {Table} table @returns {Child[]} */
function uses(table) {
  const keys = table.composer.menu.map(({ draft, option }) =>
    key({ ...option, label: `${draft.offer.label}: ${option.label}` }, () =>
      table.composer.answer(draft, option.id),
    ),
  );
  return [heading(table, ""), box("keys", ...keys)];
}

/** @param {Table} table @param {string} text */
const heading = (table, text) =>
  box(
    "row",
    el("b", { className: "grow" }, text),
    button("quiet", () => table.composer.cancel(), "Cancel"),
  );

/** @param {Choosable} option @param {() => unknown} press */
function key({ label, preview, warning, why_not }, press) {
  const note = why_not ?? [preview, warning].filter(Boolean).join(" · ");
  const made = button(warning ? "bad" : "", press, label, note && el("small", {}, note));
  return Object.assign(made, { disabled: Boolean(why_not) });
}

/** @param {Table} table @param {Draft} draft @param {Choice} choice @returns {Child[]} */
function question(table, draft, choice) {
  const { composer } = table;
  const answer = (/** @type {Answer} */ value) => composer.answer(draft, value);
  const title = heading(table, choice.question ?? draft.offer.label);
  const { least = 0, most = 0, options = [], suggested } = choice;
  switch (choice.kind) {
    case "confirm":
      return [
        title,
        ...(choice.preview ? [el("p", {}, choice.preview)] : []),
        ...(choice.warning ? [el("p", { className: "bad" }, choice.warning)] : []),
        button(
          "main",
          () => composer.send(draft),
          draft.answers.length ? "Confirm" : draft.offer.label,
        ),
      ];
    case "one": {
      const onBoard = choice.subject === "place" || choice.subject === "piece";
      const shown = onBoard || options.length > MOST_BARRED_SHOWN ? legal(choice) : options;
      const keys = shown.map((o) => key(o, () => answer(o.id)));
      const searched = keys.length > MOST_UNSEARCHED && (!onBoard || table.isControl);
      return [
        title,
        searched && finder(keys),
        box(`keys ${onBoard ? "beside-board" : ""}`, ...keys),
      ];
    }
    case "number": {
      if (most - least < MOST_NUMBER_KEYS) {
        const numbers = Array.from({ length: most - least + 1 }, (_, n) => least + n);
        return [
          title,
          box(
            "keys",
            ...numbers.map((n) => button(n === suggested ? "main" : "", () => answer(n), `${n}`)),
          ),
        ];
      }
      const [line, field] = stepper("Amount", least, most, Number(suggested ?? least));
      return [
        title,
        line,
        button("main", () => field.reportValidity() && answer(Number(field.value)), "Done"),
      ];
    }
    case "text": {
      const field = el(most > ONE_LINE ? "textarea" : "input", {
        value: String(suggested ?? ""),
        maxLength: most,
        required: true,
        dir: "auto",
        ariaLabel: choice.question,
      });
      return [
        title,
        field,
        button("main", () => field.reportValidity() && answer(field.value), "Done"),
      ];
    }
    case "bundle":
      return [title, ...bundle(choice, answer)];
    default:
      return [title, ...several(choice, answer)];
  }
}

/** @param {HTMLElement[]} keys */
function finder(keys) {
  const field = el("input", {
    type: "search",
    ariaLabel: "Find a choice",
    placeholder: "Type to find",
  });
  field.oninput = () => {
    for (const each of keys) each.hidden = !matches(each.textContent ?? "", field.value);
  };
  return field;
}

/** @param {number} least @param {number} most */
const howMany = (least, most) =>
  least === most ? `Choose ${least}` : `Choose ${least} to ${most}`;

/** In an ordering, the options are numbered as they are tapped. @param {Choice} choice @param {(answer: Answer) => unknown} answer */
function several({ kind, options = [], least = 0, most = 0, suggested }, answer) {
  /** @type {Choosable[]} */
  let chosen = [];
  for (const id of Array.isArray(suggested) ? suggested : []) {
    chosen.push(
      ...options.filter((option) => option.id === id && !chosen.includes(option)).slice(0, 1),
    );
  }
  const done = button(
    "main",
    () => answer(chosen.map(({ id }) => id)),
    "Done",
    el("small", {}, howMany(least, most)),
  );
  const keys = box("keys");
  const show = () => {
    done.disabled = chosen.length < least || chosen.length > most;
    keys.replaceChildren(
      ...options.map((option) => {
        const rank = chosen.indexOf(option) + 1;
        const label = kind === "order" && rank ? `${rank}. ${option.label}` : option.label;
        const made = key({ ...option, label }, () => {
          chosen = rank ? chosen.filter((other) => other !== option) : [...chosen, option];
          show();
        });
        made.setAttribute("aria-pressed", String(rank > 0));
        return made;
      }),
    );
  };
  show();
  return [keys, done];
}

/** @param {Choice} choice @param {(answer: Answer) => unknown} answer */
function bundle({ options = [], least = 0, most = 0, suggested }, answer) {
  const start = /** @type {Record<string, number>} */ (suggested ?? {});
  const steppers = options.map((option) =>
    stepper(option.label, 0, option.most ?? 0, start[option.id] ?? 0),
  );
  const amounts = () => steppers.map(([, field]) => Number(field.value));
  const bounded = least > 1 || most < options.reduce((sum, option) => sum + (option.most ?? 0), 0);
  const taken = () =>
    Object.fromEntries(options.map(({ id }, n) => [id, amounts()[n]]).filter(([, n]) => n));
  const done = button(
    "main",
    () => answer(taken()),
    "Done",
    bounded && el("small", {}, howMany(least, most)),
  );
  const lines = box("keys", ...steppers.map(([line]) => line));
  const check = () => {
    const total = amounts().reduce((sum, n) => sum + n, 0);
    done.disabled =
      total < least || total > most || !steppers.every(([, field]) => field.checkValidity());
  };
  lines.addEventListener("input", check);
  check();
  return [lines, done];
}

/**
 * A number between two buttons, or for a single thing a button that stays down.
 * @param {string} name @param {number} least @param {number} most @param {number} value
 * @returns {[HTMLElement, HTMLInputElement]}
 */
function stepper(name, least, most, value) {
  const field = el("input", {
    type: "number",
    inputMode: "numeric",
    min: `${least}`,
    max: `${most}`,
    ariaLabel: name,
  });
  field.value = `${value}`;
  if (least === 0 && most === 1) {
    const toggle = button("", () => flip(1 - Number(field.value)), name);
    const flip = (/** @type {number} */ to) => {
      field.value = `${to}`;
      toggle.setAttribute("aria-pressed", String(to > 0));
      toggle.dispatchEvent(new Event("input", { bubbles: true }));
    };
    flip(value);
    return [toggle, field];
  }
  const [less, more] = [-1, 1].map((sign) => {
    const step = () => {
      field.value = `${Math.min(most, Math.max(least, Number(field.value) + sign * (most >= 200 ? 50 : 1)))}`;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return Object.assign(button("", step, sign > 0 ? "+" : "−"), {
      ariaLabel: `${sign > 0 ? "More" : "Less"}: ${name}`,
    });
  });
  return [
    box("row stepper", box("grow", name, " ", el("small", {}, `of ${most}`)), less, field, more),
    field,
  ];
}
