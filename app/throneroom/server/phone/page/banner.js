// The top of the page: what is wanted of me, at a glance.

import { box, el, fill, part, refill } from "./dom.js";
import { motionIsUnwanted } from "./motion.js";
import { stats } from "./players.js";

/** The host has worded each of these, and the first that holds is shown. @param {Table} table */
function words({ status, parts, mine, asked }) {
  if (status.result) return status.result.why;
  if (parts.room.halted) return parts.room.halted;
  if (status.parked?.includes(mine)) return "Your seat is parked. Control can bring it back.";
  if (asked.length) return asked[0].text || "Your move.";
  return parts.private.here?.banner ?? [status.banner, parts.room.offline].join(" ").trim();
}

/** How the game has ended for this seat. @param {Table} table */
function verdict({ status, parts, mine, isControl }) {
  if (!status.result) return "";
  const { winners } = status.result;
  const alone = Object.keys(parts.room.seats).length === 1;
  if (!mine || isControl) return "The game is over";
  if (winners.includes(mine)) return winners.length > 1 ? "You share the win!" : "You won!";
  return winners.length || alone ? "You lost" : "The game ends with no winner";
}

export class Banner {
  #wanted = "";
  #clock = el("span", { id: "clock" });
  #sand = el("b", { id: "sand" });

  /** On a phone's side the coach is above the board, which must know how much room is left. */
  constructor() {
    const coach = part("coach");
    const measure = () => part("table").style.setProperty("--coach", `${coach.offsetHeight}px`);
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(coach);
  }

  /** Returns whether something new is wanted. @param {Table} table */
  show(table) {
    const banner = part("banner");
    const { mine } = table;
    const wanted = table.asked.map(({ id }) => id).join();
    const fresh = Boolean(wanted) && wanted !== this.#wanted;
    const asked = Boolean(wanted) && table.link.up;
    const watcher = ["Watching", table.link.ticket.name].filter(Boolean).join(" as ");
    const { round } = table.view;
    const who = [asked && "Your move", mine ? table.seat(mine).name : watcher]
      .filter(Boolean)
      .join(" · ");
    const [timer, ending] = [table.sandTimer, verdict(table)];
    const shows = [words(table), who, round, table.view.seats?.[mine], timer?.text, ending];
    const figures = stats(table, mine);
    const said = () =>
      box(
        "grow",
        el("small", { className: "who" }, who),
        ending && el("h1", {}, ending),
        el("p", {}, words(table)),
      );
    refill(banner, shows, () => [
      box("row", mine && table.art.chip(table.seat(mine)), said(), this.#clock),
      timer && box("row", box("grow", el("small", {}, timer.text)), this.#sand),
      fill(figures, ...figures.children, round && el("small", { className: "round" }, round)),
    ]);
    const coach = table.parts.private.hand?.coach;
    refill(part("coach"), coach ?? null, () => [coach]);
    part("table").classList.toggle("coached", Boolean(coach));
    banner.classList.toggle("wanted", asked);
    document.title = asked ? `● Your move – ${table.welcome.title}` : table.welcome.title;
    this.#wanted = wanted;
    this.tick(table);
    return fresh;
  }

  flash() {
    if (!motionIsUnwanted())
      part("banner").animate([{ background: "#fff", offset: 0.5 }], {
        duration: 350,
        iterations: 3,
      });
  }

  /** @param {Table} table */
  tick({ timeLeft, sandTimer, link, parts }) {
    this.#sand.textContent = sandTimer?.deadline ? clockFace(sandTimer.deadline - link.now()) : "";
    this.#clock.textContent = timeLeft === undefined ? "" : clockFace(timeLeft);
    const running = parts.room.interval ? "break" : "left";
    this.#clock.dataset.caption = (timeLeft ?? 0) <= -1000 ? "over" : running;
  }
}

/** Time that has overrun counts up. @param {number} milliseconds */
export function clockFace(milliseconds) {
  const left = Math.ceil(milliseconds / 1000);
  const seconds = Math.abs(left);
  return `${left < 0 ? "+" : ""}${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
