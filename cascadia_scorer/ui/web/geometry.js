// Where hexes lie in a picture. It follows models/hexes.py.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number]} Location */
/** @typedef {import("./views.js").Viewpoint} Viewpoint */

/** Edge i faces DIRECTIONS[i], and runs from corner i to corner i + 1. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const CORNERS = DIRECTIONS.map((_, corner) => {
  const angle = ((60 * corner - 30) * Math.PI) / 180;
  return [Math.cos(angle) / Math.sqrt(3), Math.sin(angle) / Math.sqrt(3)];
});

/** @param {Location} place */
export const keyOf = (place) => place.join(",");

/** @param {string} key */
export const placeOf = (key) => /** @type {Location} */ (key.split(",").map(Number));

/** @param {string} key */
export function neighbours(key) {
  const [q, r] = placeOf(key);
  return DIRECTIONS.map(([dq, dr]) => keyOf([q + dq, r + dr]));
}

/** A place's six corners. @param {Viewpoint} viewpoint @param {string} key @returns {Point[]} */
export function outlineIn(viewpoint, key) {
  const [q, r] = placeOf(key);
  const [x, y] = [q + r / 2, (r * Math.sqrt(3)) / 2];
  const [gridX, gridY] = project(viewpoint, x, y);
  const [, , ownX = gridX, ownY = gridY] =
    viewpoint.centers.find(([a, b]) => a === q && b === r) ?? [];
  return CORNERS.map(([dx, dy]) => {
    const [u, v] = project(viewpoint, x + dx, y + dy);
    return [u + ownX - gridX, v + ownY - gridY];
  });
}

/** @param {Point[]} points @returns {Point} */
export function middle(points) {
  const mean = (/** @type {0 | 1} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** A tile's average width across its flats. @param {Point[]} outline */
export function widthOf(outline) {
  const diagonals = outline
    .slice(0, 3)
    .map(([x, y], corner) => Math.hypot(x - outline[corner + 3][0], y - outline[corner + 3][1]));
  return (diagonals.reduce((sum, length) => sum + length) * Math.sqrt(3)) / 6;
}

/** @param {Point[]} outline @param {number} share @returns {Point[]} */
export function inset(outline, share) {
  const [x, y] = middle(outline);
  return outline.map(([u, v]) => [x + (u - x) * share, y + (v - y) * share]);
}

/** Left, top, width and height. @param {Point[]} points @param {number} margin */
export function boxAround(points, margin) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}

/** The SVG transform that lays one place's outline on another's. @param {Point[]} from @param {Point[]} to */
export function laidOn(from, to) {
  const [source, target] = [from, to].map((outline) => {
    const [[x, y], [ax, ay], [bx, by]] = [outline[0], outline[2], outline[4]];
    return new DOMMatrix([ax - x, ay - y, bx - x, by - y, x, y]);
  });
  return target.multiply(source.inverse()).toString();
}

/** @param {Point[]} points */
export const pointList = (points) =>
  points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** @param {Viewpoint} viewpoint @param {number} x @param {number} y @returns {Point} */
function project(viewpoint, x, y) {
  const [u, v, w] = viewpoint.homography.map(([a, b, c]) => a * x + b * y + c);
  return [u / w, v / w];
}
