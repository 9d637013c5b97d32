// Making a move by dragging a piece, or a card from the hand, to where it goes.

import { carry } from "./carrying.js";
import { answered } from "./composer.js";
import { part } from "./dom.js";
import { Fan } from "./fan.js";

/** A finger that rests this long, this still and on no target, is shown those out of sight. */
const SEEKING_MS = 500;
const STILL_PIXELS = 8;
/** One that rests this long on a target is shown the answers to the next question. */
const RESTING_MS = 250;

/** @typedef {import("./composer.js").Pick} Pick */

/** The options of a kind that these moves next ask for, legal or not. @param {Draft[]} drafts @param {Subject} subject @returns {Pick[]} */
const asked = (drafts, subject) =>
  drafts
    .filter(({ choice }) => choice?.kind === "one" && choice.subject === subject)
    .flatMap((draft) => (draft.choice?.options ?? []).map((option) => ({ draft, option })));

/** @param {Pick} pick */
const allowed = ({ option }) => !option.why_not;

export class Dragging {
  /** The moves that the thing under the finger can make, at their next question. @type {Draft[]} */
  #lifted = [];
  /** Counts the drags, so that a late answer about one is not taken for the next's. */
  #drags = 0;

  /** @param {Table} table @param {Board} board */
  constructor(table, board) {
    this.table = table;
    this.board = board;
    board.camera.svg.addEventListener("pointerdown", (event) => this.#grabPiece(event));
    part("hand").onpointerdown = (event) => this.#grabCard(event);
  }

  /** Where what is being carried can go. @param {Subject} subject */
  targets(subject) {
    return asked(this.#lifted, subject).filter(allowed);
  }

  /** @param {PointerEvent} down */
  #grabPiece(down) {
    const { board } = this;
    const { composer } = this.table;
    if (!down.isPrimary || board.tools.inUse || composer.selecting) return;
    const held = composer.targets.length || composer.pointing ? composer.draft?.answers : [];
    const spot = board
      .near(board.camera.toBoard([down.clientX, down.clientY]))
      .find(({ id }) => held?.includes(id) || composer.meaning("piece", id).length);
    if (!spot) return;
    const { draft } = composer;
    const next = () =>
      draft && held?.includes(spot.id) ? Promise.resolve([draft]) : this.#after("piece", spot.id);
    this.#carry(down, spot.token, { subject: "piece", at: spot.id, next });
  }

  /** Inside a hand that scrolls, the finger scrolls it. The card comes up as the finger leaves. @param {PointerEvent} down */
  #grabCard(down) {
    const hand = part("hand");
    const key = /** @type {Element} */ (down.target).closest(".card.playable");
    const at = key instanceof HTMLElement && key.dataset.card;
    if (!down.isPrimary || !at) return;
    const { scrollTop } = hand;
    /** @param {PointerEvent} event */
    const leaves = ({ clientX, clientY, pointerId }) => {
      hand.setPointerCapture(pointerId); // the card itself may be redrawn under the finger
      const inside = hand.contains(document.elementFromPoint(clientX, clientY));
      const scrolls = inside && hand.scrollHeight > hand.clientHeight;
      hand.scrollTop = scrollTop + (scrolls ? down.clientY - clientY : 0);
      return !scrolls;
    };
    const token = { art: "", place: "", card: at, face: true };
    this.#carry(down, token, { subject: "card", at, next: () => this.#after("card", at), leaves });
  }

  /**
   * @param {PointerEvent} down @param {Token} token
   * @param {{subject: Subject, at: string, next: () => Promise<Draft[]>, leaves?: (event: PointerEvent) => boolean}} thing
   */
  #carry(down, token, { subject, at, next, leaves = () => true }) {
    const { board, table } = this;
    if (table.composer.selecting) return;
    /** @type {Promise<Draft[]>} */
    let moves = Promise.resolve([]);
    let [drag, sought] = [0, false];
    let rest = { x: Infinity, y: Infinity, since: 0 };
    /** @param {PointerEvent} event */
    const lifts = (event) => {
      if (!leaves(event) || table.composer.busy || table.composer.selecting) return false;
      drag = ++this.#drags;
      moves = next();
      moves.then((drafts) => {
        if (drag !== this.#drags) return;
        this.#lifted = drafts;
        board.show();
      });
      return true;
    };
    const fan = new Fan();
    let still = { finger: [Infinity, Infinity], since: 0 };
    /** @param {Place | undefined} place @param {Point} finger */
    const offerFan = (place, finger) => {
      const [[x, y], now] = [still.finger, performance.now()];
      if (Math.hypot(finger[0] - x, finger[1] - y) > STILL_PIXELS) still = { finger, since: now };
      if (fan.pick && fan.pick.option.at !== place?.id) fan.shut();
      const [pick, other] = this.targets("place").filter(({ option }) => option.at === place?.id);
      const rested = now - still.since > RESTING_MS;
      if (subject === "piece" && pick && !other && rested && !fan.pick) fan.open(pick, finger);
    };
    /** @param {Point} point @param {Point} finger */
    const over = (point, finger) => {
      if (fan.follow(finger)) return board.scenery.places[fan.pick?.option.at ?? ""];
      const place = board.targetAt(point, this.targets("place"));
      offerFan(place, finger);
      const [[x, y], now] = [point, performance.now()];
      const moved = Math.hypot(x - rest.x, y - rest.y) * board.camera.scale > STILL_PIXELS;
      const found = place && place.id !== token.place;
      if (moved || found || !this.#lifted.length) rest = { x, y, since: now };
      if (!sought && now - rest.since > SEEKING_MS) {
        sought = true;
        this.#showTargets(at);
      }
      return place;
    };
    /** @param {Point | undefined} point @param {Point} finger */
    const drop = async (point, finger) => {
      const fanned = fan.follow(finger) && fan.pick;
      const more = fan.answer === undefined ? [] : [fan.answer];
      fan.shut();
      const { draft } = table.composer;
      const dropped = ++this.#drags;
      // While the map slides, what is under the finger is not what it was aimed at.
      const aimed = !board.camera.travelling;
      this.#lifted = [];
      const drafts = await moves;
      const stands =
        aimed && dropped === this.#drags && draft?.offer === table.composer.draft?.offer;
      if (point && stands && fanned) table.composer.answer(fanned.draft, fanned.option.id, ...more);
      else if (point && stands) this.#drop(subject, at, drafts, point);
      table.page.redraw();
    };
    carry(board, down, { token, lifts, overhangs: (finger) => fan.follow(finger), over, drop });
  }

  /** @param {string} piece */
  #showTargets(piece) {
    const { board } = this;
    const places = this.targets("place").flatMap(
      ({ option }) => board.scenery.places[option.at ?? ""] ?? [],
    );
    const from = board.standing.find(({ id }) => id === piece);
    if (places.some((place) => !board.camera.shows(place)))
      board.camera.frame(board.follower.readable(places, from && board.surroundings(from)));
  }

  /** The next question of each move that this thing would answer. @param {Subject} subject @param {string} at */
  async #after(subject, at) {
    const { composer } = this.table;
    const drafts = this.#picks(subject, at).map(async ({ draft, option }) => {
      const { choice } = await composer.foresee(draft, [option.id]);
      return { ...answered(draft, option.id), choice, before: draft };
    });
    return Promise.all(drafts);
  }

  /**
   * A card always asks before it is spent, since a scroll can overshoot.
   * @param {Subject} subject @param {string} at @param {Draft[]} drafts @param {Point} point
   */
  #drop(subject, at, drafts, point) {
    const { board, table } = this;
    const { composer } = table;
    const [places, pieces] = [asked(drafts, "place"), asked(drafts, "piece")];
    const near = board.near(point).filter(({ id }) => id !== at);
    const place = board.targetAt(point, places.filter(allowed)) ?? board.placeAt(point);
    const piece = near.find(({ id }) => pieces.some(({ option }) => option.at === id));
    const there = [
      ...places.filter(({ option }) => option.at === place?.id),
      ...pieces.filter(({ option }) => option.at === piece?.id),
    ];
    const pointing = drafts.find(({ choice }) => choice?.kind === "point");
    const home = board.standing.find(({ id }) => id === at)?.token.place;
    const aims = places.length + pieces.length > 0;
    const spot = { x: Math.round(point[0]), y: Math.round(point[1]) };
    const [careful, putBack] = [subject === "card", place && place.id === home];
    if (there.some(allowed)) composer.choose(there.filter(allowed), careful);
    else if (pointing)
      composer.begin({ ...pointing, answers: [...pointing.answers, spot] }, careful);
    else if (there.length && !putBack)
      table.tell(there[0].option.why_not ?? "", there[0].option.rule);
    else if (aims && !careful && !putBack)
      table.tell("It cannot go there. Drop it on a lit place.");
    // It goes nowhere, so it is only picked. That asks first, since the finger may have meant to pan.
    else if (this.#picks(subject, at).length) composer.choose(this.#picks(subject, at), true);
  }

  /** @param {Subject} subject @param {string} at */
  #picks(subject, at) {
    return this.table.composer.picks(subject).filter(({ option }) => option.at === at);
  }
}
