// Takes all out of a picture file that is not needed to show it, and leaves its pixels untouched.
// Each format lists what stays, so a maker's own additions go too.

import { numberAt, textAt } from "./bytes.js";
import { blankTiff, isTiff, orientationOnly } from "./exif.js";
import { isHeif, stripHeif } from "./heif.js";

/** @typedef {import("./bytes.js").Bytes} Bytes */
/**
 * @typedef {object} Stripped
 * @property {Bytes} [bytes] Absent for a file that is of no format known here.
 * @property {Bytes} [exif] The EXIF data that was taken out.
 */

const EXIF_LABEL = "Exif\0\0";
const [START_OF_SCAN, END_OF_IMAGE, COMMENT] = [0xda, 0xd9, 0xfe];
const JPEG_COLOUR_LABELS = ["JFIF\0", "ICC_P", "Adobe"];
const PNG_CHUNKS = "IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT".split(" ");
const WEBP_CHUNKS = ["VP8 ", "VP8L", "VP8X", "ALPH", "ICCP", "ANIM", "ANMF"];

/** It may overwrite `file`. @param {Bytes} file @returns {Stripped} */
export function stripMetadata(file) {
  if (textAt(file, 0, 3) === "\xff\xd8\xff") return stripJpeg(file);
  if (textAt(file, 0, 4) === "\x89PNG") return stripPng(file);
  if (textAt(file, 8, 4) === "WEBP") return stripWebp(file);
  if (isHeif(file)) return stripHeif(file);
  if (!isTiff(file)) return {};
  const exif = file.slice();
  blankTiff(file);
  return { bytes: file, exif };
}

/** What follows the picture goes too: a motion photo's film has a position of its own. */
function stripJpeg(/** @type {Bytes} */ file) {
  const kept = [file.subarray(0, 2)];
  let exif;
  for (let at = nextMarker(file, 2); at < file.length; ) {
    const marker = file[at + 1];
    const end = at + 2 + (marker === END_OF_IMAGE ? 0 : numberAt(file, at + 2, 2));
    const next = nextMarker(file, end);
    const isNote = marker === COMMENT || marker >> 4 === 0xe;
    if (isNote && !exif && textAt(file, at + 4, 6) === EXIF_LABEL) {
      exif = file.subarray(at + 10, end);
      const upright = orientationOnly(exif);
      const length = 2 + EXIF_LABEL.length + upright.length;
      kept.push(Uint8Array.of(0xff, marker, 0, length), file.subarray(at + 4, at + 10), upright);
    } else if (!isNote || JPEG_COLOUR_LABELS.includes(textAt(file, at + 4, 5))) {
      kept.push(file.subarray(at, marker === START_OF_SCAN ? next : end));
    }
    if (marker === END_OF_IMAGE) break;
    at = next;
  }
  return { bytes: joined(kept), exif };
}

/** Passes over padding and a scan's coded pixels. @param {Bytes} jpeg @param {number} from */
function nextMarker(jpeg, from) {
  for (let at = jpeg.indexOf(0xff, from); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const code = jpeg[at + 1];
    const isRestart = code >= 0xd0 && code <= 0xd7;
    if (code >= 0xc0 && code < 0xff && !isRestart) return at;
  }
  return jpeg.length;
}

/** @param {Bytes} file */
function stripPng(file) {
  const kept = [file.subarray(0, 8)];
  let exif;
  for (let at = 8, name = ""; at < file.length && name !== "IEND"; ) {
    const end = at + 12 + numberAt(file, at, 4);
    name = textAt(file, at + 4, 4);
    if (name === "eXIf") exif = file.subarray(at + 8, end);
    if (PNG_CHUNKS.includes(name)) kept.push(file.subarray(at, end));
    at = end;
  }
  return { bytes: joined(kept), exif };
}

/** Its chunks are blanked where they lie, so that the sizes and flags stay true. */
function stripWebp(/** @type {Bytes} */ file) {
  const bytes = file.subarray(0, 8 + numberAt(file, 4, 4, true));
  let exif;
  for (let at = 12; at < bytes.length; ) {
    const [name, length] = [textAt(bytes, at, 4), numberAt(bytes, at + 4, 4, true)];
    const chunk = bytes.subarray(at + 8, at + 8 + length);
    if (name === "EXIF") exif = chunk.slice(textAt(chunk, 0, 6) === EXIF_LABEL ? 6 : 0);
    if (!WEBP_CHUNKS.includes(name)) chunk.fill(0);
    if (name === "EXIF" && exif) chunk.set(orientationOnly(exif).slice(0, chunk.length));
    at += 8 + length + (length % 2);
  }
  return { bytes, exif };
}

/** @param {Bytes[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
