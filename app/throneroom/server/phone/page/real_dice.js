// Sending a command whose dice and draws Control enters from the real table.

import { askWhich } from "./dialog.js";

/**
 * Nothing happens until the last value is in.
 * @param {import("./link.js").HostLink} link @param {ActCommand | MoveOnCommand} command
 * @returns {Promise<Reply>}
 */
export async function withRealDice(link, command) {
  /** @type {(number | string)[]} */ const rolled = [];
  /** @type {string[]} */ const entered = [];
  for (;;) {
    const reply = await link.do({ ...command, rolled });
    if (!reply.wanted) return reply;
    const { stream, possible, labels } = reply.wanted;
    const what = typeof possible[0] === "number" ? "rolled" : "drawn";
    const soFar = entered.length ? ` So far: ${entered.join(", ")}.` : "";
    const index = await askWhich(`What was ${what}, for ${stream}?${soFar}`, labels);
    if (index === undefined) return { ...reply, refusal: "Nothing was entered." };
    rolled.push(possible[index]);
    entered.push(labels[index]);
  }
}
