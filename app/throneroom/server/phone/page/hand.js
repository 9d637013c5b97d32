// Under the board: the latest line of the log, what is going on, and this seat's own things.

import { showBlock, showSpotlight } from "./blocks.js";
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
    const inPlay = table.asked.length > 0 && this.#inPlay();
    const uses = [composer.meaning("card"), composer.meaning("die")];
    refill(hand, [blocks, inPlay, table.prompts, uses], () => [
      inPlay && box("stack", ...inPlay.map((each) => showSpotlight(table, each))),
      ...blocks.map((block) => showBlock(table, block)),
    ]);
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
    return [
      ...(view.standings && status.result ? [view.standings] : []),
      ...(laidOpen ? [] : room),
      ...own.slice(0, foremost),
      ...(view.stage ?? []),
      ...(view.far ?? []).filter((block) => asked.length && isKeypad(this.table, block)),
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

/** A table of buttons, which belongs beside the question. @param {Table} table @param {NonNullable<View["far"]>[number]} block */
function isKeypad({ composer }, block) {
  return (
    block.block === "grid" &&
    block.rows.flat().some(({ shortcut }) => shortcut && composer.shortcut(shortcut))
  );
}
