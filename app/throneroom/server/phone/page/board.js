// The board: legal targets light up, and a tap answers.

import { Camera } from "./camera.js";
import { details } from "./card_faces.js";
import { stageOf } from "./composer.js";
import { GROUND, MOST_HALOS } from "./constants.js";
import { box, fill, part, rearrange, refill, repeating, shape } from "./dom.js";
import { Dragging } from "./dragging.js";
import { lettering, outline } from "./figures.js";
import { Follower } from "./following.js";
import { MapTools } from "./map_tools.js";
import { between, motionIsUnwanted, slide } from "./motion.js";
import { about, changing } from "./presses.js";
import { line } from "./strokes.js";
import { figure, placeTokens, ring } from "./tokens.js";
import { sayWhyNot } from "./why_not.js";

const THUMB_PIXELS = 18;
/** A place with less room than this on the screen is easily missed. */
const LEAST_ROOM_PIXELS = 12;
const SWING_MILLISECONDS = 2500;

export class Board {
  /** @type {PlacedToken[]} */ standing = [];
  /** Where the view has moved places to, as JSON. They may still be on their way. */
  #centres = "";
  /** @type {string[]} */ #displaced = [];
  #swing = 0;
  /** Tokens that are not drawn at rest while they glide. @type {Set<string>} */ #away = new Set();
  /** The place of each token when news last came. @type {Map<string, string>} */ #wasAt =
    new Map();
  /** Each token's picture, by all that it shows. Most outlast an update. @type {Map<string, Element>} */
  #figures = new Map();

  /** @param {Table} table */
  constructor(table) {
    const { scenery } = table.welcome;
    this.table = table;
    this.printed = scenery.places;
    /** Its places are where they are at present. */
    this.scenery = { ...scenery };
    this.labels = (scenery.labels ?? []).map((label) => ({
      place: label.place,
      group: shape("g", {}, lettering(label)),
    }));
    this.under = shape("g");
    this.over = shape("g");
    this.gliding = shape("g", { "data-gliding": "" });
    this.shapes = Object.values(scenery.places).map((place) => ({
      place,
      path: /** @type {SVGPathElement} */ (
        shape("path", { d: outline(place), fill: "none", "data-place": place.id })
      ),
    }));
    const { width, height } = scenery;
    const svg = shape(
      "svg",
      { role: "img", "aria-label": "Board", "fill-rule": "evenodd" },
      shape("image", { href: table.art.backdrop(), preserveAspectRatio: "none", width, height }),
      ...this.shapes.map(({ path }) => path),
      this.under,
      ...this.labels.map(({ group }) => group),
      this.over,
      this.gliding,
    );
    svg.style.background = scenery.surround;
    this.camera = new Camera(svg, scenery, (point) => this.#tapped(point));
    /** @type {MapTools} */
    this.tools = new MapTools(table, this);
    /** @type {Dragging} */
    this.dragging = new Dragging(table, this);
    /** @type {Follower} */
    this.follower = new Follower(table, this);
    /** @param {string} sign @param {string} name @param {number} factor */
    const zoom = (sign, name, factor) => repeating(sign, name, () => this.camera.zoomBy(factor));
    const keys = box("row zoom", zoom("−", "Zoom out", 1 / 1.7), zoom("+", "Zoom in", 1.7));
    fill(part("board"), svg, keys);
  }

  show() {
    const moved = this.table.view.moved ?? {};
    if (JSON.stringify(moved) !== this.#centres) this.#swingTo(moved);
    this.tools.show();
    this.camera.measure();
    this.#draw();
  }

  /** At the player's wish, so the camera stays there awhile. @param {string} id */
  showPlace(id) {
    const { x, y } = this.scenery.places[id];
    this.camera.zoomBy(this.camera.readable / this.camera.scale, [x, y]);
  }

  /** Slide tokens along their routes. Call it after each update is shown. @param {Glide[]} glides */
  glide(glides) {
    const wasAt = this.#wasAt;
    this.#wasAt = new Map(this.standing.map(({ id, token }) => [id, token.place]));
    this.follower.watch(glides);
    if (motionIsUnwanted()) return;
    for (const { token: id, route } of glides) {
      const spot = this.standing.find((each) => each.id === id);
      const stops = route.flatMap((place) => this.scenery.places[place] ?? []);
      if (!spot || stops.length < 2) continue;
      const copy = shape("g", {}, figure(this.table.art, spot, false, this.scenery.cards));
      this.gliding.append(copy);
      // Units that join a heap glide as a copy, and the heap stays where it is.
      if (wasAt.get(id) !== spot.token.place) this.#away.add(id);
      slide(copy, [...stops.slice(0, -1), spot]).onfinish = () => {
        copy.remove();
        if (this.#away.delete(id)) this.#draw();
      };
    }
    if (this.#away.size) this.#draw();
  }

  /** @param {Record<string, Point>} centres */
  #swingTo(centres) {
    const still = !this.#centres || motionIsUnwanted();
    this.#centres = JSON.stringify(centres);
    cancelAnimationFrame(this.#swing);
    this.#swing = 0;
    if (still) return this.#place(centres);
    const { places: before, pivot } = this.scenery;
    const moving = [...Object.keys(centres), ...this.#displaced].filter((id) => id in before);
    const began = performance.now();
    const step = () => {
      const time = Math.min(1, (performance.now() - began) / SWING_MILLISECONDS);
      const share = time * time * (3 - 2 * time);
      const midway = moving.map((id) => {
        const to = centres[id] ?? [this.printed[id].x, this.printed[id].y];
        return [id, between([before[id].x, before[id].y], to, pivot, share)];
      });
      this.#place(time < 1 ? Object.fromEntries(midway) : centres);
      this.#swing = time < 1 ? requestAnimationFrame(step) : 0;
      this.#draw();
    };
    this.#swing = requestAnimationFrame(step);
  }

  /** These places and their riders go to new centres, and all others go back. @param {Record<string, Point>} centres */
  #place(centres) {
    /** @param {string} id @returns {Point} */
    const shift = (id) => {
      const by = id in centres ? id : (this.scenery.riders?.[id] ?? "");
      const [to, from] = [centres[by], this.printed[by]];
      return to && from ? [to[0] - from.x, to[1] - from.y] : [0, 0];
    };
    this.#displaced = Object.keys(centres);
    this.scenery.places = {};
    for (const shown of this.shapes) {
      const printed = this.printed[shown.place.id];
      const [dx, dy] = shift(printed.id);
      /** @param {Point[]} ring @returns {Point[]} */
      const moved = (ring) => ring.map(([x, y]) => [x + dx, y + dy]);
      shown.place = {
        ...printed,
        x: printed.x + dx,
        y: printed.y + dy,
        outline: printed.outline && moved(printed.outline),
        more_outlines: printed.more_outlines?.map(moved),
      };
      shown.path.setAttribute("d", outline(shown.place));
      this.scenery.places[printed.id] = shown.place;
    }
    for (const { place, group } of this.labels)
      if (place) group.setAttribute("transform", `translate(${shift(place).join(" ")})`);
  }

  #draw() {
    const { view, parts, composer, art } = this.table;
    const { places, width } = this.scenery;
    const hand = parts.private.hand ?? {};
    const strokes = [...(view.strokes ?? []), ...(hand.strokes ?? [])];
    const carried = [this.dragging.targets("place"), this.dragging.targets("piece")];
    const [to, onto] = carried.flat().length
      ? carried
      : [composer.targets, composer.picks("piece")];
    const targets = to.map(({ option }) => option);
    const ticked = to.flatMap((pick) => (pick.ticked ? pick.option.at : []));
    const movable = onto.map(({ option }) => option.at);
    const tokens = { ...view.tokens, ...hand.tokens };
    const everything = placeTokens(places, tokens);
    const standing = everything.filter(({ token }) => (token.layer ?? 0) > GROUND);
    const terrain = everything.slice(0, everything.length - standing.length);
    this.standing = standing;
    const pointing = composer.pointing && stageOf(composer.pointing);
    about([composer.meaning("piece"), composer.meaning("place"), pointing], this.camera.svg);
    const kept = new Map();
    /** @type {Record<string, number>} */
    const crowds = {};
    for (const { place, point } of movable.flatMap((id) => tokens[id ?? ""] ?? []))
      if (!point) crowds[place] = (crowds[place] ?? 0) + 1;
    /** @param {PlacedToken} spot @param {boolean} lit */
    const drawn = (spot, lit) => {
      const crowded = lit && crowds[spot.token.place] > MOST_HALOS;
      const key = JSON.stringify([spot, lit, crowded]);
      kept.set(key, this.#figures.get(key) ?? figure(art, spot, lit, this.scenery.cards, crowded));
      return kept.get(key);
    };
    /** @param {boolean} below */
    const figures = (below) =>
      standing
        .filter(({ id, token }) => (token.layer ?? 0) < 0 === below && !this.#away.has(id))
        .map((s) => drawn(s, movable.includes(s.id)));
    /** @param {boolean} arrows */
    const lines = (arrows) =>
      strokes.filter(({ style }) => !style === arrows).map((s) => line(this.scenery, s));
    const centres = this.#displaced.map((id) => [places[id]?.x, places[id]?.y]);
    const chosen = [
      ...(composer.draft?.assumed ?? []).map(({ piece }) => piece),
      ...onto.map((pick) => pick.ticked && pick.option.at),
    ];
    const picked = [targets, ticked, movable, chosen];
    const shows = [tokens, centres, view.shades, view.focus, strokes, picked, [...this.#away]];
    const under = () => [
      ...terrain.map((s) => drawn(s, false)),
      ...Object.entries(view.shades ?? {}).map(
        ([id, { colour, holders }]) =>
          colour &&
          shape("path", {
            d: outline(places[id]),
            fill: colour,
            "fill-opacity": holders ? 0.84 : 0.2,
            stroke: holders ? "#1c1610" : colour,
            "stroke-width": width / 400,
          }),
      ),
      ...lines(false),
      ...figures(true),
    ];
    const lit = this.placesOf(targets.length ? targets.map(({ at }) => at) : [view.focus]);
    const over = () => [
      lit.length > 0 &&
        shape("path", {
          d: `M-9999-9999H9999V9999H-9999Z${lit.map(outline).join("")}`,
          "fill-rule": "evenodd",
          opacity: 0.38,
        }),
      ...lit.map((place) => {
        const risky = targets.some(({ at, warning }) => warning && at === place.id);
        return shape("path", {
          d: outline(place),
          fill: ticked.includes(place.id) ? "#e3b95999" : "none",
          stroke: risky ? "#ff5a4d" : "#fff3b0",
          "stroke-width": 3,
          "vector-effect": "non-scaling-stroke",
          "data-lit": place.id,
        });
      }),
      ...figures(false),
      ...standing.filter(({ id }) => chosen.includes(id)).map(ring),
      ...lines(true),
    ];
    if (refill(this.under, shows, under, rearrange)) {
      refill(this.over, shows, over, rearrange);
      this.#figures = kept;
    }
    if (this.#swing || this.tools.inUse) return;
    const around = standing
      .filter(({ id }) => movable.includes(id))
      .map((s) => this.surroundings(s));
    this.follower.follow(targets.length ? lit : [], around);
  }

  /** Each of these that is on the board, once. @param {(string | undefined)[]} ids */
  placesOf(ids) {
    return [...new Set(ids)].flatMap((id) => this.scenery.places[id ?? ""] ?? []);
  }

  /** What must be in view for a token to be. @param {PlacedToken} standing */
  surroundings({ id, token, x, y, size }) {
    if (token.point) return { id, x, y, room: this.scenery.width / 4 };
    return token.face ? { id, x, y, room: size / 3 } : this.scenery.places[token.place];
  }

  /** A speaker's tap points on the projector. @param {Place} place */
  async #point({ id, name }) {
    const { refusal } = await this.table.link.ask("point", { place: id });
    this.table.tell(refusal || `You are pointing at ${name}.`, "", "plain");
  }

  /** The tokens within a thumb's reach, nearest first. @param {Point} point */
  near([x, y]) {
    const reach = THUMB_PIXELS / this.camera.scale;
    const away = (/** @type {{x: number, y: number}} */ spot) => Math.hypot(spot.x - x, spot.y - y);
    return this.standing
      .filter((s) => away(s) <= Math.max(s.size / 2, reach))
      .sort((a, b) => away(a) - away(b));
  }

  /** The smallest place there. @param {Point} point @returns {Place | undefined} */
  placeAt([x, y]) {
    // Chrome before 136 takes no DOMPoint here.
    const point = /** @type {SVGSVGElement} */ (this.camera.svg).createSVGPoint();
    Object.assign(point, { x, y });
    const there = this.shapes.filter(({ path }) => path.isPointInFill(point));
    return there.sort((a, b) => a.place.room - b.place.room)[0]?.place;
  }

  /** The one of these places that is there, or else is within a thumb's reach. @param {Point} point @param {import("./composer.js").Pick[]} picks */
  targetAt(point, picks) {
    const there = this.placeAt(point);
    if (picks.some(({ option }) => option.at === there?.id)) return there;
    return there && this.#isLarge(there) ? undefined : this.#within(point, picks)[0];
  }

  /** Those whose middles a thumb there would cover, nearest first. @param {Point} point @param {import("./composer.js").Pick[]} picks */
  #within([x, y], picks) {
    const away = (/** @type {Place} */ place) => Math.hypot(place.x - x, place.y - y);
    return this.placesOf(picks.map(({ option }) => option.at))
      .filter((place) => away(place) * this.camera.scale <= THUMB_PIXELS)
      .sort((a, b) => away(a) - away(b));
  }

  /** @param {Place} place */
  #isLarge({ room }) {
    return room * this.camera.scale >= LEAST_ROOM_PIXELS;
  }

  /** @param {Point} point */
  #tapped([x, y]) {
    const { composer, view } = this.table;
    if (composer.pointing)
      return composer.answer(composer.pointing, { x: Math.round(x), y: Math.round(y) });
    if (this.tools.tapped([x, y])) return;
    const { camera } = this;
    // A thumb that covers two targets has not chosen, so it is shown them closer.
    const covered = this.#within([x, y], composer.targets);
    if (covered.length > 1 && !this.#isLarge(covered[0]) && camera.scale < camera.readable)
      return changing(() => camera.zoomBy(camera.readable / camera.scale, [x, y]));
    const near = this.near([x, y]);
    const place = this.targetAt([x, y], composer.targets) ?? this.placeAt([x, y]);
    if (place && this.table.parts.me.speaking && !composer.draft) return void this.#point(place);
    const wanted = near.find(({ id }) => composer.meaning("piece", id).length);
    if (wanted && composer.touch("piece", wanted.id)) return;
    if (place && composer.touch("place", place.id)) return;
    const spot = near.find((s) => s.token.tip || s.token.card);
    const token = spot?.token;
    const thing = token ?? view.shades?.[place?.id ?? ""];
    const card = this.scenery.cards?.[thing?.card ?? ""];
    const printed = details(card);
    const named = token ? "" : place?.name;
    const words = token?.face ? [...printed, token.tip] : [named, thing?.tip, ...printed];
    const about = words.filter(Boolean).join("\n").replaceAll("\n", " · ");
    const aiming = composer.targets.length && composer.draft;
    if (place && (aiming || !spot)) sayWhyNot(this.table, "place", place.id, about);
    else if (spot) sayWhyNot(this.table, "piece", spot.id, about);
    else this.table.tell("");
  }
}
