// A card lying face up on the board.

import { inkOn } from "./art.js";
import { CARD, CARD_LEADING, CARD_PICTURE, STAND_IN } from "./constants.js";
import { shape } from "./dom.js";
import { image, OUTLINE, text, widthOf } from "./figures.js";

const PAPER = "#f6ecd0";

/** What a tap on a card tells. @param {CardFace} [face] */
export const details = (face) =>
  [face?.title, face?.text, face?.stand_in && STAND_IN].filter(Boolean);

/** As large as fits. What is too long even then is cut, and a tap tells it all. @param {string} words @param {number} width @param {number} height */
function paragraph(words, width, height) {
  for (let size = 38; ; size -= 2) {
    /** @type {string[]} */
    const lines = [];
    for (const word of words.split(/ (?![+−]\d)/).filter(Boolean)) {
      const last = lines.at(-1);
      if (last && !last.endsWith(".") && widthOf(`${last} ${word}`, size) <= width)
        lines[lines.length - 1] += ` ${word}`;
      else lines.push(word);
    }
    const most = Math.floor(height / (size * CARD_LEADING));
    const narrow = size <= 20 || lines.every((line) => widthOf(line, size) <= width);
    if (lines.length <= most && narrow) return { lines, size };
    if (size <= 20) return { lines: [...lines.slice(0, most - 1), `${lines[most - 1]}…`], size };
  }
}

/** @param {number} y @param {number} height @param {string} fill */
const strip = (y, height, fill) =>
  shape("rect", { x: CARD.edge, y, width: CARD.width - 2 * CARD.edge, height, fill });

/** One centred line of a card, shrunk to fit. @param {string} words @param {number} y @param {number} size @param {string} fill */
function cardLine(words, y, size, fill, weight = 700) {
  const fitted = size * Math.min(1, (CARD.width - 2 * CARD.edge) / widthOf(words, size, weight));
  const made = text(words, CARD.width / 2, y, fitted, fill);
  made.setAttribute("font-weight", `${weight}`);
  return made;
}

/** @param {Art} art @param {Token} token @param {CardFace} face */
function printing(art, token, face) {
  const { width, height, edge, band, foot } = CARD;
  const { colour = "#6b5b45" } = face;
  const { badges = [], tag, colour: ribbonColour = OUTLINE } = token;
  const [top, ribbon] = [edge + band, tag ? CARD.ribbon : 0];
  const least = CARD_PICTURE[token.text || badges.length > 1 ? "marked" : "least"];
  const room = height - foot - top - least - ribbon - 14;
  const { lines, size } = paragraph(face.text ?? "", width - 2 * edge, room);
  const lowest = top + CARD_PICTURE.most + CARD.ribbon;
  const bottom = Math.min(lowest, height - foot - lines.length * size * CARD_LEADING - 14);
  const high = bottom - top - ribbon;
  const side = Math.min(high - 8, 200);
  const small = Math.min(70, (high - 6) / (badges.length || 1));
  const first = (bottom + height - foot - (lines.length - 1) * size * CARD_LEADING) / 2;
  const medal = { cx: width - edge - 45, cy: top + 46, r: 42, fill: PAPER, stroke: OUTLINE };
  const marks = [
    token.text && shape("circle", { ...medal, "stroke-width": 5 }),
    token.text && text(token.text, medal.cx, medal.cy, 66 / token.text.length ** 0.5, OUTLINE),
    ...badges.map((badge, n) => image(art.url(badge), edge + 3, top + 3 + n * small, small)),
  ];
  /** @param {number} y */
  const tagged = (y) =>
    tag
      ? [strip(y, ribbon, ribbonColour), cardLine(tag, y + ribbon / 2, 35, inkOn(ribbonColour))]
      : [];
  if (face.picture) {
    const area = { x: 5, y: 5, width: width - 10, height: height - 10 };
    const scan = shape("image", { href: art.url(face.picture), ...area });
    return [scan, ...marks, ...tagged(height - edge - ribbon)];
  }
  return [
    strip(edge, band + high, colour),
    strip(top, high, "#00000042"),
    cardLine(face.title, edge + band / 2, 44, inkOn(colour)),
    image(art.url(face.art, PAPER), (width - side) / 2, top + (high - side) / 2, side),
    ...marks,
    ...tagged(top + high),
    ...lines.map((line, n) => cardLine(line, first + n * size * CARD_LEADING, size, OUTLINE, 400)),
    cardLine(face.kind ?? "", height - foot / 2 - 4, 28, "#574b39", 400),
  ];
}

/** @param {Art} art @param {PlacedToken} standing @param {boolean} movable @param {CardFace} [face] */
export function card(art, { id, token, x, y, size }, movable, face) {
  const { width, height, edge } = CARD;
  const lying = `translate(${x} ${y}) rotate(${token.turned ? 90 : 0}) scale(${size / height})`;
  const whole = { width, height, rx: 16 };
  return shape(
    "g",
    { "data-token": id, transform: `${lying} translate(${-width / 2} ${-height / 2})` },
    movable && shape("rect", { ...whole, stroke: "#fff3b0", "stroke-width": 24 }),
    shape("rect", { ...whole, fill: PAPER, stroke: OUTLINE, "stroke-width": 4 }),
    ...(face ? printing(art, token, face) : [strip(edge, height - 2 * edge, "#3b4252")]),
    token.faded && shape("rect", { ...whole, fill: "#0c0c14", opacity: 0.47 }),
  );
}
