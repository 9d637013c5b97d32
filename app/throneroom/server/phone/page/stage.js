// Acts out a moment in a small way: the stakes, the dice or cards, a beat, and the result.
// Nothing is put in the page before its time, so a screen reader gives nothing away either.

import { filled, inkOn } from "./art.js";
import { box, button, el, fill, part } from "./dom.js";
import { motionIsUnwanted } from "./motion.js";
import { about, typing } from "./presses.js";

const FRAME_MS = 70;
const FACES = [5, 2, 6, 3, 1, 4];

/** @typedef {import("./teller.js").Staged} Staged */

/** @type {Staged | undefined} */
let showing;
let timer = 0;

/** Follow the link's stage. With no table, clear it. @param {Table} [table] */
export function showStage(table) {
  const staged = table?.link.teller.staged;
  if (staged !== showing) actOut(table, staged);
  // While the board is to be touched, a strip lies under it and not over it.
  const stage = part("stage");
  const yields = Boolean(staged && table?.composer.wantsBoard && !stage.matches(".covers"));
  stage.classList.toggle("yields", yields);
  if (!yields) return;
  const { top, bottom, left, right } = part("board").getBoundingClientRect();
  const beside = left < right && right < part("tabs").getBoundingClientRect().left + 1;
  stage.style.setProperty("--top", `${beside ? top : bottom}px`);
  stage.style.setProperty("--left", `${beside ? right : 0}px`);
}

/** @param {Table | undefined} table @param {Staged | undefined} staged */
function actOut(table, staged) {
  showing = staged;
  clearTimeout(timer);
  const stage = fill(part("stage"));
  stage.hidden = !staged;
  if (!table || !staged) return;
  const { weight = "event", sound = "" } = staged.moment;
  // In a hall people are busy with their own affairs, so only a climax takes the whole page.
  const covers = weight === "climax" || (weight === "event" && !table.parts.room.control);
  const panel = box("panel");
  const skip = button("", () => table.link.teller.skip(), panel);
  stage.className = `${weight} ${covers ? "covers" : ""}`;
  fill(stage, about(staged.began + (staged.beat.start ?? 0), skip));
  const draw = () => {
    const at = performance.now() - staged.began;
    const over = at >= (staged.beat.result ?? 0);
    panel.className = `panel ${over ? `over ${sound}` : ""}`;
    fill(panel, ...scene(table, staged, at));
    if (!over) timer = setTimeout(draw, Math.min(FRAME_MS, (staged.beat.result ?? 0) - at));
  };
  draw();
}

/** @param {Table} table @param {Staged} staged @param {number} at */
function scene(table, { line, moment, beat }, at) {
  const { action = 0, fallen = 0, counted = 0, result = 0 } = beat;
  const { sides = [], who = [], transfers = [] } = moment;
  const [over, moving] = [at >= result, !motionIsUnwanted()];
  const most = Math.max(...sides.map(({ total = 0 }) => Math.abs(total)));

  /** @param {Die} die @param {number} index */
  const die = ({ face, art, colour = "#f1e9d6", locked }, index) => {
    const lies = locked || at >= fallen;
    const tumbles = !lies && moving && at >= action;
    const flash = tumbles && !art ? FACES[(Math.floor(at / FRAME_MS) + index) % 6] : "?";
    const made = box(
      "thrown",
      lies ? (table.art.icon(art, inkOn(colour)) ?? `${face}`) : `${flash}`,
    );
    made.style.rotate = tumbles ? `${(fallen - at) * (index % 2 ? 0.7 : -0.6)}deg` : "";
    return filled(made, colour);
  };
  /** @param {string} id */
  const card = (id) => {
    const face = at >= fallen ? table.welcome.scenery.cards?.[id] : undefined;
    if (!face) return box("turned down", "◆");
    const band = filled(el("b", {}, face.title), face.colour ?? "#6b5b45");
    return box("turned", band, !sides.length && el("p", {}, face.text));
  };
  /** @param {{dice?: Die[], cards?: string[]}} holder */
  const things = ({ dice = [], cards = [] }) =>
    dice.length + cards.length > 0 && box("things", ...dice.map(die), ...cards.map(card));
  /** @param {number} total */
  const count = (total) => {
    if (at >= counted) return `${total}`;
    const soFar = Math.floor((most * (at - fallen)) / (counted - fallen));
    return at > fallen && moving ? `${Math.min(total, soFar)}` : "?";
  };
  /** @param {Contender} contender */
  const side = (contender) => {
    const { name, seat, note, total, won } = contender;
    const own = seat ? table.seat(seat) : { colour: "#3b4252", emblem: "" };
    const [colour, emblem] = [contender.colour ?? own.colour, contender.art ?? own.emblem];
    return box(
      `side ${over && won ? "won" : ""}`,
      Boolean(emblem || seat) && table.art.chip({ name, colour, emblem }),
      el("b", {}, over && won ? `♛ ${name}` : name),
      note && el("small", {}, note),
      things(contender),
      total !== undefined && el("strong", {}, count(total)),
    );
  };
  /** What this player gains or gives. @param {Transfer} transfer */
  const mine = ({ giver, taker, text }) => {
    const [tone, sign] = taker === table.mine ? ["good", "+"] : ["bad", "−"];
    const concerned = Boolean(text && table.mine && [giver, taker].includes(table.mine));
    return concerned && el("b", { className: `sum ${tone}` }, sign, text);
  };

  return [
    box(
      "stakes",
      ...(sides.length ? [] : who.slice(0, 3)).map((seat) => table.art.chip(table.seat(seat))),
      moment.stakes && el("p", { dir: "auto" }, moment.stakes),
    ),
    sides.length > 0 && box("sides", ...sides.map(side)),
    things(moment),
    box(
      "result",
      over && table.art.icon(moment.art),
      over && el("p", { dir: "auto", role: "status" }, moment.result ?? line.text),
      ...(over ? transfers.map(mine) : []),
    ),
  ];
}

window.addEventListener(
  "keydown",
  (event) => {
    const skip = document.querySelector("#stage.covers > button");
    if (!(skip instanceof HTMLElement) || typing(document.activeElement)) return;
    if (![" ", "Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) skip.click();
  },
  { capture: true },
);
