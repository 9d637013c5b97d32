// Tokens on the board: where each stands, and its picture.

import { card } from "./card_faces.js";
import { FACE_DOWN } from "./constants.js";
import { shape } from "./dom.js";
import { image, OUTLINE, pill, text } from "./figures.js";

/** @typedef {{id: string, token: Token, x: number, y: number, size: number}} PlacedToken */

/** Each token at its offset from its point, or from where its place now is, in drawing order. @param {Record<string, Place>} places @param {Record<string, Token>} tokens @returns {PlacedToken[]} */
export function placeTokens(places, tokens) {
  return Object.entries(tokens)
    .filter(([, token]) => token.point || token.place in places)
    .map(([id, token]) => {
      const [x, y] = token.point ?? [places[token.place].x, places[token.place].y];
      const [dx, dy] = token.offset ?? [0, 0];
      return { id, token, x: x + dx, y: y + dy, size: token.size ?? 40 };
    })
    .sort((a, b) => (a.token.layer ?? 0) - (b.token.layer ?? 0));
}

/** @param {Art} art @param {PlacedToken} standing @param {boolean} movable @param {Scenery["cards"]} cards */
export function figure(art, standing, movable, cards, crowded = false) {
  const { id, token, x, y, size } = standing;
  if (token.face) return card(art, standing, movable, cards?.[token.card || FACE_DOWN]);
  const { badges = [], tag, count, ink = "#ffffff" } = token;
  const small = size * Math.min(0.46, 1.5 / (badges.length || 1));
  const foot = tag ?? (count === undefined ? "" : `${count}`);
  const halo = crowded
    ? { r: size * 0.52, fill: "#1c1610aa", stroke: "#fffbe0", "stroke-width": size / 16 }
    : { r: size * 0.66, fill: "#fffbe0", stroke: "#8a5f10", "stroke-width": size / 24 };
  const rim = token.art || ink !== "#ffffff" ? "none" : OUTLINE;
  return shape(
    "g",
    { "data-token": id, opacity: token.faded ? 0.55 : 1 },
    movable && shape("circle", { cx: x, cy: y, ...halo }),
    image(art.url(token.art, token.colour), x - size / 2, y - size / 2, size),
    token.text && text(token.text, x, y, size * (token.art ? 0.42 : 0.6), ink, rim),
    ...badges.map((badge, n) =>
      image(art.url(badge), x + (n - badges.length / 2) * small, y - (size + small) / 2, small),
    ),
    foot && pill(foot, x + size * 0.3, y + size * 0.34, size * 0.4),
  );
}

/** The mark of a token that has been chosen. @param {PlacedToken} standing */
export function ring({ id, x, y, size }) {
  const round = { cx: x, cy: y, r: size * 0.72, "vector-effect": "non-scaling-stroke" };
  return shape(
    "g",
    { "data-chosen": id, fill: "none" },
    shape("circle", { ...round, stroke: OUTLINE, "stroke-width": 7 }),
    shape("circle", { ...round, stroke: "#fff3b0", "stroke-width": 3 }),
  );
}
