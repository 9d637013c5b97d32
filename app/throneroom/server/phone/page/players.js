// The Table tab: the players, the facts in view, and this seat's ways to leave.

import { isMuted, mute } from "./attention.js";
import { showBlock } from "./blocks.js";
import { askFirst, askForWords, showSecret } from "./dialog.js";
import { box, button, el, part, refill } from "./dom.js";

/** @typedef {{forget: () => void, claim: (code: string) => Promise<Reply>}} Phone */

/** @param {Table} table @param {string} id */
export const stats = (table, id) => cardStats(table, table.view.seats?.[id] ?? {});

/** @param {Table} table @returns {[SeatCard | undefined, string[]][]} */
function byTeam(table) {
  const { teams = {} } = table.view;
  const ids = Object.keys(table.parts.room.seats);
  /** @param {string} id */
  const teamOf = (id) => teams[table.seat(id).team ?? ""];
  return [...Object.values(teams), undefined].map((team) => [
    team,
    ids.filter((id) => teamOf(id) === team),
  ]);
}

/** @param {Table} table @param {SeatCard} card */
function cardStats(table, { stats = [], badges = [] }) {
  return box(
    "stats",
    ...stats.map(({ label, value, art, prefix = "" }) =>
      el("span", {}, table.art.icon(art, "", label) ?? (!prefix && label), ` ${prefix}${value}`),
    ),
    ...badges.map(({ text, art, colour }) =>
      el("small", {}, table.art.icon(art, colour), ` ${text}`),
    ),
  );
}

/** @param {Table} table @param {Phone} phone */
export function showPlayers(table, phone) {
  const { view, status, parts } = table;
  const { announcement, control } = parts.room;
  const page = part("players");
  const opened = [...page.querySelectorAll("details")].flatMap(({ open, dataset }) =>
    open ? [dataset.seat] : [],
  );
  const facts = (view.side ?? []).map((block) => showBlock(table, block));
  const shows = [view.seats, view.teams, view.side, status, parts.room, parts.me, table.prompts];
  refill(page, [shows, isMuted()], () => [
    box(
      "stack",
      announcement && el("p", { className: "notice", dir: "auto" }, announcement),
      ownSeat(table, phone),
      ...(control ? facts : []),
      ...byTeam(table).flatMap(([team, ids]) => [
        team && box("row", el("h2", { className: "grow" }, team.name), cardStats(table, team)),
        ...ids.map((id) => player(table, id, opened.includes(id))),
      ]),
      ...(control ? [] : facts),
      box("keys", ...(table.mine && !table.isControl ? waysOut(table, table.mine) : [])),
    ),
  ]);
}

/** @param {Table} table @param {string} seat */
function waysOut(table, seat) {
  const steers = table.running && !table.parts.room.control;
  const playing = table.running && !table.status.resigned?.includes(seat);
  const resigning = `Resign as ${table.who(seat)}? You take no more turns, and cannot win.`;
  const leaving = `Give up ${table.seat(seat).name} for someone else to take? Its card will stop working.`;
  return [
    steers && button("", () => table.send({ do: "pause" }), "Pause"),
    playing && asking("Resign", resigning, () => table.send({ do: "resign", seat })),
    ...(steers ? botsToTakeOver(table, seat) : []).map((bot) => {
      const { name } = table.seat(bot);
      const question = `You are out. Play on as ${name}, with all that the bot has?`;
      return asking(`Take over ${name}`, question, () => table.send({ do: "takeover", seat, bot }));
    }),
    asking("Leave the seat", leaving, () => table.send({ do: "leave", seat })),
  ];
}

/** @param {string} words @param {string} question @param {() => unknown} act */
const asking = (words, question, act) => button("", () => askFirst(question, words, act), words);

/** Whose phone this is, and the ways to make it someone else's. @param {Table} table @param {Phone} phone */
function ownSeat(table, phone) {
  const { mine, isControl } = table;
  const seated = !isControl && mine;
  const lend = () => askForWords("The code on the seat card", "Open the seat", 20, phone.claim);
  const showCode = async () => {
    const { refusal, seat_codes } = await table.link.ask("owncode", {});
    const code = seat_codes?.[mine];
    if (!code || mine !== table.mine) return table.tell(refusal ?? "");
    showSecret(
      `This code opens ${table.seat(mine).name}'s seat on any phone. Keep it to yourself.`,
      `${code.slice(0, 4)}-${code.slice(4)}`,
    );
  };
  const toggleSound = () => {
    mute(!isMuted());
    table.page.redraw();
  };
  return box(
    "keys actions",
    seated && button("", showCode, "My seat's code"),
    !isControl && button("", lend, "Open a seat by its code"),
    asking(
      seated ? `Forget ${table.seat(mine).name}'s seat` : "Forget this table",
      "Forget it on this phone? A seat stays its player's, and its card opens it again.",
      phone.forget,
    ),
    button("", toggleSound, isMuted() ? "Sound: off" : "Sound: on"),
  );
}

/** @param {Table} table @param {string} mine */
function botsToTakeOver({ view, status, parts }, mine) {
  /** @param {string} id */
  const out = (id) => view.seats?.[id]?.out || status.resigned?.includes(id);
  const { seats } = parts.room;
  return out(mine) ? Object.keys(seats).filter((id) => seats[id].kind === "bot" && !out(id)) : [];
}

/** @param {Table} table @param {string} id @param {boolean} open */
function player(table, id, open) {
  const { kind, name = "", online, on_floor } = table.parts.room.seats[id];
  const card = table.view.seats?.[id];
  const who = { open: "open seat", bot: "bot", person: name }[kind];
  const note = card?.out
    ? " (out)"
    : table.status.parked?.includes(id)
      ? " (away)"
      : online === false && !on_floor && " (offline)";
  const seat = table.seat(id);
  const title = el("p", {}, el("b", {}, seat.name), " ", el("small", {}, el("bdi", {}, who), note));
  const blocks = [...(card?.details ?? []), ...(table.parts.room.open_hands?.[id]?.blocks ?? [])];
  const details = el(
    "details",
    { open, className: table.status.waiting_for?.includes(id) ? "awaited" : "" },
    el("summary", { className: "row" }, table.art.chip(seat), box("grow", title, stats(table, id))),
    box("stack", ...blocks.map((block) => showBlock(table, block))),
  );
  details.dataset.seat = id;
  return details;
}
