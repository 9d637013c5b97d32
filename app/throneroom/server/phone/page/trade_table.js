// The trade table: what each side gives, side by side, and what that does to each.

import { filled, inkOn } from "./art.js";
import { box, el, fill } from "./dom.js";
import { ending, lotPicker } from "./forms.js";
import { badge } from "./gallery.js";

/** @param {Table} table @param {Party} party @param {string} verb */
const heading = (table, { holder, name }, verb) =>
  el("b", { className: "row" }, badge(table, { id: holder, label: name }), `${name} ${verb}`);

/** @param {Party | undefined} party */
const effectsOn = (party) =>
  (party?.effects ?? []).map(({ text, tone = "" }) => el("p", { className: tone }, text));

/** A deal as it stands, to be confirmed or answered. @param {Table} table @param {Party[]} parties */
export function termsOf(table, parties) {
  const sides = parties.map((party) => {
    const goods = (party.goods ?? []).map(({ label, art, colour = "#2a2f3b" }) =>
      filled(box("good-given row", table.art.icon(art, inkOn(colour)), label), colour),
    );
    const given = goods.length ? goods : [box("faint", "Nothing")];
    const effects = box("effects", ...effectsOn(party));
    return box("stack", heading(table, party, "gives"), ...given, effects);
  });
  return box("trade stack", ...sides);
}

/**
 * Both sides are filled in at once. The host is asked what each change would do.
 * @param {Table} table @param {Draft} draft @param {Choice} choice
 */
export function dealForm(table, draft, { parties = [], least = 0 }) {
  const { composer } = table;
  const entered = composer.entered(draft);
  const givers = parties.filter(({ goods }) => goods?.length);
  const pickers = givers.map(({ name, goods = [], suggested }) =>
    lotPicker(table, goods, suggested, entered, () => check(), givers.length > 1 ? name : ""),
  );
  const lots = () => pickers.map(({ taken }) => taken());
  const effects = parties.map(() => box("effects"));
  const { note, done, judge } = ending("", () => composer.answer(draft, ...lots()));
  const check = async () => {
    const [asked, fault] = [lots(), pickers.map(({ fault }) => fault()).find(Boolean) ?? ""];
    const filled = asked.map((lot) => Object.keys(lot).length > 0);
    judge(fault, filled.includes(true));
    const reply = done.disabled ? undefined : await composer.foresee(draft, asked);
    if (JSON.stringify(asked) !== JSON.stringify(lots())) return;
    if (reply?.refusal) judge(least && !filled[0] ? "You must give something." : reply.refusal);
    done.textContent =
      reply?.choice?.kind === "confirm" && !reply.choice.warning ? "Offer" : "Done";
    const terms = (reply?.choice?.kind === "confirm" && reply.choice.parties) || [];
    for (const [n, { holder }] of parties.entries())
      fill(effects[n], ...effectsOn(terms.find((party) => party.holder === holder)));
  };
  check();
  const headings = parties.map((party) =>
    heading(table, party, givers.includes(party) ? "gives" : "receives"),
  );
  const shelves = pickers.map(({ lines }) => box("stack", ...lines));
  return [
    box("trade", ...headings),
    box(`trade stack ${givers.length > 1 ? "" : "one-way"}`, ...shelves),
    box("trade foreseen", ...effects),
    note,
    done,
  ];
}
