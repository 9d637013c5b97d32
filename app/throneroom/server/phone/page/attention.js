// Calling a player who is looking elsewhere: a chime, since iPhones cannot vibrate, and a buzz.

import { mark, marked } from "./marks.js";

/** Each call has its own tune, in hertz. */
const TUNES = { turn: [587, 880], offer: [659, 784, 988], whisper: [1047, 784] };
const NOTE_SECONDS = 0.14;
/** A question that comes this soon after my own move, with nobody's in between, is the same turn. */
const SAME_TURN_MS = 30_000;

/** @type {AudioContext | undefined} */
let speaker;

export const isMuted = () => Boolean(marked("muted"));

/** @param {boolean} muted */
export function mute(muted) {
  mark("muted", muted ? "yes" : "");
  if (!muted) chime("turn");
}

/** Browsers allow sound only after a tap, and iOS wants another after each sleep. */
export function allowSound() {
  const wake = () => {
    speaker ??= window.AudioContext && new AudioContext();
    if (speaker?.state !== "running") speaker?.resume().catch(() => {});
  };
  for (const type of ["touchend", "click", "keydown"])
    window.addEventListener(type, wake, { capture: true, passive: true });
}

/** @param {keyof TUNES} call */
function chime(call) {
  if (speaker?.state !== "running" || isMuted()) return;
  for (const [n, frequency] of TUNES[call].entries()) {
    const at = speaker.currentTime + n * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const loudness = new GainNode(speaker, { gain: 0 });
    loudness.gain.setTargetAtTime(0.5, at, 0.005);
    loudness.gain.setTargetAtTime(0, at + 0.04, 0.09);
    note.connect(loudness).connect(speaker.destination);
    note.start(at);
    note.stop(at + 0.7);
  }
}

/** Follows one seat, and calls it once for each new turn, offer and whisper. */
export class Attention {
  /** @type {Set<string | number>} */ #known = new Set();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** Returns whether the player was called. */
  listen() {
    const { table } = this;
    const { asked, status, parts } = table;
    const whispers = (parts.me.whispers ?? []).filter(({ id }) => !this.#known.has(id));
    const fresh = asked.filter(({ id }) => !this.#known.has(id));
    for (const { id } of [...whispers, ...fresh]) this.#known.add(id);
    const others = status.waiting_for?.some((seat) => seat !== table.mine);
    if (!asked.length && others) table.movedAt = -Infinity;
    const myOwnDoing = performance.now() - table.movedAt < SAME_TURN_MS;
    const offered = fresh.some(({ aside, terms }) => aside || terms?.length);
    const turn = fresh.length > 0 && !myOwnDoing;
    if (!whispers.length && !offered && !turn) return false;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    // The neighbours are not to hear that this seat has a secret to decide.
    if (whispers.length) chime("whisper");
    else if (!fresh.every(({ discreet }) => discreet)) chime(offered ? "offer" : "turn");
    return true;
  }
}
