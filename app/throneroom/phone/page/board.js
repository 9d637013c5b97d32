// The board: legal targets light up, and a tap answers.

import { imageUrl } from "./art.js";
import { Camera } from "./camera.js";
import { box, button, fill, part, refill, shape } from "./dom.js";
import { arrange, figure, lettering, line, outline } from "./figures.js";

const THUMB_PIXELS = 18;

export class Board {
  /** @type {import("./figures.js").Standing[]} */ #standing = [];
  #framed = "";

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    const { scenery } = table.welcome;
    this.table = table;
    this.scenery = scenery;
    this.under = shape("g");
    this.over = shape("g");
    this.shapes = Object.values(scenery.places).map((place) => ({
      place,
      path: /** @type {SVGPathElement} */ (
        shape("path", { d: outline(place), fill: "none", "data-place": place.id })
      ),
    }));
    const svg = shape(
      "svg",
      { role: "img", "aria-label": "Board" },
      shape("image", {
        href: imageUrl(scenery.backdrop),
        width: scenery.width,
        height: scenery.height,
      }),
      ...this.shapes.map(({ path }) => path),
      this.under,
      ...(scenery.labels ?? []).map(lettering),
      this.over,
    );
    svg.style.background = scenery.surround;
    this.camera = new Camera(svg, scenery, (point) => this.#tapped(point));
    /** @param {string} sign @param {string} ariaLabel @param {number} factor */
    const zoom = (sign, ariaLabel, factor) =>
      Object.assign(
        button("", () => this.camera.zoomBy(factor), sign),
        { ariaLabel },
      );
    fill(
      part("board"),
      svg,
      box("row zoom", zoom("−", "Zoom out", 1 / 1.7), zoom("+", "Zoom in", 1.7)),
    );
  }

  show() {
    const { view, parts, composer, art } = this.table;
    const { places, width } = this.scenery;
    const hand = parts.private.hand ?? {};
    const strokes = [...(view.strokes ?? []), ...(hand.strokes ?? [])];
    const targets = composer.draft ? composer.picks("place").map(({ option }) => option) : [];
    const movable = composer.picks("piece").map(({ option }) => option.at);
    const tokens = { ...view.tokens, ...hand.tokens };
    const standing = arrange(places, tokens);
    this.#standing = standing;
    /** @param {boolean} under */
    const figures = (under) =>
      standing
        .filter(({ token }) => (token.layer ?? 0) < 0 === under)
        .map((s) => figure(art, s, movable.includes(s.id), this.scenery.cards));
    /** @param {boolean} arrows */
    const lines = (arrows) =>
      strokes.filter(({ style }) => !style === arrows).map((s) => line(this.scenery, s));
    const shows = [tokens, view.shades, view.focus, strokes, targets, movable];
    refill(this.under, shows, () => [
      ...Object.entries(view.shades ?? {}).map(
        ([id, { colour }]) =>
          colour &&
          shape("path", {
            d: outline(places[id]),
            fill: colour,
            "fill-opacity": 0.2,
            stroke: colour,
            "stroke-width": width / 400,
          }),
      ),
      ...lines(false),
      ...figures(true),
    ]);
    const lit = [...new Set(targets.length ? targets.map(({ at }) => at) : [view.focus])].flatMap(
      (id) => places[id ?? ""] ?? [],
    );
    refill(this.over, shows, () => [
      lit.length > 0 &&
        shape("path", {
          d: `M-9999-9999H9999V9999H-9999Z${lit.map(outline).join("")}`,
          "fill-rule": "evenodd",
          opacity: 0.38,
        }),
      ...lit.map((place) => {
        const stroke = targets.some(({ at, warning }) => warning && at === place.id)
          ? "#ff5a4d"
          : "#fff3b0";
        return shape("path", {
          d: outline(place),
          fill: "none",
          stroke,
          "stroke-width": 3,
          "vector-effect": "non-scaling-stroke",
          "data-lit": place.id,
        });
      }),
      ...figures(false),
      ...lines(true),
    ]);
    this.#follow(lit.length ? lit : movable.flatMap((id) => places[tokens[id ?? ""]?.place] ?? []));
  }

  /** Move the camera only when what matters changes, so that it never fights the player. @param {Place[]} places */
  #follow(places) {
    const key = places.map(({ id }) => id).join();
    if (key && key !== this.#framed) this.camera.frame(places);
    this.#framed = key || this.#framed;
  }

  /** @param {Point} point */
  #tapped([x, y]) {
    const { composer, view } = this.table;
    const reach = THUMB_PIXELS / this.camera.scale;
    const away = (/** @type {{x: number, y: number}} */ spot) => Math.hypot(spot.x - x, spot.y - y);
    const near = this.#standing
      .filter((s) => away(s) <= Math.max(s.size / 2, reach))
      .sort((a, b) => away(a) - away(b));
    const there = this.shapes.filter(({ path }) => path.isPointInFill(new DOMPoint(x, y)));
    const place = there.sort((a, b) => a.place.room - b.place.room)[0]?.place;
    const wanted = near.find(({ id }) =>
      composer.picks("piece").some(({ option }) => option.at === id),
    );
    if (wanted && composer.touch("piece", wanted.id)) return;
    if (place && composer.touch("place", place.id)) return;
    if (near.some(({ id }) => composer.touch("piece", id))) return;
    const token = near.find((s) => s.token.tip || s.token.card)?.token;
    const about = token ?? view.shades?.[place?.id ?? ""];
    const card = this.scenery.cards?.[about?.card ?? ""];
    const words = [token ? "" : place?.name, about?.tip, card?.title, card?.text]
      .filter(Boolean)
      .join("\n");
    this.table.tell(words.replaceAll("\n", " · "), "", "plain");
  }
}
