// Holds the host's frames back until their moments have been told, as `client/teller.py` does.

const MOST_WAITING = 1;
const CALLING_BACK = "Waiting for everyone to look back at the screen.";

/** @typedef {{parts: Parts, log: Line[], news: Line[], telling?: Telling}} Picture */
/** @typedef {{line: Line, moment: Moment, beat: Beat, began: number}} Staged */

export class Teller {
  /** @type {Staged | undefined} */ staged;
  /** @type {Picture[]} */ #queue = [];
  /** @type {Picture | undefined} */ #shown;
  /** @type {Picture | undefined} */ #latest;
  /** How far the first in the queue has got. @type {{before: Picture, began: number, started: number, told: number, hurried: boolean} | undefined} */
  #progress;
  /** @type {Line[]} */ #news = [];
  #timer = 0;

  /** @param {{show: (picture: Picture) => void, seen: (telling: number) => void}} tell */
  constructor(tell) {
    this.tell = tell;
  }

  /** With `afresh`, what came before was for another viewer or an older link. @param {Picture} picture @param {boolean} afresh */
  receive(picture, afresh) {
    this.#latest = picture;
    if (afresh) {
      this.forget();
      this.#shown = picture;
    } else this.#queue.push(picture);
    const waiting = () => this.#queue.filter(({ telling }) => telling).length;
    while (waiting() > 1 + MOST_WAITING && !picture.parts.room.calling_back) this.#finish();
    this.#advance();
  }

  /** To the end of the present beat. */
  skip() {
    const progress = this.#progress;
    const beat = progress && this.#queue[0].telling?.beats[progress.started - 1];
    const [{ staged }, now] = [this, performance.now()];
    this.staged = undefined;
    if (progress && beat) {
      progress.began = Math.min(progress.began, now - (beat.end ?? 0) - 1);
      progress.hurried = true;
      if (staged?.beat.linger && now < staged.began + (staged.beat.result ?? 0))
        this.staged = { ...staged, began: progress.began };
    }
    this.#advance();
  }

  /** Skip all that has come so far, for a player who has moved on. */
  catchUp() {
    if (!this.#progress) return;
    this.#progress.hurried = true;
    this.staged = undefined;
    while (this.#queue.length && !this.#awaitsTheRoom(this.#queue[0])) this.#finish();
    this.#timer = setTimeout(() => this.#advance());
  }

  forget() {
    clearTimeout(this.#timer);
    [this.#queue, this.#news, this.#progress, this.staged] = [[], [], undefined, undefined];
  }

  /** @param {Picture} picture */
  #awaitsTheRoom({ parts }) {
    return parts.room.calling_back && this.#latest?.parts.room.calling_back;
  }

  #advance() {
    clearTimeout(this.#timer);
    const now = performance.now();
    while (this.#queue.length && this.#tell(this.#queue[0], now)) this.#finish();
    const { staged } = this;
    const goes = staged ? staged.began + (staged.beat.end ?? 0) + (staged.beat.linger ?? 0) : 0;
    if (goes <= now) this.staged = undefined;
    const began = this.#progress?.began ?? 0;
    const beats = (this.#progress && this.#queue[0].telling?.beats) ?? [];
    const times = beats.flatMap(({ result = 0, end = 0 }) => [began + result, began + end]);
    const next = Math.min(...[goes, ...times].filter((time) => time > now));
    if (next < Infinity) this.#timer = setTimeout(() => this.#advance(), Math.ceil(next - now));
    if (!this.#shown || !this.#latest) return;
    const parts = { ...this.#shown.parts, room: this.#latest.parts.room };
    this.tell.show({ parts, log: this.#shown.log, news: this.#news.splice(0) });
  }

  /** Go as far as the time allows, and say whether that is the end. @param {Picture} picture @param {number} now */
  #tell(picture, now) {
    const [shown, latest, { telling, news }] = [this.#shown, this.#latest, picture];
    if (!shown || !latest) return true;
    if (this.#awaitsTheRoom(picture)) {
      this.#shown = toldSoFar(shown, latest, [], CALLING_BACK);
      return false;
    }
    if (!telling) return true;
    if (telling.number && telling.number <= (latest.parts.room.seen ?? 0)) {
      this.staged = undefined;
      return true;
    }
    this.#progress ??= { before: shown, began: now, started: 0, told: 0, hurried: false };
    const [progress, { beats }] = [this.#progress, telling];
    const elapsed = now - progress.began;
    for (const beat of beats.slice(progress.started).filter(({ start = 0 }) => start <= elapsed)) {
      const line = news[beat.line];
      if (line.moment) this.staged = { line, moment: line.moment, beat, began: progress.began };
      progress.started++;
    }
    const out = beats.filter(({ result = 0 }) => result <= elapsed);
    const over = out.length === beats.length;
    const told = over ? news.length : (out.at(-1)?.line ?? -1) + 1;
    this.#news.push(...news.slice(progress.told, told));
    progress.told = told;
    this.#shown = over ? picture : toldSoFar(progress.before, picture, news.slice(0, told));
    return elapsed >= (beats.at(-1)?.end ?? 0);
  }

  #finish() {
    const [picture, progress] = [this.#queue.shift(), this.#progress];
    this.#news.push(...(picture?.news.slice(progress?.told) ?? []));
    [this.#shown, this.#progress] = [picture, undefined];
    if (progress?.hurried && picture?.telling?.number) this.tell.seen(picture.telling.number);
  }
}

/**
 * The old picture with these lines and their glides, and only the prompts that have not changed.
 * @param {Picture} before @param {Picture} after @param {Line[]} told @param {string} [headline]
 * @returns {Picture}
 */
function toldSoFar(before, after, told, headline) {
  const { common, private: old } = before.parts;
  const [tokens, final] = [{ ...common.view.tokens }, after.parts.common.view.tokens ?? {}];
  for (const { token: id, route } of told.flatMap(({ glide }) => glide ?? [])) {
    const [token, place] = [tokens[id] ?? final[id], route[route.length - 1]];
    const offset = final[id]?.place === place ? final[id].offset : undefined;
    if (token) tokens[id] = token.place === place ? token : { ...token, place, offset };
  }
  const concerned = after.news.flatMap(({ moment }) => [
    ...(moment?.who ?? []),
    ...(moment?.sides ?? []).map(({ seat }) => seat),
  ]);
  const { prompts: open = [], deadline } = after.parts.private;
  const prompts = (old.prompts ?? []).filter((was) => {
    const is = open.find(({ id, seat }) => id === was.id && seat === was.seat);
    const same = JSON.stringify(is) === JSON.stringify(was) && !concerned.includes(was.seat);
    return is && (!was.awaited || same);
  });
  const said = headline ?? (common.status.headline === CALLING_BACK ? "" : undefined);
  const news = said === undefined ? {} : { headline: said, banner: said, waiting_for: [] };
  const parts = {
    ...before.parts,
    common: { status: { ...common.status, ...news }, view: { ...common.view, tokens } },
    private: { ...old, prompts, deadline: deadline === old.deadline ? deadline : undefined },
  };
  return { parts, log: [...before.log, ...told], news: [] };
}
