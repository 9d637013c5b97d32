// Terms of art and numbers in the page's text open their meanings and their sums.

import { closeDialog, openDialog } from "./dialog.js";
import { box, button, el, part } from "./dom.js";

/** @typedef {{start: number, end: number, note: Explanation}} Mention */

/** Their text must keep its own presses, or is what people wrote. */
const LEFT_ALONE = "button, label, summary, select, textarea, svg, .chat, .note-title, #rules";
const LETTER = /[\p{L}\p{N}]/u;

/** @type {WeakMap<Element, Working[]>} */
const sumsOf = new WeakMap();
/** @type {MutationObserver | undefined} */
let observer;

/** Say which numbers in an element's text have sums. @template {Element} E @param {Working[] | undefined} sums @param {E} element */
export function summing(sums, element) {
  sumsOf.set(element, sums ?? []);
  return element;
}

/** From now on, mark the terms in whatever is put on the page. @param {Table} table */
export function markTerms(table) {
  observer?.disconnect();
  observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of [...addedNodes]) mark(table, node);
    observer?.takeRecords();
  });
  observer.observe(part("table"), { childList: true, subtree: true });
}

/** @param {Table} table @param {Node} node */
function mark(table, node) {
  const parent = node.parentElement;
  if (!parent || !node.isConnected || parent.closest(LEFT_ALONE)) return;
  if (!(node instanceof Text)) {
    for (const child of [...node.childNodes]) mark(table, child);
    return;
  }
  const found = mentions(table, node.data, sumsOf.get(parent));
  if (!found.length) return;
  const pieces = found.flatMap(({ start, end, note }, n) => {
    const word = el("span", { className: "term", tabIndex: 0 }, node.data.slice(start, end));
    word.onclick = (event) => {
      event.stopPropagation();
      openNote(table, note);
    };
    word.onkeydown = ({ key }) => void (key === "Enter" && word.click());
    return [node.data.slice(found[n - 1]?.end ?? 0, start), word];
  });
  node.replaceWith(el("span", {}, ...pieces, node.data.slice(found.at(-1)?.end)));
}

/** Each number with a sum, and each term once. @param {Table} table @param {string} text @param {Working[]} sums */
function mentions({ welcome }, text, sums = []) {
  const terms = (welcome.terms ?? [])
    .flatMap((meaning) => meaning.forms.map((form) => ({ form, meaning })))
    .filter(({ form }) => text.includes(form))
    .sort((a, b) => b.form.length - a.form.length)
    .map(({ form, meaning }) => ({ form, note: noteOn(meaning) }));
  const numbers = sums.map(({ of, rows }) => ({ form: of, note: { title: of, rows } }));
  /** @type {Mention[]} */
  const found = [];
  for (const { form, note } of [...numbers, ...terms]) {
    for (let at = text.indexOf(form); form && at >= 0; at = text.indexOf(form, at + 1)) {
      const end = at + form.length;
      if (LETTER.test(text.charAt(at - 1) + text.charAt(end))) continue;
      if (found.some((other) => other.start < end && at < other.end)) continue;
      found.push({ start: at, end, note });
    }
  }
  // A repeat is not marked, but no shorter term may be found inside it.
  found.sort((a, b) => a.start - b.start);
  return found.filter((each) => each === found.find(({ note }) => note.title === each.note.title));
}

/** A card's own tap plays it, so its terms stand under it. @param {Table} table @param {string[]} cards */
export function termsOnCards(table, cards) {
  const faces = cards.map((id) => table.welcome.scenery.cards?.[id]);
  const text = faces.map((face) => `${face?.kind ?? ""} ${face?.text ?? ""}`).join(" ");
  const words = mentions(table, text).map(({ note }) => note.title);
  return words.length > 0 && el("small", { className: "card-terms" }, words.join(" · "));
}

/** @param {Meaning} meaning @returns {Explanation} */
export const noteOn = ({ term, text, rule }) => ({
  title: term.charAt(0).toUpperCase() + term.slice(1),
  lines: [text],
  rule,
});

/** @param {Explanation} note */
export const noteBody = ({ title, lines = [], rows = [] }) => [
  el("b", { className: "note-title" }, title),
  ...lines.map((line) => el("p", { dir: "auto" }, line)),
  rows.length > 0 &&
    el("table", {}, ...rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell))))),
];

/** @param {Table} table @param {Explanation} note */
export function openNote(table, note) {
  const read = () => {
    closeDialog();
    table.page.openRule(note.rule ?? "");
  };
  const toRule = note.rule && button("", read, "Read the rule");
  const keys = box("keys", toRule, button("", closeDialog, "Close"));
  openDialog(box("stack explained", ...noteBody(note), keys));
}
