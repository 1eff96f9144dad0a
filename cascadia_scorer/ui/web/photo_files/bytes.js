// Reading the numbers and names in a picture file. Past the file's end there are only zeros.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {Bytes} bytes @param {number} at @param {number} length */
export function numberAt(bytes, at, length, isLittleEndian = false) {
  const digits = Array.from({ length }, (_, index) => bytes[at + index] ?? 0);
  return (isLittleEndian ? digits.reverse() : digits).reduce((sum, it) => sum * 256 + it, 0);
}

/** @param {Bytes} bytes @param {number} at @param {number} length */
export const textAt = (bytes, at, length) => String.fromCharCode(...bytes.slice(at, at + length));
