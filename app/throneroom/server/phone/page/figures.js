// What the board is drawn with, as SVG: outlines, words and pictures.

import { inkOn } from "./art.js";
import { shape } from "./dom.js";

export const OUTLINE = "#1c1610";
/** A name is made this much smaller before it is given a second line. */
const SHRUNK = 0.72;
const pen = document.createElement("canvas").getContext("2d");

/** In the page's own font. @param {string} words @param {number} size */
export function widthOf(words, size, weight = 400) {
  if (!pen) return words.length * size * 0.56;
  pen.font = `${weight} ${size}px system-ui, sans-serif`;
  return pen.measureText(words).width;
}

/** @param {Place} place */
export function outline({ x, y, room, outline: corners, more_outlines: more = [] }) {
  if (corners) return [corners, ...more].map((ring) => `M${ring.join("L")}Z`).join("");
  return `M${x - room} ${y}a${room} ${room} 0 1 0 ${2 * room} 0a${room} ${room} 0 1 0 ${-2 * room} 0Z`;
}

/** @param {string} words @param {number} x @param {number} y @param {number} size @param {string} fill */
export function text(words, x, y, size, fill, rim = "none") {
  const centred = { x, y, "text-anchor": "middle", "dominant-baseline": "central" };
  const ink = { fill, "font-size": size, "font-weight": 700, "paint-order": "stroke" };
  const edge = { stroke: rim, "stroke-width": size / 6, "stroke-linejoin": "round" };
  return shape("text", { ...centred, ...ink, ...edge }, words);
}

/** @param {string} words @param {number} x @param {number} y @param {number} size */
export function pill(words, x, y, size, fill = OUTLINE) {
  const [width, height] = [size * (0.7 + 0.6 * words.length), size * 1.3];
  const area = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
  const edge = { fill, stroke: inkOn(fill), "stroke-width": size / 12 };
  return shape("g", {}, shape("rect", { ...area, ...edge }), text(words, x, y, size, inkOn(fill)));
}

/** Wrapped and shrunk to its width. The display font may not have come, and so is guessed at. @param {Label} label */
export function lettering({ text: words, x, y, size, colour, width, angle = 0, halo, display }) {
  const most = width || Number.POSITIVE_INFINITY;
  /** @param {string} line */
  const wide = (line) => (display ? line.length * size * 0.72 : widthOf(line, size, 700));
  /** @type {string[]} */
  const lines = [];
  for (const word of wide(words) * SHRUNK <= most ? [words] : words.split(" ")) {
    if (lines.length && wide(`${lines.at(-1)} ${word}`) <= most)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  const fitted = size * Math.min(1, most / Math.max(...lines.map(wide)));
  const written = lines.map((line, n) =>
    text(line, 0, (n - (lines.length - 1) / 2) * fitted * 1.05, fitted, colour, halo),
  );
  const transform = `translate(${x} ${y}) rotate(${angle})`;
  return shape(
    "g",
    { transform, "font-family": display ? "Cinzel, serif" : "inherit" },
    ...written,
  );
}

/** @param {string} href @param {number} x @param {number} y @param {number} side */
export const image = (href, x, y, side) =>
  href && shape("image", { href, x, y, width: side, height: side });
