// Under the board: the latest line of the log, what is going on, and this seat's own things.

import { isBareKey, isKeypad, KEYS_ABREAST, showBlock, showSpotlight } from "./blocks.js";
import { isOnBoard } from "./composer.js";
import { CONTROL } from "./constants.js";
import { box, el, fill, part, refill } from "./dom.js";
import { summing } from "./terms.js";

/** A change this soon after my move is taken for its effect. */
const OWN_EFFECT_MS = 2000;
const MOST_DEEDS = 2;
const FAINT = /** @type {const} */ ("faint");

export class HandPanel {
  /** What was last going on, and each block that was last drawn, as JSON. */
  #scene = "";
  /** @type {string[]} */ #drawn = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  show() {
    const { table } = this;
    const { view, status, composer } = table;
    const [hand, blocks] = [part("hand"), this.#blocks()];
    part("play").classList.toggle("picking", isOnBoard(composer.draft?.choice));
    const laidOpen = table.parts.private.hand?.laid_open && blocks[0]?.block === "cardrow";
    const reading = Boolean(laidOpen) && !composer.wantsBoard;
    part("play").classList.toggle("reading", reading);
    const inPlay = table.asked.length > 0 && !reading && this.#inPlay();
    const uses = [composer.meaning("card"), composer.meaning("die")];
    refill(hand, [blocks, inPlay, table.prompts, uses], () => [
      inPlay && box("stack", ...inPlay.map((each) => showSpotlight(table, each))),
      ...blocks.map((block) => showBlock(table, block) ?? el("div", { hidden: true })),
    ]);
    if (reading)
      part("play").style.setProperty("--first-block", `${hand.firstElementChild?.clientHeight}px`);
    const scene = JSON.stringify([view.stage, inPlay, status.result]);
    const drawn = blocks.map((block) => JSON.stringify(block));
    const changed = drawn.findIndex((block) => !this.#drawn.includes(block));
    if ((view.stage || inPlay || status.result) && scene !== this.#scene) hand.scrollTop = 0;
    else if (changed >= 0 && !inPlay && performance.now() - table.movedAt < OWN_EFFECT_MS)
      reveal(hand, hand.children[changed]);
    [this.#scene, this.#drawn] = [scene, drawn];
    this.#showLatest();
  }

  /** The deeds of the few places that a move may end on, or else the place or card in play. @returns {Spotlight[] | false} */
  #inPlay() {
    const { view, parts, welcome, composer } = this.table;
    /** @param {string} place */
    const deedOf = (place) => welcome.scenery.cards?.[view.shades?.[place]?.card ?? ""];
    const ends = [...new Set(composer.targets.map(({ option }) => option.at ?? ""))];
    const deeds = (ends.length > MOST_DEEDS ? [] : ends).flatMap((place) => {
      const { title, colour, text = "" } = deedOf(place) ?? {};
      const lines = [{ text: view.shades?.[place]?.tip ?? "" }, { text, tone: FAINT }];
      return title ? [{ title, colour, lines }] : [];
    });
    if (deeds.length || !view.spotlight) return deeds.length > 0 && deeds;
    const { title, lines = [] } = view.spotlight;
    const deed = deedOf(view.focus || parts.private.hand?.home || "");
    const printed = deed?.title === title ? [{ text: deed.text ?? "", tone: FAINT }] : [];
    return [{ ...view.spotlight, lines: [...lines, ...printed] }];
  }

  #blocks() {
    const { view, parts, status, asked } = this.table;
    const room = view.rooms?.[parts.private.hand?.room ?? ""] ?? [];
    const own = parts.private.hand?.blocks ?? [];
    const laidOpen = parts.private.hand?.laid_open;
    // A hall has a projector for its stage, so the player's own news comes before it.
    const foremost = parts.room.control && !status.scene ? 1 : 0;
    const keypads = (view.far ?? []).flatMap((block) =>
      asked.length && block.block === "grid" && isKeypad(this.table, block) ? [block] : [],
    );
    return [
      ...(view.standings && status.result ? [view.standings] : []),
      ...(laidOpen ? [] : room),
      ...own.slice(0, foremost),
      ...withKeypads(view.stage ?? [], keypads),
      ...own.slice(foremost),
      ...(laidOpen ? room : []),
    ];
  }

  #showLatest() {
    const { isControl, mine, link } = this.table;
    // Control may be showing this screen to the player whom it acts for.
    const acting = isControl && mine !== CONTROL;
    const latest = link.log.filter(({ to }) => !acting || !to || to.includes(mine));
    const { speaker, text, sums } = latest.at(-1) ?? {};
    summing(sums, part("latest"));
    fill(part("latest"), speaker && el("b", {}, el("bdi", {}, speaker), ": "), text);
    part("latest").className = speaker ? "chat" : "";
  }
}

/** Scroll to a block, such as the orders just written, unless it is in sight. @param {HTMLElement} hand @param {Element} block */
function reveal(hand, block) {
  const [outer, inner] = [hand.getBoundingClientRect(), block.getBoundingClientRect()];
  const seen = Math.min(outer.bottom, inner.bottom) - Math.max(outer.top, inner.top);
  if (seen < 0.6 * Math.min(outer.height, inner.height)) hand.scrollTop += inner.top - outer.top;
}

/**
 * The stage and then the keypads, in as little height as they can take. A keypad's heads stand in
 * for a list of the same buttons, and it is then laid on its side, to give their names room.
 * @param {AnyBlock[]} stage @param {Grid[]} keypads @returns {AnyBlock[]}
 */
function withKeypads(stage, keypads) {
  const move = (/** @type {Item} */ { shortcut }) => `${shortcut?.action} ${shortcut?.answers}`;
  const heads = keypads.flatMap(({ columns }) => columns.filter(isBareKey).map(move));
  const repeats = (/** @type {Item} */ item) => isBareKey(item) && heads.includes(move(item));
  const lists = stage.flatMap((block) =>
    block.block === "items" && block.items.length && block.items.every(repeats) ? [block] : [],
  );
  const named = new Map(lists.flatMap(({ items }) => items.map((item) => [move(item), item])));
  const laid = keypads.map((grid) => {
    const columns = grid.columns.map((head) => named.get(move(head)) ?? head);
    const { rows } = grid;
    if (!named.size || rows.length > KEYS_ABREAST) return { ...grid, columns };
    const [top, ...rest] = columns.map((head, n) => [head, ...rows.map((row) => row[n])]);
    return { ...grid, title: "", columns: top, rows: rest };
  });
  return [...stage.filter((block) => !lists.some((list) => list === block)), ...laid];
}
