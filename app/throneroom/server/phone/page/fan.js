// The answers to the question after a drop, laid out over the finger so that one drag gives both.

import { box, el } from "./dom.js";

/** @typedef {import("./composer.js").Pick} Pick */

/** Between the finger and the keys, so that a plain drop stays a plain drop. */
const GAP_PIXELS = 30;

export class Fan {
  /** The place that it is open for. @type {Pick | undefined} */ pick;
  /** What is under the finger. @type {Answer | undefined} */ answer;
  /** @type {HTMLElement | undefined} */ #shown;
  /** @type {[HTMLElement, Answer][]} */ #keys = [];

  /** @param {Pick} pick @param {Point} finger */
  open(pick, [x, y]) {
    const sequel = pick.draft.choice?.sequels?.[pick.option.id];
    if (!sequel || sequel.answers.length < 2) return;
    this.pick = pick;
    this.#keys = sequel.options.map(({ label }, n) => [el("b", {}, label), sequel.answers[n]]);
    const keys = this.#keys.map(([key]) => key);
    const shown = box("fan", el("small", {}, sequel.question), box("", ...keys));
    document.body.append(shown);
    const { width, height } = shown.getBoundingClientRect();
    shown.style.left = `${Math.max(0, Math.min(x - width / 2, innerWidth - width))}px`;
    shown.style.top = `${Math.max(0, y - GAP_PIXELS - height)}px`;
    this.#shown = shown;
  }

  shut() {
    this.#shown?.remove();
    [this.pick, this.answer, this.#shown, this.#keys] = [undefined, undefined, undefined, []];
  }

  /** Whether the finger is on it, or on the way there. @param {Point} finger */
  follow([x, y]) {
    /** @param {HTMLElement} thing @param {number} below */
    const holds = (thing, below) => {
      const { left, right, top, bottom } = thing.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom + below;
    };
    const under = this.#keys.find(([key]) => holds(key, 0));
    for (const [key] of this.#keys) key.classList.toggle("under", key === under?.[0]);
    this.answer = under?.[1];
    return Boolean(this.#shown && holds(this.#shown, GAP_PIXELS));
  }
}
