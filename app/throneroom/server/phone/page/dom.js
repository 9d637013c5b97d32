// Building elements. Text only ever becomes a text node, so nothing typed can be markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[T]>>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/** @param {string} className @param {...Child} children */
export const box = (className, ...children) => el("div", { className }, ...children);

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...Child} children */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return fill(made, ...children);
}

/** @template {Element} E @param {E} parent @param {...Child} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return parent;
}

/** As `fill`, but a child that is there already stays put, and is not laid out again. @param {Element} parent @param {...Child} children */
export function rearrange(parent, ...children) {
  const wanted = new Set(children.flatMap((child) => (child ? [child] : [])));
  for (const old of [...parent.childNodes]) if (!wanted.has(old)) old.remove();
  let next = parent.firstChild;
  for (const child of wanted)
    if (!next) parent.append(child);
    else if (child === next) next = next.nextSibling;
    else next.before(child);
}

/** @param {string} className @param {() => unknown} onclick @param {...Child} children */
export const button = (className, onclick, ...children) =>
  el("button", { type: "button", className, onclick }, ...children);

/** @param {string} className @param {() => unknown} submit @param {...Child} children */
export function form(className, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { className, onsubmit }, ...children);
}

/** @param {string} ariaLabel */
export const searchField = (ariaLabel, placeholder = ariaLabel) =>
  el("input", { type: "search", ariaLabel, placeholder });

/** A key that may be pressed many times over, such as + or −. @param {string} sign @param {string} ariaLabel @param {() => unknown} press */
export const repeating = (sign, ariaLabel, press) =>
  Object.assign(button("repeats", press, sign), { ariaLabel });

/** @template {Element} E @param {E} key @param {boolean} down */
export function pressed(key, down) {
  key.setAttribute("aria-pressed", String(down));
  return key;
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether a text has every word typed, whatever its case and accents. @param {string} text @param {string} typed */
export const matches = (text, typed) =>
  folded(typed)
    .split(" ")
    .every((word) => folded(text).includes(word));

/** For sorting what matches: a whole word, then the start of one, then the rest. @param {string} text @param {string} typed */
export function distance(text, typed) {
  const [first] = folded(typed).split(" ");
  const words = folded(text).split(/[^\p{L}\p{N}]+/u);
  return words.includes(first) ? 0 : words.some((word) => word.startsWith(first)) ? 1 : 2;
}

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuild an element only if what it shows has changed, so that a half-filled form survives.
 * @param {Element} parent @param {unknown} shows @param {() => Child[]} build
 * @param {typeof rearrange} put
 */
export function refill(parent, shows, build, put = fill) {
  const key = JSON.stringify(shows);
  if (shown.get(parent) === key) return false;
  shown.set(parent, key);
  put(parent, ...build());
  return true;
}
