// Turns a picture into a file through a canvas, which some browsers blank or scramble on purpose.

import { html } from "./dom.js";

const STRIP_PIXELS = 8;
// Several, since one may run down the bare table between two landscapes.
const STRIPS = 7;
const MOST_MEAN_DIFFERENCE = 16;

/**
 * Resolves to null if the file would not show the picture.
 * @param {ImageBitmap | HTMLImageElement} image @param {number} scale
 * @param {string} type @param {number} [quality]
 */
export async function encode(image, scale, type, quality) {
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const pen = newPen(width, height);
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const drawn = strips(pen.canvas);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => pen.canvas.toBlob(resolve, type, quality));
  if (!file || !isAPicture(drawn)) return null;
  const decoded = await createImageBitmap(file);
  const saved = strips(decoded);
  decoded.close();
  const difference = drawn.reduce((sum, value, index) => sum + Math.abs(value - saved[index]), 0);
  return difference / drawn.length < MOST_MEAN_DIFFERENCE ? file : null;
}

/** Opaque, as it was drawn, and not of one colour. @param {Uint8ClampedArray} pixels */
function isAPicture(pixels) {
  const isOpaque = pixels.every((value, index) => index % 4 !== 3 || value > 250);
  return isOpaque && pixels.some((value, index) => Math.abs(value - pixels[index % 4]) > 8);
}

/** @param {ImageBitmap | HTMLCanvasElement} picture */
function strips(picture) {
  const pen = newPen(STRIPS * STRIP_PIXELS, picture.height);
  const size = /** @type {const} */ ([STRIP_PIXELS, picture.height]);
  for (let strip = 0; strip < STRIPS; strip++) {
    const left = Math.floor(((picture.width - STRIP_PIXELS) * (strip + 1)) / (STRIPS + 1));
    pen.drawImage(picture, Math.max(left, 0), 0, ...size, strip * STRIP_PIXELS, 0, ...size);
  }
  return pen.getImageData(0, 0, pen.canvas.width, picture.height).data;
}

/** @param {number} width @param {number} height */
function newPen(width, height) {
  const pen = html("canvas", { width, height }).getContext("2d");
  return /** @type {CanvasRenderingContext2D} */ (pen);
}
