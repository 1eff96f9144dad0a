// Follows whether the games are being saved, and keeps trying while they are not.

import { announce } from "../../web/dom.js";
import { core } from "./core.js";
import { noteGames } from "./early.js";
import { note } from "./notes.js";

const RETRY_MS = 3000;

let timer = 0;
let wasInTrouble = false;
let hasAskedToPersist = false;

/** @param {import("../messages.js").Trouble} trouble @param {boolean} hasChangedGames */
export function noteSaving(trouble, hasChangedGames = false) {
  note({ trouble });
  clearTimeout(timer);
  if (trouble) timer = setTimeout(() => core.recover().then(noteSaving, () => {}), RETRY_MS);
  else if (wasInTrouble) announce("saved");
  wasInTrouble = Boolean(trouble);
  if (hasChangedGames) noteGames();
  if (hasChangedGames && !trouble) askToPersist();
}

/** Firefox asks the player, so it waits until there is something to keep. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
