// The view's blocks: lists, tables, tracks, dice and cards.

import { filled, inkOn } from "./art.js";
import { details } from "./card_faces.js";
import { stageOf } from "./composer.js";
import { WHY_NOT } from "./constants.js";
import { box, button, el, pressed } from "./dom.js";
import { about } from "./presses.js";
import { summing, termsOnCards } from "./terms.js";
import { sayWhyNot } from "./why_not.js";

export const KEYS_ABREAST = 5;

/** An item that is only a button, and so tells nothing to those who cannot press it. @param {Item} item */
export const isBareKey = ({ shortcut, text, art, sums, ticked }) =>
  Boolean(shortcut) && !text && !art && !sums && ticked === undefined;

/** A table of buttons, which belongs beside the question. @param {Table} table @param {AnyBlock} block */
export const isKeypad = ({ composer }, block) =>
  block.block === "grid" &&
  block.rows.flat().some(({ shortcut }) => shortcut && composer.shortcut(shortcut));

/** @param {Table} table @param {AnyBlock} block */
export function showBlock(table, block) {
  if (block.block === "items" && block.items.length && block.items.every(isBareKey)) {
    const usable = block.items.some(
      ({ shortcut }) => shortcut && table.composer.shortcut(shortcut),
    );
    if (!usable) return null;
  }
  return box("stack", block.title && el("h3", {}, block.title), ...body(table, block));
}

/** The place or card in play. @param {Table} table @param {Spotlight} spotlight */
export function showSpotlight(table, { title, lines = [], colour = "#6b5b45" }) {
  const made = box("spotlight", el("b", {}, title), ...lines.map((item) => cell(table, item)));
  made.style.borderColor = colour;
  return made;
}

/** @param {Table} table @param {AnyBlock} block @returns {Child[]} */
function body(table, block) {
  switch (block.block) {
    case "items":
      return [box("keys", ...block.items.map((item) => line(table, item)))];
    case "grid": {
      /** @param {"th" | "td"} tag @param {Item[]} items */
      const row = (tag, items) =>
        el("tr", {}, ...items.map((item) => el(tag, {}, cell(table, item))));
      const rows = block.rows.map((items) => row("td", items));
      const made = el("table", {}, row("th", block.columns), ...rows);
      // Its heads can stay in sight only if it has no scrolling of its own.
      const fits = block.columns.length <= KEYS_ABREAST + 1 && isKeypad(table, block);
      return [fits ? Object.assign(made, { className: "keypad" }) : box("scroll", made)];
    }
    case "track": {
      const { value, most, note } = block;
      const bar = box("grow", el("progress", { max: most || 1, value }));
      return [box("row", bar, `${value} of ${most}`), note && el("small", {}, note)];
    }
    case "dice":
      return [
        box("keys", ...block.dice.map((each) => die(table, each))),
        block.note && el("p", {}, block.note),
      ];
    case "cardrow": {
      const copies = (/** @type {string} */ id) =>
        block.cards.filter((other) => other === id).length;
      const cards = [...new Set(block.cards)].map((id) => card(table, id, copies(id)));
      return [
        cards.length ? box("cards", ...cards) : el("small", {}, "None"),
        termsOnCards(table, block.cards),
      ];
    }
  }
}

/** @param {Table} table @param {Item} item */
function cell(table, item) {
  if (item.shortcut || item.sums) return line(table, item);
  const icon = table.art.icon(item.art, item.colour, item.text ? "" : item.tip);
  return words(table, item, "", icon, icon && " ", item.text);
}

/** A tap on them shows the item's place and tip. @param {Table} table @param {Item} item @param {string} look @param {...Child} contents */
function words(table, { at, tip, rule, tone }, look, ...contents) {
  const onclick = () => {
    if (at) table.page.showPlace(at);
    if (tip) table.tell(tip, rule, "plain");
  };
  return el("span", { className: `${look} ${tone ?? ""}`.trim(), onclick }, ...contents);
}

/** @param {Table} table @param {Item} item */
function line(table, item) {
  const draft = item.shortcut && table.composer.shortcut(item.shortcut);
  const start = () => (draft ? table.composer.begin(draft) : table.tell(WHY_NOT.fixed));
  const icon = table.art.icon(item.art, item.colour);
  if (item.ticked !== undefined) {
    const mark = item.ticked && el("b", { ariaHidden: "true" }, "✓");
    const tick = pressed(button("row", start, icon, item.text, mark), item.ticked);
    return about(draft && stageOf(draft), Object.assign(tick, { ariaDisabled: String(!draft) }));
  }
  const said = item.text || (!draft && !item.art && item.shortcut?.label);
  const text = words(table, item, "grow", said);
  if (!draft) return box("row", icon, summing(item.sums, text), table.ruleLink(item.rule));
  const { repeats, label = draft.offer.label } = item.shortcut ?? {};
  const key = about([stageOf(draft), item.text], button(repeats ? "repeats" : "", start, label));
  if (!item.text && !item.art && !item.sums) return box("stack", key);
  return box("row", icon, summing(item.sums, text), key);
}

/** @param {Table} table @param {Die} die */
function die(table, { id, face, art, colour = "#f1e9d6", locked, tone, tip }) {
  const touch = () => table.composer.touch("die", id) || sayWhyNot(table, "die", id, tip);
  const shown = table.art.icon(art, inkOn(colour)) ?? `${face}`;
  const made = button(`die ${tone ?? ""} ${locked ? "locked" : ""}`, touch, shown);
  about(table.composer.meaning("die", id), filled(made, colour));
  return Object.assign(made, { ariaLabel: `A die showing ${face}${locked ? ", locked" : ""}` });
}

/** @param {Table} table @param {string} id @param {number} copies */
function card(table, id, copies) {
  const face = table.welcome.scenery.cards?.[id] ?? { title: "Face down" };
  const colour = face.colour ?? "#6b5b45";
  const icon = table.art.icon(face.art, inkOn(colour));
  const band = el("b", { className: "row" }, icon, face.title, copies > 1 && ` ×${copies}`);
  const uses = table.composer.meaning("card", id);
  const touch = () =>
    table.composer.touch("card", id) ||
    sayWhyNot(table, "card", id, details(face).join(" · "), face.rule);
  const made = button(
    `card ${uses.length ? "playable" : ""}`,
    touch,
    filled(band, colour),
    face.picture && el("img", { className: "scan", src: table.art.url(face.picture), alt: "" }),
    el("p", {}, face.text),
    el("small", {}, face.kind),
  );
  made.dataset.card = id;
  made.classList.toggle("advised", table.parts.private.hand?.advised?.answers?.[0] === id);
  return about(uses, made);
}
