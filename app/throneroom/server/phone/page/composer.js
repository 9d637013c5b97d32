// The move being made, a question at a time.

import { changing } from "./presses.js";

/**
 * `assumed` is what has been answered so far, by the player or for them, and `before` the question last shown.
 * @typedef {{seat: string, prompt: string, occasion: string, offer: OfferedAction, answers: Answer[],
 *   choice?: Choice, assumed?: Assumed[], before?: Draft}} Draft
 */
/** @typedef {{question: string, label: string, piece?: string}} Assumed */
/** @typedef {{draft: Draft, option: Option, ticked?: boolean}} Pick */

/** @param {Choice | undefined} choice */
export const legal = (choice) => (choice?.options ?? []).filter((option) => !option.why_not);

/** Which question a draft has come to. @param {Draft} draft */
export const stageOf = ({ seat, prompt, offer, answers }) => [seat, prompt, offer.action, answers];

/** @param {Choice | undefined} choice */
export const isOnBoard = (choice) =>
  choice?.kind === "point" || choice?.subject === "place" || choice?.subject === "piece";

/** An answer in words, unless it is a lot, a point or a text. @param {Choice | undefined} choice @param {Answer} answer @returns {Assumed[]} */
function inWords(choice, answer) {
  const { question = "", kind, subject, options = [] } = choice ?? {};
  const picked = [answer].flat().flatMap((id) => options.find((each) => each.id === id) ?? []);
  const label = kind === "number" ? `${answer}` : picked.map(({ label }) => label).join(", ");
  return label ? [{ question, label, piece: subject === "piece" ? picked[0].at : undefined }] : [];
}

/** With the answer to its question, and perhaps to the one after. @param {Draft} draft @param {...Answer} answers @returns {Draft} */
export function answered(draft, ...answers) {
  const { choice, assumed = [] } = draft;
  const sequel = choice?.sequels?.[`${answers[0]}`];
  const next = sequel?.options[sequel.answers.findIndex((each) => `${each}` === `${answers[1]}`)];
  const second = sequel && next ? [{ question: sequel.question, label: next.label }] : [];
  const told = [...assumed, ...inWords(choice, answers[0]), ...second];
  return { ...draft, answers: [...draft.answers, ...answers], assumed: told };
}

/** An offer's first question, with an option for each token of the groups that it names. @param {Choice} first @param {View} view @returns {Choice} */
function inFull({ groups, ...first }, view) {
  if (!groups) return first;
  const options = Object.entries(view.tokens ?? {})
    .filter(([, token]) => token.groups?.some((group) => group in groups))
    .map(([id, token]) => ({ id, at: id, label: token.tip?.split("\n")[0] ?? "" }));
  return { ...first, options: [...options, ...(first.options ?? [])] };
}

export class Composer {
  /** @type {Draft | undefined} */ draft;
  /** What a tapped thing could be used for. @type {Pick[]} */ menu = [];
  /** The first question of each offer that starts with a thing. @type {Draft[]} */ #openers = [];
  /** A move that play has interrupted. It comes back if its occasion does. @type {Draft | undefined} */ #shelved;
  /** @type {Map<string, import("./forms.js").Entered>} */ #entered = new Map();
  /** The frame of the ruling that is taken up because its answer is open here. @type {number | undefined} */ #ruling;
  /** Set by the form in which several things are being chosen. @type {(at: string) => void} */
  tick = () => {};
  busy = false;
  #attempt = 0;
  #askedOf = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get offers() {
    return this.#offersIn(this.table.prompts);
  }

  /** The move being made, if it next asks for a point of the board. */
  get pointing() {
    return this.draft?.choice?.kind === "point" ? this.draft : undefined;
  }

  /** The move being made, if it next asks for several things. */
  get selecting() {
    return ["several", "order"].includes(this.draft?.choice?.kind ?? "") ? this.draft : undefined;
  }

  /** Something on the board can be picked. */
  get wantsBoard() {
    const asking = this.draft ? [this.draft.choice] : this.offers.map(({ offer }) => offer.first);
    return this.table.asked.length > 0 && asking.some(isOnBoard);
  }

  /** What is in a question's form so far. @param {Draft} draft */
  entered(draft) {
    const key = JSON.stringify([draft.offer.action, draft.answers]);
    const entered = this.#entered.get(key) ?? {};
    this.#entered.set(key, entered);
    return entered;
  }

  /** Follow a change at the table. A half-made move survives while it is still legal. */
  async refresh() {
    const { parts, view, running } = this.table;
    const state = JSON.stringify([parts.private, view, running, parts.desk?.queue]);
    if (this.busy || state === this.#askedOf) return;
    this.#askedOf = state;
    this.#follow();
    this.#holdRuling();
    const { draft } = this;
    const starters = this.offers.filter(({ offer }) => offer.first);
    const [again, ...openers] = await Promise.all([
      draft && this.#query(draft),
      ...starters.map((each) => this.#open(each)),
    ]);
    if (state !== this.#askedOf) return;
    changing(() => {
      this.#openers = openers.flat();
      if (again && draft && draft === this.draft && !this.busy) {
        if (again.choice) this.draft = { ...draft, choice: again.choice };
        else this.#interrupt(draft, again.refusal ?? "", again.rule);
      }
      this.#holdRuling();
      this.table.page.redraw();
    }, true);
  }

  /** An offer's first question. The main move's only piece is as good as lifted. @param {Draft} draft @returns {Promise<Draft[]>} */
  async #open(draft) {
    const choice = draft.offer.first && inFull(draft.offer.first, this.table.view);
    const [first, [only, other]] = [{ ...draft, choice }, legal(choice)];
    if (!draft.offer.main || choice?.subject !== "piece" || !only || other || only.warning)
      return [first];
    const lifted = { ...draft, answers: [only.id] };
    const next = (await this.#query(lifted)).choice;
    return next?.subject === "place" ? [first, { ...lifted, choice: next }] : [first];
  }

  /** The places that are lit: where the move being made, or a lifted piece, can go. */
  get targets() {
    return this.picks("place").filter(({ draft }) => this.draft || draft.answers.length);
  }

  /** A coach's answer to a move's next question, if the move is the coach's. @param {Draft} draft */
  advised({ offer, answers }) {
    const { action, answers: all = [] } = this.table.parts.private.hand?.advised ?? {};
    const followed = JSON.stringify(all.slice(0, answers.length)) === JSON.stringify(answers);
    return action === offer.action && followed ? all[answers.length] : undefined;
  }

  /** The legal ways to go on by tapping a thing of this kind. @param {Subject} subject @returns {Pick[]} */
  picks(subject) {
    const draft = this.selecting;
    if (draft?.choice?.subject === subject) {
      const chosen =
        this.entered(draft).chosen ?? [this.advised(draft) ?? draft.choice.suggested].flat();
      return legal(draft.choice).map((option) => ({
        draft,
        option,
        ticked: chosen.includes(option.id),
      }));
    }
    return this.#asking(subject).flatMap((draft) =>
      legal(draft.choice).map((option) => ({ draft, option })),
    );
  }

  /** What tapping a thing, or any of its kind, would answer. @param {Subject} subject @param {string} [at] */
  meaning(subject, at) {
    return this.picks(subject)
      .filter(({ option }) => !at || option.at === at)
      .map(({ draft, option }) => [stageOf(draft), option.id]);
  }

  /** A tap on a token, place, card or die. False if it means nothing. @param {Subject} subject @param {string} at */
  touch(subject, at) {
    const picks = this.picks(subject).filter(({ option }) => option.at === at);
    if (picks.length && this.selecting) this.tick(at);
    // A stray tap must not play a move by itself.
    else if (picks.length) this.choose(picks, !this.draft);
    return picks.length > 0;
  }

  /**
   * If the move that is wanted is to pick several such things, begin it with this one ticked.
   * Such a question does not come with its offer, so the host is asked.
   * @param {Subject} subject @param {string} at
   */
  async beginWith(subject, at) {
    const wanted = this.#offersIn(this.table.asked);
    const draft = wanted.find(({ offer }) => offer.main || wanted.length === 1);
    if (!draft || draft.offer.starts_with || this.draft) return false;
    const attempt = this.#attempt;
    const { choice } = await this.#query(draft);
    if (attempt !== this.#attempt || !this.#offered(draft)) return true;
    const option = legal(choice).find((each) => each.at === at);
    if (choice?.kind !== "several" || choice.subject !== subject || !option) return false;
    this.begin(draft, true);
    this.entered(draft).chosen = [option.id];
    return true;
  }

  /** Go on with the only one of these, or offer them. @param {Pick[]} picks @param {boolean} careful */
  choose(picks, careful) {
    if (picks.length > 1) {
      this.menu = picks;
      this.table.tell("");
      return this.table.page.redraw();
    }
    const [{ draft, option }] = picks;
    if (!careful) return this.answer(draft, option.id);
    const label = [option.label, option.preview, option.warning].filter(Boolean).join(" · ");
    const told = inWords(draft.choice, option.id).map((each) => ({ ...each, label }));
    const assumed = [...(draft.assumed ?? []), ...told];
    this.begin({ ...draft, answers: [...draft.answers, option.id], assumed }, true);
  }

  /** @param {Shortcut} shortcut @returns {Draft | undefined} */
  shortcut({ action, answers = [], prompt }) {
    const draft = this.offers.find(
      (each) => each.offer.action === action && (!prompt || each.prompt === prompt),
    );
    // Its button does not show the offer's preview.
    return draft && { ...draft, offer: { ...draft.offer, preview: "" }, answers: [...answers] };
  }

  /** @param {Draft} start @param {boolean} careful Nothing is sent without one more press. */
  begin(start, careful = false) {
    if (this.busy) return;
    if (this.#shelved?.offer.action === start.offer.action) this.#shelved = undefined;
    if (!this.#shelved) this.#entered.clear();
    this.#advance(start, careful);
  }

  /** @param {Draft} draft @param {...Answer} answers */
  answer(draft, ...answers) {
    this.#advance({ ...answered(draft, ...answers), before: draft }, false);
  }

  /** Ask what would follow these answers, without giving them. @param {Draft} draft @param {Answer[]} answers */
  foresee(draft, answers) {
    return this.#query({ ...draft, answers: [...draft.answers, ...answers] });
  }

  /** Ask the last question again. @param {Draft} draft */
  back({ prompt, before }) {
    if (before) this.#advance({ ...before, prompt }, true);
  }

  /** What is refused stays open, to be mended or sent again. @param {Draft} draft */
  async send({ seat, prompt, offer, answers }) {
    const attempt = ++this.#attempt;
    this.#show(this.draft, true);
    const { action } = offer;
    const { refusal } = await this.table.send({ do: "act", seat, prompt, action, answers });
    if (attempt === this.#attempt) this.#show(refusal ? this.draft : undefined, false);
  }

  cancel() {
    this.#attempt++;
    this.#show(undefined, false);
  }

  /** The phone has turned to another seat, or away. */
  abandon() {
    this.#attempt++;
    Object.assign(this, { draft: undefined, busy: false, menu: [] });
    this.#shelved = undefined;
    this.#askedOf = "";
    this.#holdRuling();
  }

  /** On to the next real question. @param {Draft} start @param {boolean} careful */
  async #advance(start, careful) {
    if (this.busy) return;
    const attempt = ++this.#attempt;
    this.table.tell("");
    this.#show(this.draft, true);
    for (let [draft, askFirst] = [start, careful]; ; ) {
      const { choice, forced, refusal, rule } = await this.#query(draft);
      if (attempt !== this.#attempt) return;
      if (!choice) {
        this.table.tell(refusal ?? "", rule);
        return this.#show(this.draft, false);
      }
      if (choice.kind === "confirm" && !choice.warning && !askFirst) return this.send(draft);
      if (!forced) return this.#show({ ...draft, choice }, false);
      const told = forced.spends ? [{ question: choice.question ?? "", label: forced.spends }] : [];
      askFirst ||= told.length > 0 && !(forced.in_preview && draft.offer.preview);
      const assumed = [...(draft.assumed ?? []), ...told];
      draft = { ...draft, answers: [...draft.answers, forced.answer], assumed };
    }
  }

  /** @param {Draft | undefined} draft @param {boolean} busy */
  #show(draft, busy) {
    Object.assign(this, { draft, busy, menu: [] });
    this.#holdRuling();
    if (!busy) this.refresh();
    this.table.page.redraw();
  }

  /** Keep to what is still offered, though a pause may be holding it up. */
  #follow() {
    if (!this.menu.every((pick) => this.#offered(pick.draft))) this.menu = [];
    const begun = this.draft ?? this.#shelved;
    if (!begun) return;
    const offers = this.#offersIn(this.table.parts.private.prompts ?? []).filter(
      ({ seat, offer }) => seat === begun.seat && offer.action === begun.offer.action,
    );
    const same =
      offers.find(({ prompt }) => prompt === begun.prompt) ??
      offers.find(({ occasion }) => occasion === begun.occasion);
    if (this.draft && same) {
      if (same.prompt !== begun.prompt) this.draft = { ...begun, prompt: same.prompt };
    } else if (this.draft) {
      const { status, link } = this.table;
      const news = status.result?.why ?? link.log.filter((line) => !line.speaker).at(-1)?.text;
      this.#interrupt(begun, `Play has moved on. ${news ?? ""}`);
      const entered = Object.keys(this.entered(begun)).length;
      if (begun.answers.length || entered) this.#shelved = begun;
    } else if (same?.occasion === begun.occasion && !this.menu.length) {
      [this.draft, this.#shelved] = [{ ...begun, prompt: same.prompt }, undefined];
      this.table.tell("");
    }
  }

  /** @param {Draft} draft @param {string} why @param {string} [rule] */
  #interrupt({ offer }, why, rule) {
    this.draft = undefined;
    this.table.tell(`“${offer.label}” was not sent. ${why}`, rule, "lasting");
  }

  /** Taking a ruling up holds its clock. One that was claimed already is left as it is. */
  #holdRuling() {
    const { link, parts } = this.table;
    const queue = parts.desk?.queue ?? [];
    const open = queue.find(({ prompt }) => prompt && prompt === this.draft?.prompt);
    if (open?.frame === this.#ruling) return;
    if (this.#ruling !== undefined && queue.some(({ frame }) => frame === this.#ruling))
      link.do({ do: "takeup", frame: this.#ruling, mine: false });
    this.#ruling = open?.claimed_by ? undefined : open?.frame;
    if (this.#ruling !== undefined) this.table.send({ do: "takeup", frame: this.#ruling });
  }

  /** Offers are copied, because frames patch the originals in place. @param {Prompt[]} prompts @returns {Draft[]} */
  #offersIn(prompts) {
    const { parts, isControl, view } = this.table;
    const overrides = isControl && parts.desk?.overrides;
    const rulings = (parts.desk?.queue ?? []).map(({ prompt }) => prompt);
    return [...prompts, ...(overrides ? [overrides] : [])].flatMap(({ seat, id, text, offers }) => {
      // A step that is queued anew has a new prompt in the same words. So may another ruling.
      const occasion = rulings.includes(id) ? id : `${view.round} ${text}`;
      const start = { seat, prompt: id, occasion };
      return offers.map((offer) => ({ ...start, offer: { ...offer }, answers: [] }));
    });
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
