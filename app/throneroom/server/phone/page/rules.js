// The Rules tab: the reference, searched as one types.

import { box, el, fill, part, searchField } from "./dom.js";

export class RulesPage {
  /** @param {Welcome} welcome */
  constructor(welcome) {
    this.welcome = welcome;
    this.list = box("stack");
    this.field = searchField("Search the rules");
    this.field.oninput = () => this.find(this.field.value);
    fill(part("rules"), box("stack", this.field, this.list, el("small", {}, welcome.credit)));
    this.find("");
  }

  /** A rule's id finds just that rule. @param {string} typed */
  find(typed) {
    this.field.value = typed;
    const { rules } = this.welcome;
    const words = typed.toLowerCase().split(" ");
    const exact = rules.filter(({ id }) => id === typed);
    const found = exact.length
      ? exact
      : rules.filter(({ id, title, text }) =>
          words.every((word) => `${id} ${title} ${text}`.toLowerCase().includes(word)),
        );
    fill(
      this.list,
      ...found.flatMap(({ id, chapter, title, text }, n) => [
        chapter !== found[n - 1]?.chapter && el("h2", {}, chapter),
        el("p", {}, el("b", {}, title), " ", el("small", {}, id), el("br"), text),
      ]),
      !found.length && el("small", {}, "No rule has those words."),
    );
  }
}
