// What is explained without being asked for: tips, and what happened while I was away.

import { closeDialog, showCard } from "./dialog.js";
import { box, button, el, part, pressed, refill } from "./dom.js";
import { store, stored } from "./marks.js";
import { changing } from "./presses.js";
import { markTerms, noteBody, noteOn, openNote } from "./terms.js";

const STORE = "throneroom tips";
/** A note beside the board leaves at least this much of the hand in sight. */
const LEAST_HAND_PIXELS = 96;

/** @param {Table} table */
export async function showHint(table) {
  const { hint, refusal } = await table.link.ask("hint", { seat: table.mine });
  openNote(table, { title: "Hint", lines: (refusal ?? hint ?? "").split("\n") });
}

/** @param {Table} table */
export async function showReasons(table) {
  const { note } = await table.link.ask("explain", { topic: "withheld", seat: table.mine });
  if (note) openNote(table, note);
}

export class Teacher {
  /** @type {{off?: boolean, seen: string[]}} */
  #tips = stored(STORE, { seen: [] });
  #question = "";
  /** The turn in which I was last asked something. */
  #askedIn = "";
  #turn = "";
  #greeted = false;
  /** @type {Explanation | undefined} */ #news;
  /** What is on offer, and for a tip, the name under which it is remembered. @type {{note: Explanation, tip?: string} | undefined} */
  #offered;
  /** It stands among the tabs, for a note that has no room beside the board. */
  key = Object.assign(
    button("tip", () => this.#open()),
    { hidden: true },
  );
  #switch = button("", () => this.#setTips(Boolean(this.#tips.off)), "Tips");

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    markTerms(table);
    this.#setAside();
    const resizes = new ResizeObserver(() =>
      this.#switch.isConnected ? changing(() => this.#fit(), true) : resizes.disconnect(),
    );
    resizes.observe(part("play"));
    pressed(this.#switch, !this.#tips.off);
    const nothing = { title: "Since your last turn", lines: ["Nothing has happened to you."] };
    /** @param {ExplainRequest["topic"]} topic */
    const open = (topic) => async () => openNote(table, (await this.#ask(topic)) ?? nothing);
    const absence = button("", open("absence"), "Since your last turn");
    const dice = button("", open("dice"), "Dice so far");
    part("rules").prepend(box("keys teaching", absence, dice, this.#switch));
  }

  async show() {
    const { prompts, mine, view, parts, isControl } = this.table;
    if (isControl || !mine || !parts.room.started) return;
    const before = this.#question;
    this.#question = prompts.flatMap(({ awaited, id }) => (awaited ? [id] : [])).join();
    if (before) this.#news = this.#question === before ? this.#news : undefined;
    if (this.#question !== before) this.#offerTip();
    else this.#fit();
    const turn = [view.turn, view.round].join();
    if (turn !== this.#turn) [this.#turn, this.#askedIn] = [turn, ""];
    const back = this.#question && !before && this.#askedIn !== turn;
    if (this.#question) this.#askedIn = turn;
    if (this.#greeted && !back) return;
    const topic = this.#greeted ? "absence" : "resumption";
    this.#greeted = true;
    const note = await this.#ask(topic);
    if (!note || this.table.mine !== mine) return;
    this.#news = note;
    changing(() => this.#offerTip(), true);
  }

  /** @param {ExplainRequest["topic"]} topic */
  async #ask(topic) {
    return (await this.table.link.ask("explain", { topic, seat: this.table.mine })).note;
  }

  #offerTip() {
    const { welcome, parts } = this.table;
    if (this.#news) return this.#setAside({ note: this.#news });
    const wanted = !this.#tips.off && !parts.private.hand?.coach;
    const key = (/** @type {string} */ term) => `${welcome.game}/${term}`;
    const fresh = parts.private.tips?.find((term) => !this.#tips.seen.includes(key(term)));
    const meaning = wanted && welcome.terms?.find(({ term }) => term === fresh);
    this.#setAside(meaning ? { note: noteOn(meaning), tip: key(meaning.term) } : undefined);
  }

  /** @param {{note: Explanation, tip?: string}} [offered] */
  #setAside(offered) {
    this.#offered = offered;
    refill(part("aside"), offered ?? null, () => {
      if (!offered) return [];
      const done = button("quiet", () => this.#dismiss(), "Got it");
      const keys = el("div", {}, done, offered.tip && this.#stopKey());
      return [box("grow explained", ...noteBody(offered.note)), keys];
    });
    this.key.textContent = offered?.tip ? "Tip" : "News";
    this.#fit();
  }

  /** A note is shown whole, and never over the facts of a decision. Or else its key is. */
  #fit() {
    const [play, hand, aside] = [part("play"), part("hand"), part("aside")];
    if (!this.#offered) this.key.hidden = true;
    aside.hidden = false;
    if (aside.offsetHeight) {
      const first = this.#offered?.tip ? ".spotlight, .keypad" : ".spotlight";
      const facts = hand.querySelector(first)?.parentElement?.offsetHeight ?? 0;
      const least = play.matches(".reading") ? hand.scrollHeight : LEAST_HAND_PIXELS;
      const needed = Math.min(hand.scrollHeight, Math.max(least, facts + 20));
      this.key.hidden = hand.clientHeight >= needed && play.scrollHeight <= play.clientHeight;
      if (this.key.hidden) this.#noteSeen();
    }
    aside.hidden = !this.key.hidden;
  }

  #open() {
    if (!this.#offered) return;
    const { note, tip } = this.#offered;
    this.#noteSeen();
    this.#dismiss();
    showCard("Got it", box("stack explained", ...noteBody(note), tip && this.#stopKey()));
  }

  #stopKey() {
    const stop = () => {
      closeDialog();
      this.#setTips(false);
    };
    return button("quiet", stop, "No more tips");
  }

  #dismiss() {
    this.#news = undefined;
    changing(() => this.#setAside());
  }

  #noteSeen() {
    const tip = this.#offered?.tip;
    if (!tip || this.#tips.seen.includes(tip)) return;
    this.#tips.seen.push(tip);
    store(STORE, this.#tips);
  }

  /** @param {boolean} on */
  #setTips(on) {
    this.#tips.off = !on;
    store(STORE, this.#tips);
    pressed(this.#switch, on);
    changing(() => this.#setAside());
  }
}
