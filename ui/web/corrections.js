// A landscape as it will be once the outbox has arrived.

import { keyOf } from "./geometry.js";
import { outbox } from "./outbox.js";

/** @typedef {import("./views.js").BoardView} BoardView */
/**
 * @typedef {object} Landscape
 * @property {Map<string, import("./views.js").TileView>} tiles
 * @property {Map<string, import("./views.js").DoubtView>} doubts
 */

/** @param {BoardView} view @returns {Landscape & { isAhead: boolean }} */
export function corrected(view) {
  const edits = [];
  for (const { command } of outbox.parcels) {
    if (!command || !("holding" in command) || command.holding !== view.holding) continue;
    if (command.type === "undo") edits.pop();
    else if ("place" in command && command.sighting === view.sighting) edits.push(command);
  }
  const tiles = new Map(view.tiles.map(({ place, tile }) => [keyOf(place), tile]));
  const doubts = new Map(view.doubts.map((doubt) => [keyOf(doubt.place), doubt]));
  for (const edit of edits) {
    const key = keyOf(edit.place);
    const old = tiles.get(key);
    doubts.delete(key);
    if (edit.type === "remove_tile") tiles.delete(key);
    if (edit.type === "set_piece" && old) tiles.set(key, { ...old, piece: edit.piece });
    if (edit.type === "set_face" || edit.type === "put_tile") {
      const piece = (edit.type === "put_tile" ? edit.piece : old?.piece) ?? null;
      tiles.set(key, { edges: edit.edges, keystone: edit.keystone ?? null, piece });
    }
  }
  return { tiles, doubts, isAhead: edits.length > 0 };
}
