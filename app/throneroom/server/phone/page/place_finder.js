// Many places or pieces to pick from: the map is the list, and a name can be typed instead.

import { box, button, distance, el, fill, matches, pressed, searchField } from "./dom.js";
import { changing } from "./presses.js";

/** What is found lies above the field, where the phone's keyboard cannot cover it. @param {HTMLElement[]} keys */
export function placeFinder(keys) {
  const found = box("keys found");
  const field = searchField("Find a choice", "Tap it, or type");
  field.autocomplete = "off";
  let listed = false;
  const show = () =>
    changing(() => {
      const typed = field.value.trim();
      const words = (/** @type {HTMLElement} */ key) => key.textContent ?? "";
      const some = keys
        .filter((key) => (typed ? matches(words(key), typed) : listed))
        .sort((a, b) => (typed ? distance(words(a), typed) - distance(words(b), typed) : 0));
      fill(found, ...some, typed && !some.length && el("small", {}, "None of them has that name."));
      pressed(all, listed);
    });
  const toggle = () => {
    [listed, field.value] = [!listed, ""];
    show();
  };
  const all = button("", toggle, `List all ${keys.length}`);
  field.oninput = show;
  return [found, box("row finder", field, all)];
}
