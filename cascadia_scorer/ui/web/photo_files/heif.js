// HEIC and AVIF files: nested boxes, which list a picture's items and where each one's bytes lie.

import { numberAt, textAt } from "./bytes.js";
import { orientationOnly } from "./exif.js";

/** @typedef {import("./bytes.js").Bytes} Bytes */
/** @typedef {{ name: string, body: Bytes }} Box */

const PICTURE_ITEMS = ["hvc1", "av01", "grid", "iden", "iovl", "tmap"];
const NOTES_ON_ITEMS = ["udes", "altt", "uuid"];

/** A video begins alike, but lists no items. @param {Bytes} file */
export const isHeif = (file) => textAt(file, 4, 4) === "ftyp" && Boolean(box(metaOf(file), "iloc"));

/**
 * Copies the index and the picture's items into a file of zeros, so that no offset changes.
 * @param {Bytes} file
 */
export function stripHeif(file) {
  const meta = metaOf(file);
  const bytes = new Uint8Array(file.length);
  /** @param {Bytes} part Of `file`. */
  const twin = (part) => bytes.subarray(part.byteOffset - file.byteOffset).subarray(0, part.length);
  bytes.set(file);
  for (const { name, body } of boxes(file))
    if (name !== "ftyp" && name !== "meta") twin(body).fill(0);
  for (const { name, body } of boxes(box(box(meta, "iprp"), "ipco"))) {
    if (NOTES_ON_ITEMS.includes(name)) twin(body).fill(0);
  }
  const types = itemTypes(meta);
  let exif;
  for (const { item, extent } of extents(file, meta)) {
    const type = types.get(item) ?? "";
    if (PICTURE_ITEMS.includes(type)) twin(extent).set(extent);
    else twin(extent).fill(0);
    if (type !== "Exif") continue;
    exif = extent.subarray(4 + numberAt(extent, 0, 4));
    twin(extent).set([0, 0, 0, 0, ...orientationOnly(exif)].slice(0, extent.length));
  }
  return { bytes, exif };
}

/** The boxes inside "meta", which come after its version. @param {Bytes} file */
const metaOf = (file) => box(file, "meta")?.subarray(4);

/** @param {Bytes | undefined} bytes @param {string} wanted */
const box = (bytes, wanted) => boxes(bytes).find(({ name }) => name === wanted)?.body;

/** @param {Bytes} [bytes] @returns {Box[]} */
function boxes(bytes = new Uint8Array()) {
  const found = [];
  for (let at = 0; at < bytes.length; ) {
    const size = numberAt(bytes, at, 4);
    const [header, length] = size === 1 ? [16, numberAt(bytes, at + 8, 8)] : [8, size];
    const end = length < header ? bytes.length : at + length;
    found.push({ name: textAt(bytes, at + 4, 4), body: bytes.subarray(at + header, end) });
    at = end;
  }
  return found;
}

/** By item. @param {Bytes | undefined} meta */
function itemTypes(meta) {
  const list = box(meta, "iinf");
  return new Map(
    boxes(list?.subarray(list[0] ? 8 : 6)).map(({ body }) => {
      const idLength = body[0] > 2 ? 4 : 2;
      return [numberAt(body, 4, idLength), textAt(body, 6 + idLength, 4)];
    }),
  );
}

/** The parts of the file that hold each item. @param {Bytes} file @param {Bytes | undefined} meta */
function* extents(file, meta) {
  const index = box(meta, "iloc") ?? new Uint8Array();
  const version = index[0];
  const [offsetSize, lengthSize] = [index[4] >> 4, index[4] & 15];
  const [baseSize, indexSize] = [index[5] >> 4, version ? index[5] & 15 : 0];
  let at = 6;
  /** @param {number} length */
  const next = (length) => {
    at += length;
    return numberAt(index, at - length, length);
  };
  const idSize = version < 2 ? 2 : 4;
  for (let items = next(idSize); items && at < index.length; items--) {
    const item = next(idSize);
    const source = version && (next(2) & 15) === 1 ? (box(meta, "idat") ?? file) : file;
    next(2);
    const base = next(baseSize);
    for (let count = next(2); count; count--) {
      next(indexSize);
      const start = base + next(offsetSize);
      const length = next(lengthSize) || source.length;
      yield { item, extent: source.subarray(start, start + length) };
    }
  }
}
