// A landscape as it will be once the outbox has arrived.

import { keyOf } from "./geometry.js";
import { outbox } from "./outbox.js";
import { edited } from "./tile_edits.js";

/** @typedef {import("./views.js").BoardView} BoardView */
/** @typedef {import("./views.js").TileView} Tile */
/** @typedef {import("./outbox.js").Command} Command */
/** A step that is still in the outbox. @typedef {{ id: string, command: Command }} Queued */
/**
 * @typedef {object} Landscape
 * @property {Map<string, Tile>} tiles
 * @property {Map<string, import("./views.js").DoubtView>} doubts
 * @property {number} nature
 */

/**
 * The holding's steps that the view does not show yet, and whether its last step is being undone.
 * @param {BoardView} view
 */
export function queuedSteps(view) {
  /** @type {Queued[]} */
  let queued = [];
  let isUndoing = false;
  for (const { id, command } of outbox.items) {
    if (!command || !("holding" in command) || command.holding !== view.holding) continue;
    if (id === view.last_step?.id) queued = [];
    else if (command.type === "undo") {
      queued = queued.filter((step) => step.id !== command.step);
      isUndoing ||= command.step === view.last_step?.id;
    } else if (command.type !== "redo") queued.push({ id, command });
  }
  return { queued, isUndoing };
}

/** @param {BoardView} view @returns {Landscape} */
export function corrected(view) {
  const tiles = new Map(view.tiles.map(({ place, tile }) => [keyOf(place), tile]));
  const doubts = new Map(view.doubts.map((doubt) => [keyOf(doubt.place), doubt]));
  /** @type {(key: string, tile: Tile | null | undefined) => unknown} */
  const put = (key, tile) => (tile ? tiles.set(key, tile) : tiles.delete(key));
  const { queued, isUndoing } = queuedSteps(view);
  const undone = isUndoing ? view.last_step : null;
  if (undone?.place) put(keyOf(undone.place), undone.tile);
  let nature = undone?.nature ?? view.nature;
  for (const { command } of queued) {
    if (command.type === "set_nature") nature = command.value ?? 0;
    if (!("place" in command) || command.sighting !== view.sighting) continue;
    const key = keyOf(command.place);
    doubts.delete(key);
    put(key, edited(tiles.get(key), command));
  }
  return { tiles, doubts, nature };
}
