// Control's ways to let a player in: a seat's code, and a role for a latecomer.

import { askForWords, askWhich, showCard } from "./dialog.js";
import { el } from "./dom.js";

/** @param {Table} table @param {string} seat */
export async function showCode(table, seat) {
  const { seat_codes = {}, refusal } = await table.link.ask("cards", {});
  const code = seat_codes[seat];
  if (!code) return table.tell(refusal ?? "That seat has no code.");
  const spelt = el("b", {}, `${code.slice(0, 4)}-${code.slice(4)}`);
  spelt.style.cssText = "font-size: 2.2em; text-align: center";
  showCard(
    "Hide it",
    el("b", { dir: "auto" }, table.who(seat)),
    spelt,
    el("p", {}, `They open ${location.host} and type this. Whoever does so has the seat.`),
  );
}

/** Roles that nobody has come first, then the bots', then those not yet in play. @param {Table} table */
export async function admitLatecomer(table) {
  const { seats } = table.parts.room;
  const ofKind = (/** @type {string} */ kind) =>
    Object.keys(seats).filter((seat) => seats[seat].kind === kind);
  const spare = table.parts.desk?.can_admit ? (table.welcome.spare_seats ?? []) : [];
  const roles = [
    ...ofKind("open"),
    ...ofKind("bot"),
    ...spare.map(({ id }) => id).filter((id) => !seats[id]),
  ];
  if (!roles.length) return table.tell("Every role has a player.");
  const labels = roles.map((id) => table.seat(id).name + (seats[id] ? "" : " (a new seat)"));
  const index = await askWhich("Which role does the latecomer take?", labels);
  if (index === undefined) return;
  const seat = roles[index];
  askForWords(`Who plays ${table.seat(seat).name}?`, "Seat them", 40, async (name) => {
    const reply = await table.link.do({ do: "cast", players: { [seat]: name } });
    if (reply.refusal) return reply;
    if (table.status.parked?.includes(seat)) await table.send({ do: "park", seat, parked: false });
    await showCode(table, seat);
    return reply;
  });
}
