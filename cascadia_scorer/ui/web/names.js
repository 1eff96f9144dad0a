// Keeps the names under "Whose is it?" where they were, while other phones take theirs.

import { all, whenever } from "./dom.js";
import { here } from "./page.js";

/** The chips' ids on this screen, in the order in which they appeared. @type {string[]} */
let seen = [];
let screen = "";

whenever("page", () => {
  if (here() !== screen) [screen, seen] = [here(), []];
  for (const chip of all(".known-names > .chip")) {
    if (!seen.includes(chip.id)) seen.push(chip.id);
    chip.style.order = String(seen.indexOf(chip.id));
  }
});
