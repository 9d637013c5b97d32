// The options of a question as the things themselves: cards, figures, or keys with a picture.

import { filled, inkOn } from "./art.js";
import { box, button, el } from "./dom.js";
import { about } from "./presses.js";

/** More things than this are quicker to find by name. */
const MOST = 30;

/** @param {Option} option */
const thing = ({ at, id }) => at || id;

/** Its piece on the board, unless that is a part of the map. @param {Table} table @param {Option} option */
function tokenOf({ parts, view }, option) {
  const token = parts.private.hand?.tokens?.[thing(option)] ?? view.tokens?.[thing(option)];
  return (token?.layer ?? 0) >= 0 ? token : undefined;
}

/** The card that it is, or that its piece is drawn as. @param {Table} table @param {Option} option */
function faceOf(table, option) {
  const [{ cards = {} }, token] = [table.welcome.scenery, tokenOf(table, option)];
  return cards[thing(option)] ?? (token?.face ? cards[token.card ?? ""] : undefined);
}

/** A small picture, if the option is a seat, a piece, a card or a deed. @param {Table} table @param {Option} option */
export function badge(table, option) {
  const { art, view, welcome } = table;
  const [at, name] = [thing(option), option.label];
  if (option.art || option.colour)
    return art.chip({ name, colour: option.colour ?? "#3b4252", emblem: option.art ?? "" });
  const seat = welcome.seats.find(({ id }) => id === at);
  const { colour = seat?.colour, emblem = seat?.emblem } =
    view.seats?.[at] ?? view.teams?.[at] ?? {};
  if (colour) return art.chip({ name, colour, emblem: emblem ?? "" });
  const token = tokenOf(table, option);
  if (token && !token.face) return art.icon(token.art, token.colour);
  const face = faceOf(table, option) ?? welcome.scenery.cards?.[view.shades?.[at]?.card ?? ""];
  return face ? art.chip({ name, colour: face.colour ?? "#6b5b45", emblem: face.art ?? "" }) : null;
}

/** How a question's options are laid out. @param {Table} table @param {Choice} choice */
export function galleryOf(table, { subject = "option", options = [] }) {
  const distinct = new Set(options.map(thing)).size === new Set(options.map(({ id }) => id)).size;
  if (!distinct || options.length > MOST || !["card", "piece", "option"].includes(subject))
    return "";
  if (options.every((option) => faceOf(table, option))) return "cards";
  return subject !== "card" && options.every((option) => tokenOf(table, option)) ? "figures" : "";
}

/**
 * A key for each of these options. One that is barred is dimmed, and says why when it is tapped.
 * @param {Table} table @param {Choice} choice @param {Option[]} options @param {(option: Option) => unknown} press
 */
export function optionKeys(table, choice, options, press) {
  const areCards = galleryOf(table, choice) === "cards";
  const badges = options.map((option) => (areCards ? null : badge(table, option)));
  // An id that only happens to be a thing's is told by its fellows, which are not.
  const pictured = badges.every(Boolean);
  return options.map((option, n) => {
    const { label, warning, why_not, rule } = option;
    const tap = () => (why_not ? table.tell(why_not, rule) : press(option));
    const note = smallPrint(option);
    const face = areCards && faceOf(table, option);
    const mark = (pictured || option.at) && badges[n];
    const made = face
      ? button("card", tap, ...printing(table, face, label), note && el("strong", {}, note))
      : button("", tap, mark, label, note && el("small", {}, note));
    made.classList.toggle("bad", Boolean(warning));
    made.classList.toggle("barred", Boolean(why_not));
    return made;
  });
}

/** Under an option's label, less a leading `[mark]` that the label has. @param {Option} option */
export function smallPrint({ label, preview = "", warning }) {
  const rest = preview.replace(/^\[(.+?)\] ?/, (all, mark) => (label.includes(mark) ? "" : all));
  return [rest, warning].filter(Boolean).join(" · ");
}

/** @param {Table} table @param {CardFace} face @param {string} name */
function printing({ art }, { colour = "#6b5b45", picture, art: drawing, text }, name) {
  const band = el("b", {}, name);
  const src = art.url(picture) || art.url(drawing, inkOn(colour));
  const image = src && el("img", { className: picture ? "scan" : "drawing", src, alt: "" });
  return [filled(band, colour), image && filled(image, colour), el("p", {}, text)];
}

/**
 * An option's key, with small ones that answer its next question too.
 * @param {Table} table @param {HTMLElement} key @param {Option} option @param {Sequel | undefined} sequel
 * @param {(...answers: Answer[]) => unknown} answer
 */
export function withSequel(table, key, option, sequel, answer) {
  if (!sequel) return key;
  const marks = sequel.options.map((each) => badge(table, each));
  const pictured = marks.every(Boolean);
  const brief = key.classList.contains("card") && pictured;
  const keys = sequel.options.map(({ id, label, warning }, n) => {
    const press = () => answer(option.id, sequel.answers[n]);
    const made = button(warning ? "bad" : "", press, pictured && marks[n], !brief && label);
    made.ariaLabel = `${option.label}: ${label}`;
    return about([option.id, id], made);
  });
  return box("sequel", key, el("small", {}, sequel.question), box("keys", ...keys));
}
