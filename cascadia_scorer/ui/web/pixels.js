// The pixels of a picture, or of what a video shows now.

import { html } from "./dom.js";

/** @typedef {ImageBitmap | HTMLCanvasElement | HTMLVideoElement} Picture */

const pen = /** @type {CanvasRenderingContext2D} */ (
  html("canvas", {}).getContext("2d", { willReadFrequently: true })
);

/** @param {Picture} picture @param {number} longSide At most. */
export function pixelsOf(picture, longSide) {
  const size =
    "videoWidth" in picture
      ? [picture.videoWidth, picture.videoHeight]
      : [picture.width, picture.height];
  const scale = Math.min(1, longSide / Math.max(...size));
  const [width, height] = size.map((side) => Math.round(side * scale));
  Object.assign(pen.canvas, { width, height });
  pen.drawImage(picture, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}
