// Draws a tile on the phone, so that a correction shows without the server.

import { svg } from "./dom.js";
import { inset, middle, pointList, widthOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./views.js").TileView} Tile */
/** A stretch of edges. @typedef {{ first: number, length: number }} Part */

export const HABITATS = /** @type {const} */ ([
  "mountain",
  "forest",
  "prairie",
  "wetland",
  "river",
]);

/** Each stretch of one habitat, clockwise. @param {readonly string[]} edges @returns {Part[]} */
export function partsOf(edges) {
  const starts = edges.flatMap((habitat, edge) => (habitat === edges.at(edge - 1) ? [] : [edge]));
  if (!starts.length) return [{ first: 0, length: 6 }];
  return starts.map((first, index) => ({
    first,
    length: (starts[index + 1] ?? starts[0] + 6) - first,
  }));
}

/**
 * Over a photo, habitats are a rim and the animal is small, so that the real ones show.
 * @param {Tile} tile @param {Point[]} outline @param {boolean} isOverPhoto
 */
export function drawTile(tile, outline, isOverPhoto) {
  const size = widthOf(outline);
  const parts = partsOf(tile.edges);
  const shapes = [
    band(outline, { first: 0, length: 6 }, 1, isOverPhoto ? 0.81 : 0, "var(--outline)"),
    ...parts.map((part) =>
      band(outline, part, 0.96, isOverPhoto ? 0.84 : 0, `var(--${tile.edges[part.first]})`),
    ),
    ...parts.map((part) => badge(tile.edges[part.first], badgeSpot(outline, part), size * 0.12)),
  ];
  if (tile.keystone !== null) {
    const spot = inset(outline, 0.66)[parts[0].first];
    shapes.push(keystoneMark(spot, size * 0.13, tile.keystone));
  }
  if (tile.piece)
    shapes.push(piece(tile.piece, middle(outline), size * (isOverPhoto ? 0.19 : 0.225)));
  return svg("g", { class: "drawing" }, ...shapes);
}

/**
 * @param {Point[]} outline @param {Part} part
 * @param {number} outer @param {number} inner Shares of the tile's size.
 * @param {string} fill
 */
export function band(outline, { first, length }, outer, inner, fill) {
  const corners = (/** @type {number} */ share) => {
    const points = inset(outline, share);
    return Array.from({ length: length + 1 }, (_, step) => points[(first + step) % 6]);
  };
  const points = pointList([...corners(outer), ...corners(inner).reverse()]);
  return svg("polygon", { points, style: `fill:${fill}` });
}

/** A disc with a letter. @param {string} style @param {string} letter @param {Point} at @param {number} radius */
export function mark(style, letter, at, radius) {
  return placed(
    style,
    at,
    radius / 10,
    svg("circle", { r: 10 }),
    svg("text", { dy: ".35em" }, letter),
  );
}

/** @param {Point[]} outline @param {Part} part */
function badgeSpot(outline, { first, length }) {
  const halfway = first + Math.floor(length / 2);
  if (length === 2 || length === 4) return inset(outline, 0.66)[halfway % 6];
  const corners = inset(outline, 0.76);
  return middle([corners[halfway % 6], corners[(halfway + 1) % 6]]);
}

/** @param {string} kind @param {Point} at @param {number} radius */
function badge(kind, at, radius) {
  return placed("", at, radius / 100, svg("use", { href: `#badge-${kind}` }));
}

/** A landmark stands on a signpost, so it is never taken for a token. @type {typeof badge} */
function piece(kind, at, radius) {
  if (!HABITATS.some((habitat) => habitat === kind)) return badge(kind, at, radius);
  const post = svg("polygon", { points: "0,-150 96,-66 96,98 -96,98 -96,-66" });
  return placed("signpost", at, radius / 100, post, badge(kind, [0, 0], 80));
}

/** @param {Point} at @param {number} radius @param {boolean} isKeystone */
function keystoneMark(at, radius, isKeystone) {
  const cone = svg("use", { href: "#icon-nature", x: -8, y: -8, width: 16, height: 16 });
  const stroke = !isKeystone && svg("path", { d: "M-8 8 8-8" });
  return placed("keystone", at, radius / 10, svg("circle", { r: 10 }), cone, stroke);
}

/** @param {string} style @param {Point} at @param {number} scale @param {import("./dom.js").Child[]} shapes */
function placed(style, at, scale, ...shapes) {
  const transform = `translate(${pointList([at])}) scale(${scale.toFixed(4)})`;
  return svg("g", { class: style || null, transform }, ...shapes);
}
