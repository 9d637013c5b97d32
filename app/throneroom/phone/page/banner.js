// The top of the page: what is wanted of me, at a glance.

import { box, el, part, refill } from "./dom.js";
import { stats } from "./pages.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
function words(table) {
  const { status, parts } = table;
  if (status.result) return status.result.why;
  if (!parts.room.started) return "Waiting for every seat to be filled.";
  if (parts.room.paused) return "The game is paused.";
  const wanted = table.prompts.find(({ awaited }) => awaited);
  if (wanted) return wanted.text || "Your move.";
  const names = (status.waiting_for ?? []).map((id) => table.seat(id).name);
  const { headline = "" } = status;
  if (!names.length || (names.length === 1 && headline.includes(names[0]))) return headline;
  return `${headline} Waiting for ${names.length > 3 ? `${names.length} players` : names.join(", ")}.`;
}

export class Banner {
  #wanted = "";
  #clock = el("span", { id: "clock" });

  /** Returns whether something new is wanted. @param {Table} table */
  show(table) {
    const banner = part("banner");
    const { mine } = table;
    const wanted = table.prompts.flatMap(({ awaited, id }) => (awaited ? [id] : [])).join();
    const fresh = Boolean(wanted) && wanted !== this.#wanted;
    const round = [wanted && "Your move", mine && table.seat(mine).name, table.view.round]
      .filter(Boolean)
      .join(" · ");
    refill(banner, [words(table), round, table.view.seats?.[mine]], () => [
      box(
        "row",
        mine && table.art.chip(table.seat(mine)),
        box("grow", el("small", {}, round), el("p", {}, words(table))),
        this.#clock,
      ),
      mine && stats(table, mine),
    ]);
    banner.classList.toggle("wanted", Boolean(wanted));
    // Only when I was not already being asked, so that my own turn does not buzz at every step.
    if (fresh && !this.#wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (wanted !== this.#wanted) banner.classList.toggle("fresh", fresh && !this.#wanted);
    document.title = wanted ? `● Your move – ${table.welcome.title}` : table.welcome.title;
    this.#wanted = wanted;
    this.tick(table);
    return fresh;
  }

  /** @param {Table} table */
  tick({ status, link }) {
    const seconds = Math.max(0, Math.ceil(((status.deadline ?? 0) - link.now()) / 1000));
    const timed = status.deadline !== undefined && !status.scene;
    this.#clock.textContent = timed
      ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`
      : "";
  }
}
