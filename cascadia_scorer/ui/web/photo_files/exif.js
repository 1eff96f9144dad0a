// EXIF data, which is laid out as a TIFF file is: directories of tagged fields.

import { numberAt, textAt } from "./bytes.js";

/** @typedef {import("./bytes.js").Bytes} Bytes */
/** @typedef {{ tag: number, type: number, value: Bytes, number: number }} Field */

const [ORIENTATION, CAMERA_DIRECTORY, GPS_DIRECTORY, TIME_TAKEN] = [274, 34665, 34853, 36867];
const [JPEG_TABLES, COLOUR_PROFILE, XMP, IPTC] = [347, 34675, 700, 33723];
const BYTES_OF_TYPE = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4];
const TEXT_TYPES = [1, 2, 7];
const MOST_PAGES = 64;

/** @param {Bytes} bytes */
export const isTiff = (bytes) => ["II*\0", "MM\0*"].includes(textAt(bytes, 0, 4));

/** As "2026-12-21", or empty. @param {Bytes | undefined} exif */
export function dayTaken(exif) {
  if (!exif) return "";
  const camera = fields(exif).find(({ tag }) => tag === CAMERA_DIRECTORY);
  const time = camera && fields(exif, camera.number).find(({ tag }) => tag === TIME_TAKEN);
  const day = time ? textAt(time.value, 0, 10).replaceAll(":", "-") : "";
  // A camera whose clock was never set writes zeros or spaces.
  return /^[12]/.test(day) && new Date(day).toJSON()?.slice(0, 10) === day ? day : "";
}

/** EXIF data that says only which way is up. @param {Bytes} exif */
export function orientationOnly(exif) {
  const way = fields(exif).find(({ tag }) => tag === ORIENTATION)?.number ?? 1;
  const [header, field] = [
    [77, 77, 0, 42, 0, 0, 0, 8],
    [1, 18, 0, 3, 0, 0, 0, 1, 0, way, 0, 0],
  ];
  return Uint8Array.of(...header, 0, 1, ...field, 0, 0, 0, 0);
}

/** Blanks all in a TIFF file that its picture does not need. @param {Bytes} tiff */
export function blankTiff(tiff) {
  let start = tiffNumber(tiff, 4, 4);
  for (let page = 0; start && page < MOST_PAGES; page++) {
    for (const { tag, type, value, number } of fields(tiff, start)) {
      if (tag === CAMERA_DIRECTORY || tag === GPS_DIRECTORY) {
        for (const inner of fields(tiff, number)) inner.value.fill(0);
      } else if (TEXT_TYPES.includes(type) || tag === XMP || tag === IPTC) {
        if (tag !== JPEG_TABLES && tag !== COLOUR_PROFILE) value.fill(0);
      }
    }
    start = tiffNumber(tiff, start + 2 + 12 * tiffNumber(tiff, start, 2), 4);
  }
}

/** Those of one directory, by default the first. @param {Bytes} tiff @returns {Field[]} */
function fields(tiff, start = tiffNumber(tiff, 4, 4)) {
  const count = isTiff(tiff) ? tiffNumber(tiff, start, 2) : 0;
  return Array.from({ length: count }, (_, index) => {
    const at = start + 2 + 12 * index;
    const type = tiffNumber(tiff, at + 2, 2);
    const size = BYTES_OF_TYPE[type] ?? 0;
    const length = size * tiffNumber(tiff, at + 4, 4);
    const from = length > 4 ? tiffNumber(tiff, at + 8, 4) : at + 8;
    const value = tiff.subarray(from, from + length);
    return { tag: tiffNumber(tiff, at, 2), type, value, number: tiffNumber(tiff, from, size) };
  });
}

/** @param {Bytes} tiff @param {number} at @param {number} length */
function tiffNumber(tiff, at, length) {
  return numberAt(tiff, at, length, tiff[0] === "I".charCodeAt(0));
}
