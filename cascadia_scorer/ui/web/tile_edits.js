// The tile edits of play/commands/corrections.py, so that a tap shows before the server answers.
// test_tile_edits.py holds the two to the same answers.

/** @typedef {import("./views.js").TileView} Tile */
/** @typedef {import("./outbox.js").Command} Command */

/** @param {Tile | undefined} old @param {Command} edit @returns {Tile | undefined} */
export function edited(old, edit) {
  const tile = applied(old, edit);
  // A tile has a keystone mark only where it differs from the base game, as in models/tiles.py.
  const isImplied = tile?.keystone === (new Set(tile?.edges).size === 1);
  return tile && isImplied ? { ...tile, keystone: null } : tile;
}

/** @type {typeof edited} */
function applied(old, edit) {
  const piece = old?.piece ?? null;
  switch (edit.type) {
    case "remove_tile":
      return undefined;
    case "put_tile":
      return { edges: edit.edges, keystone: edit.keystone ?? null, piece: edit.piece ?? null };
    case "set_face":
      return { edges: edit.edges, keystone: edit.keystone ?? null, piece };
    case "set_piece":
      return old && { ...old, piece: edit.piece };
    case "set_keystone":
      return old && { ...old, keystone: edit.is_on };
    case "turn_tile":
      return old && { ...old, edges: everyEdge((edge) => old.edges[(edge - edit.steps + 6) % 6]) };
    case "paint_edges": {
      const painted = new Set(edit.edges.map((edge) => old?.edges[edge]));
      // The server refuses a part of a tile that has gone, or that is no longer one part.
      if (painted.size > 1 || (!old && new Set(edit.edges).size < 6)) return old;
      const edges = everyEdge((at) =>
        old && !edit.edges.includes(at) ? old.edges[at] : edit.habitat,
      );
      const isAlike = old && new Set(old.edges).size === new Set(edges).size;
      return { edges, keystone: isAlike ? old.keystone : null, piece };
    }
    default:
      return old;
  }
}

/** @param {(edge: number) => string} habitatOf */
export function everyEdge(habitatOf) {
  return /** @type {Tile["edges"]} */ ([0, 1, 2, 3, 4, 5].map(habitatOf));
}
