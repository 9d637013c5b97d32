// Asking first. The browser's own boxes would take the second half of a double tap, and stop the link.

import { box, button, el, fill, form, part } from "./dom.js";
import { about, changing } from "./presses.js";

const dialog = () => /** @type {HTMLDialogElement} */ (part("dialog"));

export const closeDialog = () => changing(() => dialog().close());

/** @param {HTMLElement} card */
export const openDialog = (card) =>
  changing(() => {
    fill(dialog(), card).showModal();
    dialog().scrollTop = 0; // focusing a key at its foot has scrolled a long one
  });

/** @param {string} yes @param {() => unknown} submit @param {...HTMLElement} contents */
function show(yes, submit, ...contents) {
  const agree = el("button", { type: "submit", className: "main" }, yes);
  const keys = box("keys", button("", closeDialog, "Cancel"), agree);
  const card = form("stack", submit, ...contents, keys);
  openDialog(about(card.textContent, card));
}

/** Something to read or to pick from. @param {string} close @param {...HTMLElement} contents */
export function showCard(close, ...contents) {
  const card = box("stack", ...contents, button("", closeDialog, close));
  openDialog(about(card.textContent, card));
}

/** Resolves with the index of the one picked, or with nothing if the dialog is closed.
 * @param {string} question @param {string[]} labels @returns {Promise<number | undefined>} */
export function askWhich(question, labels) {
  return new Promise((resolve) => {
    /** @param {number} index */
    const pick = (index) => () => {
      resolve(index);
      closeDialog();
    };
    const keys = labels.map((words, index) => button("", pick(index), words));
    showCard("Cancel", el("p", { dir: "auto" }, question), box("keys", ...keys));
    // The last dialog's own closing may be reported after this one has opened.
    dialog().onclose = () => dialog().open || resolve(undefined);
  });
}

/** @param {string} question @param {string} yes @param {() => unknown} act */
export function askFirst(question, yes, act) {
  const agreed = () => {
    closeDialog();
    act();
  };
  show(yes, agreed, el("p", { dir: "auto" }, question));
}

/**
 * The words stay, to be mended, if they are refused.
 * @param {string} question @param {string} yes @param {number} maxLength
 * @param {(words: string) => Promise<Reply>} send
 */
export function askForWords(question, yes, maxLength, send) {
  const field = el("input", { dir: "auto", autocomplete: "off", required: true, maxLength });
  const note = el("p", { className: "bad", role: "alert" });
  const submit = async () => {
    const { refusal } = await send(field.value);
    if (refusal) changing(() => fill(note, refusal));
    else if (field.isConnected) closeDialog();
  };
  show(yes, submit, el("label", {}, question, field), note);
}

/** @param {string} words @param {string} secret */
export function showSecret(words, secret) {
  const contents = [el("p", {}, words), el("b", { className: "secret" }, secret)];
  openDialog(box("stack", ...contents, button("main", closeDialog, "Hide it")));
}
