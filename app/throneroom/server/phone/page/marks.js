// What the browser remembers: marks, which outlast this tab's reload, and what is stored for good.

/** For a browser that allows no storage. @type {Map<string, string>} */
const spare = new Map();

/** @param {string} name */
export function marked(name) {
  try {
    return spare.get(name) ?? sessionStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function mark(name, value) {
  try {
    sessionStorage.setItem(name, value);
  } catch {
    spare.set(name, value);
  }
}

/** @template T @param {string} name @param {T} blank @returns {T} */
export function stored(name, blank) {
  try {
    return { ...blank, ...JSON.parse(localStorage.getItem(name) ?? "{}") };
  } catch {
    return blank;
  }
}

/** @param {string} name @param {object | null} value */
export function store(name, value) {
  try {
    if (value) localStorage.setItem(name, JSON.stringify(value));
    else localStorage.removeItem(name);
  } catch {
    // Private browsing: it lasts until the page is closed. A seat's card opens the seat again.
  }
}
