// The cards of Control's console: a clock or a judgement, with the keys that settle it.

import { clockFace } from "./banner.js";
import { CONTROL } from "./constants.js";
import { askFirst } from "./dialog.js";
import { box, button, el } from "./dom.js";
import { offerKey } from "./forms.js";
import { about } from "./presses.js";

const MOST_NAMED = 4;

/** @param {unknown} subject @param {...Child} contents */
export const card = (subject, ...contents) => about(subject, box("business", ...contents));

/** @param {Business} business */
const titleOf = ({ title, text = "", venue = "" }) =>
  (title || text).includes(venue) ? title || text : `${venue}: ${title || text}`;

/** @param {Table} table @param {Business} business @param {boolean} judged
 * @param {{opened: boolean, toggle: () => void, actFor: (seat: string) => unknown}} laggards The list of those yet to act. */
export function businessCard(table, business, judged, { opened, toggle, actFor }) {
  const { frame, title, text, deadline, claimed_by, in_words_of: author } = business;
  const key = (/** @type {string} */ words, /** @type {Command} */ command) =>
    button("", () => table.send(command), words);
  const clock = deadline !== undefined && el("time");
  if (clock) clock.dataset.deadline = `${deadline}`;
  const awaited = (business.waiting_for ?? []).filter((seat) => seat !== CONTROL);
  const whom = awaited.length <= MOST_NAMED && awaited.map((s) => table.who(s)).join(", ");
  const offers = table.composer.offers.filter(
    ({ seat, prompt, offer }) =>
      seat === CONTROL && prompt === business.prompt && offer.listed !== false,
  );
  offers.sort((a, b) => Number(b.offer.main ?? false) - Number(a.offer.main ?? false));
  const claim = claimed_by ? "Put back" : clock ? "Claim, and stop its clock" : "Claim";
  return card(
    frame,
    box("row", el("b", { className: "grow" }, titleOf(business)), clock),
    title && text && el("p", {}, text),
    judged && el("small", {}, `Default: ${business.default}`),
    author && el("small", {}, `The words of ${table.who(author)}.`),
    whom && el("small", {}, `Yet to act: ${whom}`),
    box(
      "keys",
      ...offers.map((draft) =>
        offerKey(table, draft, draft.offer.preview !== business.default && draft.offer.preview),
      ),
      author && button("", () => summon(table, author), "Come and see me"),
      judged && key(claim, { do: "takeup", frame, mine: !claimed_by }),
      clock && key("+1 min", { do: "extend", frame, seconds: 60 }),
      !judged && clock && key("−1 min", { do: "extend", frame, seconds: -60 }),
      !judged &&
        business.default &&
        button("", () => advance(table, business, awaited.length), "Advance"),
      awaited.length > 0 && button("", toggle, opened ? "Hide them" : `${awaited.length} to act`),
    ),
    claimed_by && el("small", { className: "good" }, `${claimed_by} has this.`),
    ...(opened ? awaited : []).map((seat) => {
      const note = ["Act for them", seatState(table, seat)].filter(Boolean).join(" · ");
      return button("", () => actFor(seat), table.who(seat), el("small", {}, note));
    }),
  );
}

/** @param {Table} table @param {string} to */
async function summon(table, to) {
  const { refusal } = await table.send({ do: "whisper", to, text: "Come and see me." });
  if (!refusal) table.tell(`${table.who(to)} is asked to come and see you.`, "", "plain");
}

/** @param {Answered} ruling */
export const answeredLine = ({ title, text, default: outcome }) =>
  el("p", { dir: "auto" }, `${title}: ${text} `, el("small", {}, outcome));

/** A phone is tapped by mistake, and what a phase reveals as it ends stays revealed.
 * @param {Table} table @param {Business} business @param {number} awaited */
function advance(table, business, awaited) {
  const { frame, deadline, aside } = business;
  const left = deadline === undefined ? undefined : deadline - table.link.now();
  const rulings = aside ? 0 : (table.parts.desk?.queue?.length ?? 0);
  const question = [
    `End ${titleOf(business)}?`,
    left && `It has ${clockFace(left)} left.`,
    awaited && `Yet to act: ${awaited}.`,
    rulings && `Rulings in the queue: ${rulings}.`,
    business.default,
  ];
  const moveOn = () => table.send({ do: "moveon", frame });
  if (left !== undefined && left <= 0) moveOn();
  else askFirst(question.filter(Boolean).join(" "), "End it", moveOn);
}

/** @param {Table} table @param {string} seat */
export function seatState(table, seat) {
  const { kind, online = true, on_floor } = table.parts.room.seats[seat];
  if (table.status.parked?.includes(seat)) return "parked";
  if (kind !== "person") return kind;
  return on_floor ? "no device" : online ? "" : "offline";
}
