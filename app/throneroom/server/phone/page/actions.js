// Under the thumb: what can be done now, or the question of the move being made.

import { answered, isOnBoard, legal, stageOf } from "./composer.js";
import { CONTROL, OVERRIDES, WHY_NOT } from "./constants.js";
import { box, button, el, matches, part, refill, searchField } from "./dom.js";
import { amountForm, bundleForm, offerKey, optionKey, selectionForm, textForm } from "./forms.js";
import { galleryOf, optionKeys, withSequel } from "./gallery.js";
import { placeFinder } from "./place_finder.js";
import { about, changing } from "./presses.js";
import { showHint, showReasons } from "./teacher.js";
import { dealForm, termsOf } from "./trade_table.js";

const MOST_NUMBER_KEYS = 15;
const MOST_ACTIONS = 10;
const MOST_BESIDE_BOARD = 6;
const MOST_UNSEARCHED = 12;
const MOST_BARRED_SHOWN = 8;
/** More moves than this that cannot be made are only named, on the key that says why. */
const MOST_DIMMED = 2;

/** @param {Table} table @param {boolean} onlyQuestions */
export function showSheet(table, onlyQuestions) {
  const { composer, status, parts } = table;
  const { draft, menu } = composer;
  const sheet = part("sheet");
  sheet.inert = composer.busy;
  about(draft && [stageOf(draft), draft.choice?.preview, draft.choice?.warning], sheet);
  if (menu.length) refill(sheet, menu, () => uses(table));
  else if (draft?.choice) showQuestion(table, draft, draft.choice);
  else if (onlyQuestions) refill(sheet, null, () => []);
  else {
    const { undo, advised } = parts.private.hand ?? {};
    const sceneEnds = status.scene && status.deadline;
    const shows = [table.prompts, undo, advised, parts.me, parts.room.paused, sceneEnds];
    if (refill(sheet, shows, () => [dealOnOffer(table), ...actions(table)])) showAdvised();
  }
}

/** Scroll to the key that a coach has ringed. */
function showAdvised() {
  const ringed = () => part("sheet").querySelector(".advised");
  requestAnimationFrame(() => ringed()?.scrollIntoView({ block: "nearest" }));
}

/** The terms of the first deal that is put to this seat, or else that it has made. @param {Table} table */
function dealOnOffer(table) {
  const deals = table.prompts.filter(({ terms, seat }) => terms?.length && seat === table.mine);
  const { terms } = deals.find(({ awaited }) => awaited) ?? deals[0] ?? {};
  return terms && termsOf(table, terms);
}

/** @param {Table} table @returns {Child[]} */
function actions(table) {
  const { composer, status, parts } = table;
  const rulings = (parts.desk?.queue ?? []).map(({ prompt }) => prompt);
  const queued = table.mine === CONTROL ? [OVERRIDES, ...rulings] : [];
  // The answers to what is asked stay together and in sight. Only other business is folded away.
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
  const plain = drafts.find((draft) => asked.includes(draft.prompt) && isPlainPick(table, draft));
  const keyed = drafts.filter((draft) => draft !== plain);
  const offered = keyed.map((draft) => offerKey(table, draft, draft.offer.preview));
  const keys = [...offered];
  const barred = table.prompts.flatMap(({ seat, withheld = [] }) =>
    seat === table.mine ? withheld : [],
  );
  const dimmed = barred.filter(({ offer }) => offer.listed !== false);
  const explains = table.mine !== CONTROL && table.asked.length > 0;
  const gathered = explains && dimmed.length > MOST_DIMMED;
  for (const { offer, why_not, rule, before } of gathered ? [] : dimmed) {
    const next = offered[keyed.findIndex((draft) => draft.offer.action === before)];
    const key = button("quiet", () => table.tell(why_not, rule), offer.label);
    keys.splice(next ? keys.indexOf(next) : keys.length, 0, key);
  }
  const answers = drafts.filter(({ prompt }) => asked.includes(prompt)).length;
  const shown = Math.max(MOST_ACTIONS - 1, answers);
  if (keys.length > shown + 1 && !keys.slice(shown).some((key) => key.matches(".advised"))) {
    const rest = keys.splice(shown);
    /** @type {HTMLButtonElement} */
    const more = button("", () => changing(() => more.replaceWith(...rest)), "More…");
    keys.push(more);
  }
  const seat = parts.me.can_undo;
  const undo = parts.private.hand?.undo;
  const revision = undo && composer.shortcut(undo);
  if (seat) keys.push(button("", () => table.send({ do: "undo", seat }), "Undo"));
  else if (revision) keys.push(button("", () => composer.begin(revision), "Undo"));
  if (table.welcome.hints && table.mine !== CONTROL && awaited.length)
    keys.push(button("quiet hint", () => showHint(table), "Hint"));
  const names = gathered && el("small", {}, dimmed.map(({ offer }) => offer.label).join(", "));
  if (explains) keys.push(button("quiet hint", () => showReasons(table), "Why not…", names));
  if (table.isControl && table.mine !== CONTROL)
    keys.push(button("bad", () => table.link.look(CONTROL), "Stop acting for them"));
  if (!parts.me.seats) keys.push(button("", () => table.page.takeSeat(), "Take a seat"));
  const steers = parts.me.seats && !parts.room.control;
  if (steers && parts.room.paused) {
    keys.push(resume(table));
  } else if (steers && status.scene && status.deadline !== undefined) {
    const { deadline } = status;
    const { skipping } = parts.me;
    const skip = () =>
      skipping ? table.tell(WHY_NOT.skipping) : table.link.ask("skip", { deadline });
    const next = Object.assign(button("", skip, "Next"), { ariaDisabled: `${Boolean(skipping)}` });
    keys.push(about(deadline, next));
  }
  return [
    ...(plain ? spelledOut(table, plain) : []),
    keys.length > 0 && box("keys actions", ...keys),
  ];
}

/** Whether the one thing to do is to pick among a few places or cards. @param {Table} table @param {Draft} draft */
function isPlainPick({ composer }, { prompt, offer }) {
  const { main, first } = offer;
  const touched = composer.offers.filter((each) => each.prompt === prompt && each.offer.first);
  const few = legal(first).length > 1 && legal(first).length <= MOST_BESIDE_BOARD;
  return main && few && touched.length === 1 && ["place", "card"].includes(first?.subject ?? "");
}

/** A move's first question, in place of the button that would only lead to it. @param {Table} table @param {Draft} draft */
function spelledOut(table, draft) {
  const { composer } = table;
  const choice = /** @type {Choice} */ (draft.offer.first);
  const options = legal(choice);
  const begin = (/** @type {Option} */ { id }) =>
    composer.begin(answered({ ...draft, choice }, id));
  const keys = optionKeys(table, { ...choice, subject: "place" }, options, begin);
  options.forEach(({ id }, n) => {
    about([stageOf(draft), id], keys[n]).classList.toggle(
      "advised",
      composer.advised(draft) === id,
    );
  });
  return [el("b", {}, choice.question), box("keys beside-board", ...keys)];
}

/** @param {Table} table */
const resume = (table) =>
  button("main", () => table.send({ do: "pause", paused: false }), "Resume");

/** @param {Table} table @returns {Child[]} */
function uses(table) {
  const { menu } = table.composer;
  const [{ before, answers }] = menu.map(({ draft }) => draft);
  const dropped = before?.choice?.options?.find(({ id }) => id === answers.at(-1));
  const keys = menu.map(({ draft, option }) =>
    optionKey({ ...option, label: `${draft.offer.label}: ${option.label}` }, () =>
      table.composer.answer(draft, option.id),
    ),
  );
  menu.forEach(({ draft, option }, n) => {
    keys[n].classList.toggle("advised", table.composer.advised(draft) === option.id);
  });
  return [heading(table, dropped?.label ?? "Do which?"), box("keys", ...keys)];
}

/** @param {Table} table @param {string} text @param {Draft} [draft] */
const heading = ({ composer }, text, draft) =>
  box(
    "row heading",
    el("b", { className: "grow" }, text),
    draft?.before && button("quiet", () => composer.back(draft), "Back"),
    button("quiet", () => composer.cancel(), "Cancel"),
  );

/** If it must be rebuilt, whoever was typing goes on typing. @param {Table} table @param {Draft} draft @param {Choice} choice */
function showQuestion(table, draft, choice) {
  const { paused, control } = table.parts.room;
  const sheet = part("sheet");
  const waits = paused && !control;
  const field = sheet.querySelector(":is(input, textarea):focus");
  const stage = JSON.stringify(stageOf(draft).slice(2));
  const rebuilt = refill(sheet, [draft, waits], () => [
    waits && box("row", box("grow faint", "Paused. This move will keep."), resume(table)),
    heading(table, (!choice.parties?.[1]?.goods && choice.question) || draft.offer.label, draft),
    soFar(draft, choice),
    ...question(table, draft, choice),
  ]);
  if (rebuilt && field instanceof HTMLElement && sheet.dataset.stage === stage) {
    const twin = [...sheet.querySelectorAll("input, textarea")].find(
      ({ ariaLabel }) => ariaLabel === field.ariaLabel,
    );
    if (twin instanceof HTMLElement) twin.focus();
    // Setting the value puts the caret after it.
    if (twin instanceof HTMLInputElement || twin instanceof HTMLTextAreaElement) {
      const { value } = twin;
      Object.assign(twin, { value: "" }).value = value;
    }
  }
  if (rebuilt && sheet.dataset.stage !== stage)
    sheet.querySelector(".card[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  sheet.dataset.stage = stage;
}

/** The move's earlier answers, less those that the question names. @param {Draft} draft @param {Choice} choice */
function soFar({ assumed = [] }, { preview = "", warning = "", parties = [] }) {
  const named = [preview, warning, ...parties.map(({ name }) => name)].join(" ");
  const told = assumed
    .filter(({ label }) => !named.includes(label))
    .map(({ question, label }) => el("p", {}, el("small", {}, question), " ", el("b", {}, label)));
  return told.length > 0 && box("so-far", ...told);
}

/** @param {Table} table @param {Draft} draft @param {Choice} choice @returns {Child[]} */
function question(table, draft, choice) {
  const { composer } = table;
  const answer = (/** @type {Answer} */ value) => composer.answer(draft, value);
  const advised = composer.advised(draft);
  const asked = { table, choice, answer, advised, entered: composer.entered(draft) };
  const { least = 0, most = 0, options = [], suggested, preview, warning } = choice;
  switch (choice.kind) {
    case "confirm": {
      const terms = preview && el("p", { className: "terms" }, preview);
      const caution = warning && el("p", { className: "terms warning", role: "alert" }, warning);
      const words = draft.answers.length ? "Confirm" : draft.offer.label;
      return [
        choice.parties && termsOf(table, choice.parties),
        (terms || caution) && box("stack", terms, caution),
        button(choice.fatal ? "bad" : "main", () => composer.send(draft), words),
      ];
    }
    case "one": {
      const onBoard = isOnBoard(choice);
      const gallery = onBoard ? "" : galleryOf(table, choice);
      const crowded = onBoard || (!gallery && options.length > MOST_BARRED_SHOWN);
      const shown = crowded ? legal(choice) : options;
      // Beside the board there is room only for small keys.
      const laid = onBoard ? { ...choice, subject: /** @type {const} */ ("place") } : choice;
      const keys = optionKeys(table, laid, shown, ({ id }) => answer(id));
      for (const [n, key] of keys.entries()) about(shown[n].id, key);
      const ringed = keys[shown.findIndex(({ id }) => id === advised)];
      ringed?.classList.add("advised");
      if (ringed) showAdvised();
      if (onBoard && keys.length > MOST_BESIDE_BOARD && !table.isControl) return placeFinder(keys);
      const searched = !gallery && keys.length > MOST_UNSEARCHED;
      const both = (/** @type {Answer[]} */ ...answers) => composer.answer(draft, ...answers);
      const whole = shown.map((o, n) =>
        onBoard ? keys[n] : withSequel(table, keys[n], o, choice.sequels?.[o.id], both),
      );
      const layout = onBoard ? "beside-board" : gallery;
      return [searched && finder(whole), box(`keys ${layout}`, ...whole)];
    }
    case "number": {
      if (most - least >= MOST_NUMBER_KEYS) return amountForm(asked);
      const numbers = Array.from({ length: most - least + 1 }, (_, n) => least + n);
      const keys = numbers.map((n) =>
        button(n === suggested ? "main" : "", () => answer(n), `${n}`),
      );
      keys[numbers.indexOf(Number(advised))]?.classList.add("advised");
      return [box("keys", ...keys)];
    }
    case "point":
      return [el("p", { className: "faint" }, "Tap a spot on the board.")];
    case "text":
      return textForm(asked);
    case "bundle":
      return choice.parties ? dealForm(table, draft, choice) : bundleForm(asked);
    default:
      return selectionForm(asked);
  }
}

/** @param {HTMLElement[]} keys */
function finder(keys) {
  const field = searchField("Find a choice", "Type to find");
  field.oninput = () => {
    for (const each of keys) each.hidden = !matches(each.textContent ?? "", field.value);
  };
  return field;
}
