// Decodes and encodes picture files with the browser's own codecs.

/** @typedef {import("./resampling.js").Picture} Picture */

/** Levels of 255. Some browsers add a little noise against fingerprinting, which does no harm. */
const HARMLESS_NOISE = 8;

/**
 * Upright, in sRGB, and shrunk by a whole factor to under twice `enough` pixels.
 * @param {Uint8Array<ArrayBuffer>} file @param {number} enough
 * @param {number} [copySide] Asks for a JPEG copy too, whose long side is at most this.
 * @param {number} [copyQuality]
 * @returns {Promise<Picture & { size: number[], copy?: Uint8Array } | null>} Null if the browser
 *   cannot decode it.
 */
export async function decode(file, enough, copySide, copyQuality = 0) {
  if (!canReadPixels()) throw new Error("The browser hides a canvas's pixels.");
  const image = await createImageBitmap(new Blob([file])).catch(() => null);
  if (!image) return null;
  const size = [image.width, image.height];
  const factor = Math.max(1, Math.floor(Math.max(...size) / enough));
  const [width, height] = size.map((side) => Math.ceil(side / factor));
  const pen = drawn(image, width, height);
  image.close();
  const rgba = pen.getImageData(0, 0, width, height).data;
  const copy = copySide ? await jpegOf(within(copySide, pen.canvas), copyQuality) : undefined;
  release(pen);
  const data = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = rgba[from];
    data[to + 1] = rgba[from + 1];
    data[to + 2] = rgba[from + 2];
  }
  return { data, width, height, size, copy };
}

/** It has copied the pixels by the time it returns. @param {Picture} picture @param {number} quality */
export async function encodeJpeg({ data, width, height }, quality) {
  const image = new ImageData(width, height);
  const rgba = image.data.fill(255);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    rgba[to] = data[from];
    rgba[to + 1] = data[from + 1];
    rgba[to + 2] = data[from + 2];
  }
  const pen = penFor(width, height);
  pen.putImageData(image, 0, 0);
  return jpegOf(pen, quality);
}

/** It uses the canvas up. @param {OffscreenCanvasRenderingContext2D} pen @param {number} quality */
async function jpegOf(pen, quality) {
  const jpeg = await pen.canvas.convertToBlob({ type: "image/jpeg", quality: quality / 100 });
  release(pen);
  return new Uint8Array(await jpeg.arrayBuffer());
}

/** A browser that resists fingerprinting hands back a blank or scrambled canvas. */
export function canReadPixels() {
  const colour = [200, 40, 120, 255];
  const pen = penFor(8, 8);
  pen.fillStyle = `rgb(${colour.slice(0, 3)})`;
  pen.fillRect(0, 0, 8, 8);
  const { data } = pen.getImageData(0, 0, 8, 8);
  return data.every((level, at) => Math.abs(level - colour[at % 4]) <= HARMLESS_NOISE);
}

/** @param {number} longSide @param {OffscreenCanvas} canvas */
function within(longSide, canvas) {
  const scale = Math.min(1, longSide / Math.max(canvas.width, canvas.height));
  const scaled = (/** @type {number} */ side) => Math.max(1, Math.round(side * scale));
  // It shrinks by less than half, for which the quick way is as good.
  return drawn(canvas, scaled(canvas.width), scaled(canvas.height), "low");
}

/**
 * On white.
 * @param {CanvasImageSource} image @param {number} width @param {number} height
 * @param {ImageSmoothingQuality} smoothing
 */
function drawn(image, width, height, smoothing = "high") {
  const pen = penFor(width, height);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = smoothing;
  pen.drawImage(image, 0, 0, width, height);
  return pen;
}

/** @param {number} width @param {number} height */
function penFor(width, height) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error(`The browser has no room for a canvas of ${width} × ${height}.`);
  return pen;
}

/** Safari counts a canvas against its limit until it is collected. @param {{ canvas: OffscreenCanvas }} pen */
function release({ canvas }) {
  canvas.width = canvas.height = 0;
}
