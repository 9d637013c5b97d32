// A game's pictures. They are only ever shown as images, in which no script can run.
// Nothing waits for them: each has a stand-in, which is replaced where it is when the picture comes.

import { el } from "./dom.js";
import { download } from "./downloads.js";

/** Near-black or near-white, whichever reads better on a colour. @param {string} colour */
export function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150 ? "#1c1610" : "#fff9ec";
}

/** Fill an element with a colour, in ink that reads on it. @template {HTMLElement} E @param {E} element @param {string} colour */
export function filled(element, colour) {
  Object.assign(element.style, { background: colour, color: inkOn(colour) });
  return element;
}

/** @param {string} svg */
const imageUrl = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

/** @param {string} contents */
const square = (contents) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${contents}</svg>`;
const DISC = square('<circle cx="5" cy="5" r="4" fill="currentColor" opacity=".5"/>');

export class Art {
  /** @type {Map<string, string>} */ #urls = new Map();
  /** Those that have come, by name. @type {Map<string, string>} */ #drawings = new Map();
  /** @type {Map<string, Promise<string | undefined>>} */ #scans = new Map();
  #paths;
  #names;
  #drawingsCome;
  #backdrop = imageUrl(square(""));

  /** @param {Pick<Fetched, "backdrop" | "art" | "art_names" | "scans">} paths */
  constructor(paths) {
    this.#paths = paths;
    this.#names = new Set([...paths.art_names, ...Object.keys(paths.scans)]);
    this.#drawingsCome = download(paths.art).then((text) => {
      this.#drawings = new Map(Object.entries(JSON.parse(text ?? "{}")));
    });
    /** The board comes last, as the heaviest and the least needed. */
    this.complete = this.#drawingsCome.then(async () => {
      const svg = await download(paths.backdrop);
      if (svg) this.#backdrop = replace(this.#backdrop, svg);
    });
  }

  backdrop() {
    return this.#backdrop;
  }

  /** @param {string | undefined} name @param {string} [colour] */
  url(name, colour) {
    if (!name || !this.#names.has(name)) return "";
    const key = `${name} ${colour}`;
    const known = this.#urls.get(key);
    if (known) return known;
    /** @param {string} svg */
    const inked = (svg) => svg.replaceAll("currentColor", colour || "#ece8df");
    const drawing = this.#drawings.get(name);
    const url = imageUrl(inked(drawing ?? DISC));
    this.#urls.set(key, url);
    if (!drawing)
      this.#fetch(name).then((svg) => svg && this.#urls.set(key, replace(url, inked(svg))));
    return url;
  }

  /** A scan is fetched only once it is shown. @param {string} name */
  #fetch(name) {
    const { scans } = this.#paths;
    if (!Object.hasOwn(scans, name)) return this.#drawingsCome.then(() => this.#drawings.get(name));
    const coming = this.#scans.get(name) ?? download(scans[name]);
    this.#scans.set(name, coming);
    return coming;
  }

  /** @param {string | undefined} name @param {string} [colour] */
  icon(name, colour, alt = "") {
    const src = this.url(name, colour);
    return src ? el("img", { className: "icon", src, alt }) : null;
  }

  /** A side's mark, so that colour never stands alone. @param {{name: string, colour: string, emblem: string}} seat */
  chip({ name, colour, emblem }) {
    const mark = this.icon(emblem, inkOn(colour)) ?? name.slice(0, 2);
    return filled(el("span", { className: "chip" }, mark), colour);
  }
}

/** Show a picture wherever its stand-in is, with no redraw. @param {string} standIn @param {string} svg */
function replace(standIn, svg) {
  const url = imageUrl(svg);
  for (const link of ["src", "href"])
    for (const image of document.querySelectorAll(`[${link}="${standIn}"]`))
      image.setAttribute(link, url);
  return url;
}
