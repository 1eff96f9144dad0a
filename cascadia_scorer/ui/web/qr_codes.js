// Reads a QR code in a picture. Safari has no decoder of its own, so one is loaded on first use.

import { pixelsOf } from "./pixels.js";

const LONG_SIDE = 2000;
const EFFORT = { effort: 4, timeLimit: 60 };

/** Null if there is none. @param {import("./pixels.js").Picture} picture */
export async function readCode(picture) {
  try {
    const { decodeQR } = await import("./vendor/qr.js");
    return decodeQR(pixelsOf(picture, LONG_SIDE), EFFORT);
  } catch {
    return null;
  }
}
