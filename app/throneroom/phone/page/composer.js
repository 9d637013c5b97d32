// The move being made, a question at a time.

/** @typedef {{seat: string, prompt: string, offer: Offer, answers: Answer[], choice?: Choice}} Draft */
/** @typedef {{draft: Draft, option: Choosable}} Pick */

export const OVERRIDES = "overrides";

/** @param {Choice | undefined} choice */
export const legal = (choice) => (choice?.options ?? []).filter((option) => !option.why_not);

/** Nobody is asked a question that has one answer, unless it is a dangerous one. @param {Choice} choice */
function onlyAnswer(choice) {
  const options = legal(choice);
  const least = choice.least ?? 0;
  if (choice.kind === "number" && least === (choice.most ?? 0)) return least;
  if (choice.kind === "one" && options.length === 1 && !options[0].warning) return options[0].id;
  if (choice.kind === "several" && options.length === least) return options.map(({ id }) => id);
  return undefined;
}

export class Composer {
  /** @type {Draft | undefined} */ draft;
  /** What a tapped thing could be used for. @type {Pick[]} */ menu = [];
  /** The first question of each offer that starts with a thing. @type {Draft[]} */ #openers = [];
  busy = false;
  #attempt = 0;
  #askedOf = "";

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @returns {Draft[]} */
  get offers() {
    const { prompts, parts, isControl } = this.table;
    const overrides = isControl && parts.desk?.overrides;
    return [...prompts, ...(overrides ? [overrides] : [])].flatMap(({ seat, id, offers }) =>
      offers.map((offer) => ({ seat, prompt: id, offer, answers: [] })),
    );
  }

  /** Follow a change at the table. A half-made move survives while it is still legal. */
  async refresh() {
    const state = JSON.stringify([this.table.parts.private, this.table.view, this.table.running]);
    if (state === this.#askedOf) return;
    this.#askedOf = state;
    const { draft } = this;
    const begun = [...(draft ? [draft] : []), ...this.menu.map((pick) => pick.draft)];
    if (!begun.every((each) => this.#offered(each))) this.cancel();
    const starters = this.offers.filter(
      ({ offer, prompt }) =>
        offer.starts_with && offer.starts_with !== "option" && prompt !== OVERRIDES,
    );
    const openers = await Promise.all(
      starters.map(async (each) => ({ ...each, choice: (await this.#query(each)).choice })),
    );
    const again = draft && (await this.#query(draft));
    if (state !== this.#askedOf) return;
    this.#openers = openers;
    if (draft && draft === this.draft && !this.busy)
      this.draft = again?.choice && { ...draft, choice: again.choice };
    this.table.page.redraw();
  }

  /** The legal ways to go on by tapping a thing of this kind. @param {Subject} subject @returns {Pick[]} */
  picks(subject) {
    return this.#asking(subject).flatMap((draft) =>
      legal(draft.choice).map((option) => ({ draft, option })),
    );
  }

  /** A tap on a token, place, card or die. False if it means nothing. @param {Subject} subject @param {string} at */
  touch(subject, at) {
    const picks = this.picks(subject).filter(({ option }) => option.at === at);
    if (picks.length === 1 && (this.draft || subject !== "place")) {
      // A stray tap on the board must not play a move by itself.
      this.answer(picks[0].draft, picks[0].option.id, !this.draft);
    } else if (picks.length) {
      this.menu = picks;
      this.table.page.redraw();
    } else {
      const options = this.#asking(subject).flatMap((draft) => draft.choice?.options ?? []);
      const barred =
        (this.draft || subject !== "place") && options.find((option) => option.at === at);
      if (!barred) return false;
      this.table.tell(barred.why_not ?? "", barred.rule);
    }
    return true;
  }

  /** @param {Shortcut} shortcut */
  shortcut({ action, answers = [] }) {
    const offer = this.offers.find((each) => each.offer.action === action);
    return offer && { ...offer, answers };
  }

  /** @param {Draft} draft @param {Answer} answer */
  answer(draft, answer, careful = false) {
    return this.begin({ ...draft, answers: [...draft.answers, answer] }, careful);
  }

  /** @param {Draft} start */
  async begin(start, careful = false) {
    if (this.busy) return;
    const attempt = ++this.#attempt;
    this.table.tell("");
    this.#show(this.draft, true);
    for (let draft = start; ; ) {
      const { choice, refusal, rule } = await this.#query(draft);
      if (attempt !== this.#attempt) return;
      if (!choice) {
        this.table.tell(refusal ?? "", rule);
        // What was typed stays, to be mended.
        return this.draft?.choice?.kind === "text" ? this.#show(this.draft, false) : this.cancel();
      }
      if (choice.kind === "confirm" && !choice.warning && !careful) return this.send(draft);
      const only = careful ? undefined : onlyAnswer(choice);
      if (only === undefined) return this.#show({ ...draft, choice }, false);
      draft = { ...draft, answers: [...draft.answers, only] };
    }
  }

  /** @param {Draft} draft */
  async send({ seat, prompt, offer, answers }) {
    this.#show(undefined, true);
    await this.table.send({ do: "act", seat, prompt, action: offer.action, answers });
    this.#show(this.draft, false);
  }

  cancel() {
    this.#attempt++;
    this.#show(undefined, false);
  }

  /** @param {Draft | undefined} draft @param {boolean} busy */
  #show(draft, busy) {
    Object.assign(this, { draft, busy, menu: [] });
    this.table.page.redraw();
  }

  /** @param {Subject} subject */
  #asking(subject) {
    const drafts = this.draft ? [this.draft] : this.#openers.filter((each) => this.#offered(each));
    return drafts.filter(({ choice }) => choice?.kind === "one" && choice.subject === subject);
  }

  /** @param {Draft} draft */
  #offered({ seat, prompt, offer }) {
    return this.offers.some(
      (o) => o.seat === seat && o.prompt === prompt && o.offer.action === offer.action,
    );
  }

  /** @param {Draft} draft */
  #query({ seat, prompt, offer, answers }) {
    return this.table.link.ask("options", { seat, prompt, action: offer.action, answers });
  }
}
