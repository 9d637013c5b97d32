// Why tapping a thing does nothing. It is worded from the screen alone, so it tells no secret.

import { WHY_NOT } from "./constants.js";

/**
 * A tap is also how a thing is read, so `about` it comes first, unless the game gives a reason.
 * Nothing is said if the thing turns out to be one of several that are wanted.
 * @param {Table} table @param {Subject} subject @param {string} at
 */
export async function sayWhyNot(table, subject, at, about = "", rule = "") {
  if (await table.composer.beginWith(subject, at)) return;
  const { draft } = table.composer;
  const offers = table.prompts.flatMap(({ offers, withheld = [] }) => [
    ...offers,
    ...withheld.map(({ offer }) => offer),
  ]);
  const asking = draft ? [draft.choice] : offers.map(({ first }) => first);
  const asked = asking.filter((choice) => choice?.subject === subject);
  const barred = asked
    .flatMap((choice) => choice?.options ?? [])
    .find((option) => option.at === at && option.why_not);
  const unlisted = subject === "piece" && asked.length && table.view.tokens?.[at]?.why_not;
  const why = barred?.why_not || unlisted || whatIsWanted(table, subject);
  // A place is mostly tapped to read it, unless a move is wanted.
  if (subject === "place" && !table.asked.length && !draft) return table.tell(about, rule, "plain");
  const tone = barred || unlisted ? "" : "plain";
  const readable = barred && subject === "card";
  const lines = tone ? [about, why] : [why, !readable && about];
  table.tell(lines.filter(Boolean).join("\n"), barred?.rule ?? rule, tone);
}

/** @param {Table} table @param {Subject} subject */
function whatIsWanted({ asked, composer, parts, prompts, status }, subject) {
  if (status.result) return WHY_NOT.over;
  if (parts.room.halted && !prompts.length) return parts.room.halted;
  if (composer.draft) return WHY_NOT.not_a_choice;
  if (!asked.length) return WHY_NOT.unasked;
  const onBoard = subject === "piece" || subject === "place";
  return onBoard && composer.picks("piece").length ? WHY_NOT.piece_first : WHY_NOT.no_move;
}
