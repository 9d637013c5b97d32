// What the board's camera is turned to: whatever most concerns this player.

/** Others' moves leave the view alone for so long after the player has moved it. */
const LEFT_ALONE_MS = 4000;
/** A map can still be made out at this share of its readable scale. */
const SQUINT = 0.75;
/** So few targets are shown all together, however small that makes them. */
const FEW = 6;

/** @typedef {import("./camera.js").Spot & {id: string}} Spot */

/** @param {View["frame"]} area */
function corners(area) {
  if (!area) return [];
  const [x, y, width, height] = area;
  return [
    { x, y, room: 0 },
    { x: x + width, y: y + height, room: 0 },
  ];
}

export class Follower {
  #followed = "";
  #watchedAt = -Infinity;

  /** @param {Table} table @param {Board} board */
  constructor(table, board) {
    this.table = table;
    this.board = board;
  }

  /**
   * The camera moves only when what matters changes, so that it never fights the player.
   * When nothing does, it shows the whole board.
   * @param {Spot[]} targets Where the move being made can go. @param {Spot[]} movable
   */
  follow(targets, movable) {
    const { composer, view, parts, link } = this.table;
    const { staged } = link.teller;
    const told = staged && staged.moment.weight !== "glance" ? [staged.line.at] : [];
    const own = targets.length ? this.#withOrigin(targets) : composer.draft ? movable : [];
    const focus = this.board.placesOf([view.focus, ...(view.close_up ?? [])]);
    // Whatever else is shown, the one place that something can be moved from stays in view.
    const origin = new Set(movable.map(({ id }) => id)).size === 1 ? [movable[0]] : [];
    const [spots = []] = [
      told.length ? [] : this.#coached(targets),
      own,
      this.board.placesOf(told),
      focus.length ? [...new Set([...focus, ...origin])] : [],
      movable,
      this.board.placesOf([parts.private.hand?.home]),
    ].filter((some) => some.length);
    const key = JSON.stringify([view.frame, spots.map(({ id, x, y }) => [id, x, y])]);
    if (key === this.#followed || this.board.camera.holding) return;
    if (!spots.length && this.#between) return;
    if (this.#steered && !(own.length && composer.draft)) return;
    this.#followed = key;
    this.board.camera.frame(spots.length ? spots : corners(view.frame));
  }

  /** Moves are watched by whoever is not busy with one of their own. @param {Glide[]} glides */
  watch(glides) {
    const { asked, composer } = this.table;
    const stops = this.board.placesOf(glides.flatMap(({ route }) => route));
    if (stops.length && !asked.length && !composer.draft && !this.#steered) {
      this.board.camera.frame(stops);
      this.#followed = "";
      this.#watchedAt = performance.now();
    }
  }

  /** All of them if they can then be read, or else those nearest to where the move begins. @param {Spot[]} targets @param {Spot} [origin] */
  readable(targets, origin) {
    const { camera } = this.board;
    const from = origin ?? targets[0];
    const away = (/** @type {Spot} */ { x, y }) => Math.hypot(x - from.x, y - from.y);
    const spots = [from, ...[...targets].sort((a, b) => away(a) - away(b))];
    if (targets.length <= FEW) return spots;
    while (spots.length > 2 && camera.scaleFor(spots) < SQUINT * camera.readable) spots.pop();
    return spots;
  }

  /** Both ends of a drag that a coach asks for, or the lit place to tap. @param {Spot[]} targets */
  #coached(targets) {
    const { composer, parts } = this.table;
    const { action, label, answers = [] } = parts.private.hand?.advised ?? {};
    const { draft } = composer;
    if (draft ? draft.offer.action !== action || !targets.length : label) return [];
    const placeOf = (/** @type {Answer} */ answer) =>
      this.board.standing.find(({ id }) => id === answer)?.token.place ?? `${answer}`;
    const spots = this.board.placesOf(answers.map(placeOf));
    return spots.length > 1 || targets.some(({ id }) => id === spots[0]?.id) ? spots : [];
  }

  /** Something is in mid-course, so having nothing to follow is no reason to pull back. */
  get #between() {
    const { composer, link } = this.table;
    const moving = composer.offers.some(({ offer }) => offer.main && offer.starts_with === "piece");
    const watching = performance.now() - this.#watchedAt < LEFT_ALONE_MS;
    return Boolean(composer.draft || composer.busy || link.teller.staged || moving || watching);
  }

  get #steered() {
    return performance.now() - this.board.camera.steeredAt < LEFT_ALONE_MS;
  }

  /** @param {Spot[]} targets */
  #withOrigin(targets) {
    const { composer, parts } = this.table;
    const answers = composer.targets.flatMap(({ draft }) => draft.answers);
    const piece = this.board.standing.find(({ id }) => answers.includes(id));
    const [home] = targets.length > FEW ? this.board.placesOf([parts.private.hand?.home]) : [];
    return this.readable(targets, piece ? this.board.surroundings(piece) : home);
  }
}
