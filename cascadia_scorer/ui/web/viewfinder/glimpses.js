// Small grey copies of the live picture, by which to tell whether it is steady and sharp.

import { pixelsOf } from "../pixels.js";

/**
 * @typedef {object} Glimpse
 * @property {Float32Array} greys Row by row, from 0 to 255.
 * @property {number} width
 * @property {number} height
 * @property {number} brightest
 * @property {number} contrast The mean step from one grey to the next.
 * @property {number} sharpness Comparable only between glimpses of one scene.
 */

const LONG_SIDE = 96;
// Each grey is the mean of a square of pixels, since browsers shrink a video without smoothing.
const BLOCK = 4;
// A bare table has little contrast, and its noise must not pass for movement.
const LEAST_CONTRAST = 2;
const MOST_DRIFT = 12;
const A_TILE = 8;

/** @param {HTMLVideoElement} video @returns {Glimpse} */
export function glimpse(video) {
  const { data, width: across, height: down } = pixelsOf(video, LONG_SIDE * BLOCK);
  const [width, height] = [Math.floor(across / BLOCK), Math.floor(down / BLOCK)];
  const greys = new Float32Array(width * height);
  let [sideways, upwards] = [0, 0];
  for (let y = 0; y < height * BLOCK; y++) {
    for (let x = 0; x < width * BLOCK; x++) {
      const green = (y * across + x) * 4 + 1;
      greys[Math.floor(y / BLOCK) * width + Math.floor(x / BLOCK)] += data[green] / BLOCK ** 2;
      if (x) sideways += (data[green] - data[green - 4]) ** 2;
      if (y) upwards += (data[green] - data[green - 4 * across]) ** 2;
    }
  }
  const picture = { greys, width, height };
  return {
    ...picture,
    brightest: greys.reduce((most, grey) => Math.max(most, grey), 0),
    contrast: (difference(picture, picture, 1, 0) + difference(picture, picture, 0, 1)) / 2,
    sharpness: Math.min(sideways, upwards), // A moving phone blurs only one way.
  };
}

/** About 1 for a picture that has moved by one grey's width. @param {Glimpse} from @param {Glimpse} to */
export function change(from, to, x = 0, y = 0) {
  return difference(from, to, x, y) / Math.max(from.contrast, LEAST_CONTRAST);
}

/** The `change` to expect from another part of the table. @param {Glimpse} it */
export function unlikeness(it) {
  return Math.max((change(it, it, A_TILE, 0) + change(it, it, 0, A_TILE)) / 2, 1);
}

/**
 * How far the picture has slid, as shares of its sides, and the `change` that this leaves.
 * @param {Glimpse} from @param {Glimpse} to
 */
export function drift(from, to) {
  let best = { x: 0, y: 0, left: change(from, to) };
  for (let steps = 0; steps < MOST_DRIFT; steps++) {
    const { x, y } = best;
    for (const [dx, dy] of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))) {
      const left = change(from, to, x + dx, y + dy);
      if (left < best.left) best = { x: x + dx, y: y + dy, left };
    }
    if (best.x === x && best.y === y) break;
  }
  return { x: best.x / to.width, y: best.y / to.height, left: best.left };
}

/** @typedef {Pick<Glimpse, "greys" | "width" | "height">} Greys */

/** The mean, where they overlap. @param {Greys} from @param {Greys} to @param {number} dx @param {number} dy */
function difference(from, to, dx, dy) {
  const { width, height } = from;
  if (width !== to.width || height !== to.height) return Infinity; // The phone was turned.
  let sum = 0;
  for (let y = Math.max(0, -dy); y < Math.min(height, height - dy); y++) {
    for (let x = Math.max(0, -dx); x < Math.min(width, width - dx); x++) {
      sum += Math.abs(from.greys[y * width + x] - to.greys[(y + dy) * width + x + dx]);
    }
  }
  return sum / ((width - Math.abs(dx)) * (height - Math.abs(dy)));
}
