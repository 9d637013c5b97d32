// Under the banner, on every tab: what stays until it is read.

import { box, button, el, part, refill } from "./dom.js";
import { mark, marked } from "./marks.js";
import { about } from "./presses.js";

const MOST_REMEMBERED = 60;

/** The results last shown, and when the player had then last moved. */
let shown = { results: /** @type {{key: string}[]} */ ([]), movedAt: -Infinity };

/** @param {Table} table */
export function showNotices(table) {
  const { me, room } = table.parts;
  const whispers = me.whispers ?? [];
  // Whoever has played on has seen them. In a hall, a move may be another room's business.
  if (table.movedAt > shown.movedAt && !room.control) markRead(table, shown.results);
  const results = table.isControl ? [] : unreadResults(table);
  shown = { results, movedAt: table.movedAt };
  const { announcement = "" } = room;
  if (!announcement && marked("announcement")) mark("announcement", "");
  const folded = marked("announcement") === announcement;
  refill(part("notices"), [whispers, results, announcement, folded], () => [
    whispers.length > 0 && whisper(table, whispers[0], whispers.length - 1),
    results.length > 0 && outcome(table, results),
    !folded && announced(table, announcement),
  ]);
}

/** @param {string} kind @param {string} title @param {HTMLElement[]} words @param {HTMLElement} key */
const notice = (kind, title, words, key) =>
  Object.assign(box(`row kept ${kind}`, box("grow", el("small", {}, title), ...words), key), {
    role: "status",
  });

/** @param {Table} table @param {UnreadWhisper} unread @param {number} more */
function whisper(table, { id, sender, text }, more) {
  const read = () => table.send({ do: "markread", seat: table.mine, whisper: id });
  const title = `Whisper: ${sender}${more ? ` (${more} more)` : ""}`;
  const key = about(id, button("", read, "Got it"));
  return notice("whisper", title, [el("p", { dir: "auto" }, text)], key);
}

/** @param {Table} table @returns {string[]} */
const resultsRead = ({ welcome }) => JSON.parse(marked(`read ${welcome.table}`) || "[]");

/** @param {Table} table @param {{key: string}[]} results */
function markRead(table, results) {
  const keys = [...resultsRead(table), ...results.map(({ key }) => key)];
  mark(`read ${table.welcome.table}`, JSON.stringify(keys.slice(-MOST_REMEMBERED)));
}

/**
 * They are found in the log, so one that came while the phone slept is there when it wakes.
 * Another room's are passed over, and so is all that is older than the last round.
 * @param {Table} table
 */
function unreadResults(table) {
  const { log } = table.link;
  const headings = log.flatMap(({ heading }, n) => (heading ? [n] : []));
  const read = resultsRead(table);
  const results = [];
  let [under, alike] = ["", 0];
  for (const { text, heading, moment } of log.slice(headings.at(-2) ?? 0)) {
    if (heading) [under, alike] = [text, 0];
    if (moment?.stays) results.push({ key: `${under} ${alike++} ${text}`, text, moment });
  }
  const unread = results.filter(({ key }) => !read.includes(key));
  const room = table.parts.private.hand?.room;
  const elsewhere = unread.filter(({ moment: { venue } }) => room && venue && venue !== room);
  if (elsewhere.length) markRead(table, elsewhere);
  return unread.filter((result) => !elsewhere.includes(result));
}

/** @param {Table} table @param {{key: string, text: string}[]} results */
function outcome(table, results) {
  const read = () => {
    markRead(table, results);
    table.page.redraw();
  };
  const words = results.map(({ text }) => el("p", { dir: "auto" }, text)).reverse();
  const title = results.length > 1 ? `${results.length} results, the latest first` : "Result";
  return notice("outcome", title, words, about(results.length, button("", read, "Got it")));
}

/** Once folded away it is in the Table tab. @param {Table} table @param {string} text */
function announced(table, text) {
  const fold = () => {
    mark("announcement", text);
    table.page.redraw();
  };
  const key = about(text, button("", fold, "Fold away"));
  return notice("announcement", "Announcement", [el("p", { dir: "auto" }, text)], key);
}
