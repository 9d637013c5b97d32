// Setting the board by touch: drag a piece, change its number, or tap a place for its holder.

import { carry } from "./carrying.js";
import { OVERRIDES } from "./constants.js";
import { box, button, el, part, pressed, refill, repeating, shape } from "./dom.js";
import { about, changing } from "./presses.js";

const INVENTIONS = ["token", "card"];

export class MapTools {
  /** Unset until its user chooses, and then open only at a mirrored table. @type {boolean | undefined} */
  #open;
  /** The piece that has been tapped, and the place whose holder is being chosen. */
  #piece = "";
  #place = "";
  /** A tapped piece goes to the place that is tapped next, unless its number is changed first. */
  #lifted = false;
  /** Whose the new pieces are, and which kind a tap puts down. */
  #side = "";
  #stamp = "";
  #bar = box("strip");
  #tray = box("strip");
  #sides = box("strip sides");
  #marks = shape("g", { "pointer-events": "none" });

  /** @param {Table} table @param {Board} board */
  constructor(table, board) {
    this.table = table;
    this.board = board;
    const { svg } = board.camera;
    svg.append(this.#marks);
    svg.addEventListener("pointerdown", (event) => this.#grab(event));
    part("tools").replaceChildren(this.#bar, this.#tray, this.#sides);
  }

  /** The toolbox, while the board is theirs and no move is asking about it. */
  get #tools() {
    const { parts, composer } = this.table;
    const tools = parts.desk?.tools;
    return (this.#open ?? tools?.mirrors) && !composer.draft ? tools : undefined;
  }

  get inUse() {
    return Boolean(this.#tools);
  }

  show() {
    const { table } = this;
    const tools = this.#tools;
    part("tools").hidden = !table.parts.desk?.tools || Boolean(table.composer.draft);
    if (!tools?.pieces?.[this.#piece]) this.#piece = "";
    const { sides = [], tray = [] } = tools ?? {};
    const owner = sides.find(({ id }) => id === this.#side) ?? sides[0];
    this.#side = owner?.id ?? this.#side;
    const forms = table.composer.offers.filter(
      ({ prompt, offer }) => tools && prompt === OVERRIDES && INVENTIONS.includes(offer.action),
    );
    refill(this.#bar, [Boolean(tools), this.#piece, this.#place], () => this.#keys(tools));
    refill(this.#tray, [tray, owner, this.#stamp, forms], () => [
      ...tray.map((piece) => this.#trayKey(piece, owner)),
      ...forms.map((form) => button("", () => table.composer.begin(form), form.offer.label)),
    ]);
    const there = this.board.standing.filter(({ token }) => token.place === this.#place);
    const present = there.map(({ id }) => tools?.pieces?.[id]?.owner);
    const rank = (/** @type {ToolSide} */ { id }) => Number(!present.includes(id));
    const listed = [...sides].sort((a, b) => rank(a) - rank(b));
    refill(this.#sides, [listed, this.#side, this.#place], () =>
      listed.map((side) => this.#sideKey(side)),
    );
    this.#mark();
  }

  /** Whether the tap was the tools'. @param {Point} point */
  tapped(point) {
    const tools = this.#tools;
    if (!tools) return false;
    const [piece, place] = [this.#pieceAt(point)?.id, this.#placeAt(point)];
    const holdable = place !== this.#place && tools.places?.[place];
    if (this.#stamp && place) this.#put(this.#stamp, place, point);
    else if (piece) this.#select(piece === this.#piece ? "" : piece, "");
    else if (this.#piece && this.#lifted) this.#carry(this.#piece, place, point);
    else this.#select("", holdable ? place : "");
    return true;
  }

  /** @param {Toolbox | undefined} tools @returns {Child[]} */
  #keys(tools) {
    const { table } = this;
    const toggle = () => {
      this.#open = !tools;
      this.#select("", "");
    };
    const undo = button("", () => table.send({ do: "takeback" }), "Undo");
    const redo = button("", () => table.send({ do: "takeback", redo: true }), "Redo");
    if (!tools) return [button("", toggle, "Set the map by hand"), undo, redo];
    const [piece, place] = [this.#piece, this.#place];
    const words = (/** @type {string} */ text) => el("small", { className: "grow" }, text);
    /** @param {string} sign @param {string} ariaLabel @param {number} by */
    const bump = (sign, ariaLabel, by) => {
      const press = () => {
        this.#lifted = false;
        this.#send({ edit: "bump", piece, by });
      };
      return tools.pieces?.[piece]?.numbered && about(piece, repeating(sign, ariaLabel, press));
    };
    const remove = button("", () => this.#send({ edit: "delete", piece }), "Delete");
    if (piece) {
      const name = table.view.tokens?.[piece]?.tip?.split("\n")[0] ?? "";
      const keys = [bump("−", "One fewer", -1), bump("+", "One more", 1), about(piece, remove)];
      const under = table.view.tokens?.[piece]?.place ?? "";
      const holder = button("", () => this.#select("", under), "Holder");
      return [undo, redo, words(name), tools.places?.[under] && holder, ...keys];
    }
    if (!place) {
      const how = words("Drag a piece, or tap it. Tap a place to set its holder.");
      return [undo, redo, how, button("quiet", toggle, "Done")];
    }
    const nobody = button("", () => this.#hold(place, ""), "Nobody");
    const question = words(`Who holds ${this.board.printed[place].name}?`);
    return [undo, redo, question, about(place, nobody)];
  }

  /** @param {TrayPiece} piece @param {ToolSide} owner */
  #trayKey({ kind, label, art, owned }, owner) {
    const choose = () => {
      this.#stamp = kind === this.#stamp ? "" : kind;
      this.#select("", "");
    };
    const picture = art.replace("{side}", owner.id);
    const colour = owned ? owner.colour : "";
    const key = button("row", choose, this.table.art.icon(picture, colour), label);
    const token = { art: picture, colour, place: "" };
    key.onpointerdown = (event) =>
      this.#drag(event, token, (place, at) => this.#put(kind, place, at));
    return about(owner.id, pressed(key, kind === this.#stamp));
  }

  /** @param {ToolSide} side */
  #sideKey({ id, name, colour }) {
    const place = this.#place;
    const choose = () => {
      if (place) return this.#hold(place, id);
      this.#side = id;
      this.table.page.redraw();
    };
    const chip = this.table.art.chip({ name, colour, emblem: this.table.seat(id).emblem });
    const key = button("row", choose, chip, name);
    const token = { art: "invented-flag", colour, place: "" };
    key.onpointerdown = (event) => this.#drag(event, token, (to) => this.#hold(to, id));
    return about(place, pressed(key, !place && id === this.#side));
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (!event.isPrimary) return;
    const point = this.board.camera.toBoard([event.clientX, event.clientY]);
    const [spot, { tray = [], box } = {}] = [this.#pieceAt(point), this.#tools];
    if (spot) return this.#drag(event, spot.token, (to, at) => this.#carry(spot.id, to, at), box);
    for (const { id, token } of this.board.near(point)) {
      const spare = tray.find((piece) => piece.token === id);
      if (spare) return this.#drag(event, token, (to, at) => this.#put(spare.kind, to, at));
    }
  }

  /** @param {PointerEvent} down @param {Token} token @param {(place: string, at: Point) => unknown} drop @param {string} [box] a place that takes it too */
  #drag(down, token, drop, box) {
    /** @param {Point} point */
    const under = (point) =>
      box && this.board.placeAt(point)?.id === box ? box : this.#placeAt(point);
    carry(this.board, down, {
      token,
      over: (point) => this.board.scenery.places[under(point)],
      drop: (point) => point && under(point) && drop(under(point), point),
    });
  }

  /** @param {Point} point */
  #pieceAt(point) {
    const pieces = this.#tools?.pieces ?? {};
    return this.board.near(point).find(({ id }) => id in pieces);
  }

  /** @param {Point} point */
  #placeAt(point) {
    const id = this.board.placeAt(point)?.id ?? "";
    return id in (this.#tools?.places ?? {}) ? id : "";
  }

  /** @param {string} piece @param {string} place */
  #select(piece, place) {
    [this.#piece, this.#place, this.#lifted] = [piece, place, Boolean(piece)];
    changing(() => this.table.page.redraw());
    this.#sides.scrollLeft = place ? 0 : this.#sides.scrollLeft;
  }

  /** @param {string} piece @param {string} place @param {Point} at */
  #carry(piece, place, [x, y]) {
    const from = this.board.standing.find(({ id }) => id === piece)?.token.place;
    if (place && place === this.#tools?.box) this.#send({ edit: "delete", piece });
    else if (place && (place !== from || this.#tools?.pieces?.[piece]?.free))
      this.#send({ edit: "carry", piece, place, point: [Math.round(x), Math.round(y)] });
    this.#select("", "");
  }

  /** @param {string} kind @param {string} place @param {Point} at */
  #put(kind, place, [x, y]) {
    const owned = this.#tools?.tray?.find((piece) => piece.kind === kind)?.owned;
    const owner = owned ? this.#side : "";
    this.#send({ edit: "put", kind, owner, place, point: [Math.round(x), Math.round(y)] });
  }

  /** @param {string} place @param {string} side */
  #hold(place, side) {
    this.#send({ edit: "hold", place, side });
    this.#select("", "");
  }

  /** @param {MapEdit} edit */
  #send(edit) {
    return this.table.send({ do: "arrange", edit });
  }

  #mark() {
    const spot = this.board.standing.find(({ id }) => id === this.#piece);
    const ring = spot && shape("circle", { cx: spot.x, cy: spot.y, r: spot.size * 0.7 });
    ring?.classList.add("marked");
    this.#marks.replaceChildren(ring ?? this.#outline(this.#place));
  }

  /** @param {string} id */
  #outline(id) {
    const path = this.board.shapes.find(({ place }) => place.id === id)?.path;
    return shape("path", { d: path?.getAttribute("d") ?? "", class: "marked" });
  }
}
