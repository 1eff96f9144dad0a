// Only a photo's pixels, and the day on which it was taken, may leave the phone.

import { encode } from "../canvas.js";
import { dayTaken } from "./exif.js";
import { stripMetadata } from "./strip.js";

// At 1 Mbit/s this much takes ten seconds.
const SEND_UNSHRUNK_BYTES = 1.2e6;
const LONG_SIDE = 2400;
const QUALITY = 0.86;
// Enough to tell a video from a PDF, and too little to say where either was made.
const SIGNATURE_BYTES = 32;

/**
 * A large photo is drawn anew. A small one, or one that this browser cannot draw, is stripped.
 * @param {Blob} file @returns {Promise<{ picture: Blob, taken: string }>} The day may be empty.
 */
export async function photoToSend(file) {
  const { bytes, exif } = stripMetadata(new Uint8Array(await file.arrayBuffer()));
  const stripped = bytes && new Blob([bytes]);
  const needsDrawing = !stripped || stripped.size > SEND_UNSHRUNK_BYTES;
  const drawn = needsDrawing && (await redrawn(file).catch(() => null));
  const [smallest] = [stripped || [], drawn || []].flat().sort((a, b) => a.size - b.size);
  return { picture: smallest ?? file.slice(0, SIGNATURE_BYTES), taken: dayTaken(exif) };
}

/**
 * A photo that an earlier release left waiting still has its metadata. A shrunk one has it in
 * front of the picture: the original's first `head` bytes.
 * @template {{ route: string, content?: ArrayBuffer | Blob, details?: Record<string, string> }} Item
 * @param {Item} item @returns {Promise<Item>}
 */
export async function upgradedPhoto(item) {
  const { head, ...details } = item.details ?? {};
  if (item.route !== "photos" || !item.content || "taken" in details) return item;
  const whole = new Blob([item.content]);
  const start = Number(head ?? 0);
  const { picture, taken } = await photoToSend(whole.slice(start));
  const { exif } = stripMetadata(new Uint8Array(await whole.slice(0, start).arrayBuffer()));
  details.taken = taken || dayTaken(exif);
  return { ...item, content: await picture.arrayBuffer(), details };
}

/** @param {Blob} file */
async function redrawn(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  return encode(image, scale, "image/jpeg", QUALITY).finally(() => image.close());
}
