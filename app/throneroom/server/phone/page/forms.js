// The questions that take more than one tap to answer: amounts, words and selections.

import { inkOn } from "./art.js";
import { stageOf } from "./composer.js";
import { box, button, el, pressed, repeating } from "./dom.js";
import { badge, galleryOf, optionKeys, smallPrint } from "./gallery.js";
import { about } from "./presses.js";

/**
 * What has been entered outlives the form, which is rebuilt when another's move changes its choices.
 * @typedef {{table: Table, choice: Choice, entered: Entered, advised?: Answer, answer: (answer: Answer) => unknown}} Asked
 * @typedef {{typed?: Record<string, string>, chosen?: string[]}} Entered
 */

const ONE_LINE = 200;

/** @param {Option} option @param {() => unknown} press */
export function optionKey(option, press) {
  const { label, warning } = option;
  const note = smallPrint(option);
  return button(warning ? "bad" : "", press, label, note && el("small", {}, note));
}

/** The key that begins a move. @param {Table} table @param {Draft} draft @param {string | false} [note] */
export function offerKey({ composer, parts }, draft, note) {
  const { main, label, action } = draft.offer;
  const advice = parts.private.hand?.advised;
  const look = [main && "main", advice?.label && advice.action === action && "advised"];
  const words = [label, note && el("small", {}, note)];
  const key = button(look.filter(Boolean).join(" "), () => composer.begin(draft), ...words);
  return about(stageOf(draft), key);
}

/** The sum that runs while things are picked, and a way to set their worth. @param {Total | undefined} total */
function runningTotal(total) {
  const line = total && el("p", { role: "status" });
  const add = (/** @type {number} */ picked) => {
    if (!line) return;
    const { label, prefix = "", start = 0, needed = 0 } = total;
    const over = start + picked - needed;
    const gap = over ? `: ${prefix}${Math.abs(over)} ${over < 0 ? "short" : "to spare"}` : "";
    const against = needed ? ` of ${prefix}${needed}${gap}` : "";
    line.textContent = `${label} ${prefix}${start + picked}${against}`;
    line.className = `total ${needed ? (over < 0 ? "bad" : "good") : ""}`;
  };
  return { line, add };
}

/** @param {number} least @param {number} most */
const howMany = (least, most) =>
  least === most ? `Choose ${least}` : `Choose ${least} to ${most}`;

/** @param {number} count @param {number} least @param {number} most */
function wrongCount(count, least, most) {
  if (count > most) return `That is ${count - most} too many. ${howMany(least, most)}.`;
  return count && count < least ? `Choose ${least - count} more.` : "";
}

/**
 * Done, under a line that says what is wanted or why Done cannot be pressed.
 * @param {string} wanted @param {() => unknown} press
 */
export function ending(wanted, press) {
  const note = el("p", { className: "status", role: "status" });
  const done = button("main", press, "Done");
  /** @param {string} fault @param {boolean} complete */
  const judge = (fault, complete = true) => {
    note.textContent = fault || wanted || (complete ? "" : "Fill something in first.");
    note.classList.toggle("bad", Boolean(fault));
    done.disabled = Boolean(fault) || !complete;
  };
  return { note, done, judge };
}

/** @param {Asked} asked */
export function textForm({ choice, entered, answer }) {
  const { most = 0, suggested = "", question } = choice;
  const field = el(most > ONE_LINE ? "textarea" : "input", {
    value: entered.typed?.text ?? String(suggested),
    maxLength: most,
    dir: "auto",
    ariaLabel: question,
  });
  const { note, done, judge } = ending("", () => answer(field.value));
  const check = () => judge("", Boolean(field.value.trim()));
  field.oninput = () => {
    entered.typed = { text: field.value };
    check();
  };
  check();
  return [field, note, done];
}

/** @param {string[]} ids @param {Answer | undefined} advised */
const isAdvised = (ids, advised) =>
  Array.isArray(advised) && `${[...ids].sort()}` === `${[...advised].sort()}`;

/** A button for each whole answer. Tapping things on the board marks theirs. @param {Asked} asked */
function combinationForm({ table, choice, entered, advised, answer }) {
  const { options = [], combinations = [] } = choice;
  const keys = combinations.map((each) => optionKey({ id: "", ...each }, () => answer(each.ids)));
  const show = () => {
    const { chosen } = entered;
    combinations.forEach(({ ids }, n) => {
      const marked = chosen?.length === ids.length && ids.every((id) => chosen.includes(id));
      keys[n].classList.toggle("main", marked);
      keys[n].classList.toggle("advised", isAdvised(ids, advised));
    });
  };
  table.composer.tick = (at) => {
    const ticked = (/** @type {string} */ id) => Boolean(entered.chosen?.includes(id));
    entered.chosen = options.filter((o) => ticked(o.id) !== (o.at === at)).map(({ id }) => id);
    show();
    table.page.redraw();
  };
  show();
  return [box("keys", ...keys)];
}

/** In an ordering, the options are numbered as they are tapped. @param {Asked} asked */
export function selectionForm({ table, choice, entered, advised, answer }) {
  if (choice.combinations) return combinationForm({ table, choice, entered, advised, answer });
  const { kind, options = [], least = 0, most = 0 } = choice;
  const suggested = advised ?? choice.suggested;
  /** @type {Option[]} */
  let chosen = [];
  for (const id of entered.chosen ?? (Array.isArray(suggested) ? suggested : []))
    chosen.push(
      ...options.filter((o) => o.id === id && !o.why_not && !chosen.includes(o)).slice(0, 1),
    );
  const ids = () => chosen.map(({ id }) => id);
  const { note, done, judge } = ending(`${howMany(least, most)}.`, () => answer(ids()));
  const toggle = (/** @type {Option} */ option) => {
    if (least === 1 && most === 1) return void answer([option.id]);
    chosen = chosen.includes(option) ? chosen.filter((o) => o !== option) : [...chosen, option];
    entered.chosen = ids();
    show();
    table.page.redraw();
  };
  const keys = optionKeys(table, choice, options, toggle);
  // A piece, a place or a card in the hand stands for its option. Copies are picked one by one.
  table.composer.tick = (at) => {
    const same = options.filter((option) => option.at === at && !option.why_not);
    toggle(same.find((option) => !chosen.includes(option)) ?? same[same.length - 1]);
  };
  const total = runningTotal(choice.total);
  const show = () => {
    total.add(chosen.reduce((sum, { worth = 0 }) => sum + worth, 0));
    judge(wrongCount(chosen.length, least, most), chosen.length >= least);
    const followed = isAdvised(ids(), advised);
    const atOnePress = least === 1 && most === 1;
    done.classList.toggle("advised", followed && !atOnePress);
    if (followed && chosen.length && !atOnePress)
      note.textContent = "The coach has chosen for you. Press Done.";
    options.forEach((option, n) => {
      const rank = chosen.indexOf(option) + 1;
      pressed(keys[n], rank > 0);
      keys[n].classList.toggle("advised", followed && atOnePress && rank > 0);
      if (kind === "order") keys[n].dataset.rank = rank ? `${rank}. ` : "";
    });
  };
  show();
  return [box(`keys ${galleryOf(table, choice)}`, ...keys), total.line, note, done];
}

/** @param {Asked} asked */
export function amountForm({ choice, entered, advised, answer }) {
  const { least = 0, most = 0 } = choice;
  const suggested = advised ?? choice.suggested ?? least;
  const { line, field } = stepper("Amount", least, most, entered.typed?.amount ?? `${suggested}`);
  const { note, done, judge } = ending(`From ${least} to ${most}.`, () =>
    answer(Number(field.value)),
  );
  const check = () => {
    judge(wrongAmount(field) || (field.value ? "" : "Type an amount."));
    done.classList.toggle("advised", field.value === `${advised}`);
  };
  field.oninput = () => {
    entered.typed = { amount: field.value };
    check();
  };
  check();
  return [line, note, done];
}

/**
 * Some of each of several goods. An empty box is none of that good.
 * @param {Table} table @param {Option[]} options @param {Record<string, number> | undefined} suggested
 * @param {Entered} entered @param {() => unknown} changed
 */
export function lotPicker(table, options, suggested, entered, changed, whose = "") {
  const goods = options.map((option) => {
    const { id, label, most = 0, art, colour } = option;
    const [key, name] = [`${whose}/${id}`, whose ? `${whose}: ${label}` : label];
    const value = entered.typed?.[key] ?? `${suggested?.[id] || ""}`;
    const { line, field } =
      most === 1 ? toggle(label, value) : stepper(label, 0, most, value, name);
    const mark = (art || colour) && badge(table, option);
    if (mark) (most === 1 ? line : line.firstElementChild)?.prepend(mark);
    if (colour && most === 1) {
      line.classList.add("coloured");
      line.style.setProperty("--own", colour);
      line.style.setProperty("--ink", inkOn(colour));
    }
    field.placeholder = "0";
    field.oninput = () => {
      entered.typed = { ...entered.typed, [key]: field.value };
      changed();
    };
    return { id, name, line, field };
  });
  /** @returns {Record<string, number>} */
  const taken = () =>
    Object.fromEntries(
      goods.flatMap(({ id, field }) => (Number(field.value) ? [[id, Number(field.value)]] : [])),
    );
  const fault = () => {
    const wrong = goods.find(({ field }) => wrongAmount(field));
    return wrong ? `${wrong.name}: ${wrongAmount(wrong.field)}` : "";
  };
  return { lines: goods.map(({ line }) => line), taken, fault };
}

/** @param {Asked} asked */
export function bundleForm({ table, choice, entered, answer }) {
  const { options = [], least = 0, most = 0 } = choice;
  const suggested = /** @type {Record<string, number> | undefined} */ (choice.suggested);
  const { lines, taken, fault } = lotPicker(table, options, suggested, entered, () => check());
  const bounded = least > 0 || most < options.reduce((sum, option) => sum + (option.most ?? 0), 0);
  const { note, done, judge } = ending(bounded ? `${howMany(least, most)} in all.` : "", () =>
    answer(taken()),
  );
  const total = runningTotal(choice.total);
  const check = () => {
    const lot = taken();
    const count = Object.values(lot).reduce((sum, amount) => sum + amount, 0);
    total.add(options.reduce((sum, { id, worth = 0 }) => sum + worth * (lot[id] ?? 0), 0));
    judge(fault() || wrongCount(count, least, most), count >= least);
  };
  check();
  return [box("keys", ...lines), total.line, note, done];
}

/** @param {HTMLInputElement} field */
function wrongAmount({ validity, min, max }) {
  if (validity.rangeOverflow) return `The most is ${max}.`;
  if (validity.rangeUnderflow) return `The least is ${min}.`;
  return validity.valid ? "" : "Type a whole number.";
}

/** @param {HTMLInputElement} field @param {number} amount */
function enter(field, amount) {
  field.value = `${amount}`;
  field.dispatchEvent(new Event("input"));
}

/** A single thing: a button that stays down. @param {string} name @param {string} value */
function toggle(name, value) {
  const field = el("input", { type: "number", value: Number(value) > 0 ? "1" : "0" });
  /** @type {() => unknown} */
  const show = () => pressed(line, field.value === "1");
  const line = button("", () => enter(field, 1 - Number(field.value)), name);
  field.addEventListener("input", show);
  show();
  return { line, field };
}

/** A number between two buttons. @param {string} name @param {number} least @param {number} most @param {string} value */
function stepper(name, least, most, value, spoken = name) {
  const field = el("input", {
    type: "number",
    // The pad of digits has no minus sign.
    inputMode: least < 0 ? "text" : "numeric",
    min: `${least}`,
    max: `${most}`,
    ariaLabel: spoken,
    value,
  });
  // What is typed replaces the amount, and is never joined to it.
  field.onfocus = field.onclick = () => field.select();
  const stride = most >= 200 ? 50 : 1;
  const [less, more] = [-1, 1].map((by) => {
    const step = () =>
      enter(field, Math.min(most, Math.max(least, Math.round(Number(field.value)) + by * stride)));
    return repeating(by > 0 ? "+" : "−", `${by > 0 ? "More" : "Less"}: ${spoken}`, step);
  });
  const title = box("grow", name, " ", name !== "Amount" && el("small", {}, `of ${most}`));
  return { line: box("row stepper", title, less, field, more), field };
}
