// Arrows, roads and other lines between places.

import { SWERVES } from "./constants.js";
import { shape } from "./dom.js";
import { OUTLINE, pill } from "./figures.js";

/** About how much of a curve lies on names. @param {Label[]} labels @param {{x: number, y: number}[]} curve */
function namesUnder(labels, [a, b, c]) {
  const along = [0.3, 0.45, 0.6, 0.75].map((t) => ({
    x: (1 - t) ** 2 * a.x + 2 * t * (1 - t) * b.x + t ** 2 * c.x,
    y: (1 - t) ** 2 * a.y + 2 * t * (1 - t) * b.y + t ** 2 * c.y,
  }));
  return along.filter((at) =>
    labels.some(
      ({ x, y, size, text, width = 0.55 * size * text.length }) =>
        Math.abs(at.x - x) < (width + size) / 2 && Math.abs(at.y - y) < size * 0.8,
    ),
  ).length;
}

/** @param {Scenery} scenery @param {Stroke} stroke */
export function line(
  { places, labels = [], width: board },
  { route, colour, style = "arrow", label, bend = 0, on_top },
) {
  const stops = route.flatMap((id) => places[id] ?? []);
  if (stops.length < 2) return null;
  const unit = board / 100;
  const legs = stops.slice(1).map((to, n) => {
    const from = stops[n];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const short = style === "arrow" ? Math.max(0, 1 - length / (11 * unit)) : 0;
    // A swerve is a share of the length, so it would take a long arrow off the board.
    const swerves = style === "arrow" && !(on_top && length > 30 * unit);
    const bows = (swerves ? SWERVES : [0]).map((swerve) => {
      const bow = bend + 1.3 * short + swerve;
      const x = (from.x + to.x) / 2 + (to.y - from.y) * bow;
      const y = (from.y + to.y) / 2 - (to.x - from.x) * bow;
      return { x, y, hidden: namesUnder(labels, [from, { x, y }, to]) };
    });
    const [{ x, y }] = bows.sort((a, b) => a.hidden - b.hidden);
    return `Q${x} ${y} ${to.x} ${to.y}`;
  });
  const d = `M${stops[0].x} ${stops[0].y}${legs.join("")}`;
  const ruler = /** @type {SVGPathElement} */ (shape("path", { d }));
  const length = ruler.getTotalLength();
  const gap = Math.min(1.5 * unit, length * 0.2);
  /** @param {string} stroke @param {number} width */
  const path = (stroke, width, dashes = "none", opacity = 1) =>
    shape("path", {
      d,
      fill: "none",
      stroke,
      opacity,
      "stroke-width": width * unit,
      "stroke-dasharray": dashes,
    });
  const arrow = () => {
    const shaft = `0 ${gap} ${Math.max(0, length - 2 * gap - 1.6 * unit)} ${length}`;
    const [base, tip] = [length - gap - 1.8 * unit, length - gap].map((at) =>
      ruler.getPointAtLength(Math.max(0, at)),
    );
    const [dx, dy] = [(tip.y - base.y) * 0.6, (base.x - tip.x) * 0.6];
    const points = `${base.x + dx},${base.y + dy} ${tip.x},${tip.y} ${base.x - dx},${base.y - dy}`;
    const edge = { stroke: OUTLINE, "stroke-width": unit / 7 };
    const head = shape("polygon", { points, fill: colour, ...edge });
    return [path(OUTLINE, 0.9, shaft), head, path(colour, 0.62, shaft)];
  };
  const styles = {
    arrow,
    road: () => [path(OUTLINE, 1.05), path("#e9dcc0", 0.8), path(colour, 0.4, `${unit}`)],
    dashed: () => [path(OUTLINE, 0.8, `${unit * 0.7}`), path(colour, 0.5, `${unit * 0.7}`)],
    glow: () => [path(colour, 1.2, "none", 0.25), path(colour, 0.3)],
    dim: () => [path(colour, 0.25, `${unit}`, 0.35)],
  };
  const middle = ruler.getPointAtLength(length * 0.44);
  const caption = label && pill(label, middle.x, middle.y, unit * 1.4, colour);
  return shape("g", {}, ...styles[style](), caption);
}
