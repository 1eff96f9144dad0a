// What host/engine.py calls. Python's arrays are used where they lie, with no copy.

import { decode, encodeJpeg } from "./picture_files.js";
import { halve, resize, warp } from "./resampling.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PythonArray */
/** @typedef {import("./resampling.js").Picture} Picture */

export const engine = {
  /** @type {Awaited<ReturnType<typeof import("./networks.js").loadNetworks>> | null} */
  networks: null,
  /** Set when a network has failed, which may have left its memory unsound. @type {unknown} */
  failure: null,

  /** @param {PythonArray} file @param {[enough: number, copySide?: number, copyQuality?: number]} how */
  decode: (file, ...how) =>
    borrowing([file], ([{ data }]) => decode(/** @type {Uint8Array} */ (data).slice(), ...how)),

  /** @param {PythonArray} pixels @param {number} quality */
  encodeJpeg: (pixels, quality) =>
    borrowing([pixels], ([view]) => encodeJpeg(pictureIn(view), quality)),

  halve: drawing(halve),
  resize: drawing(resize),
  warp: drawing(warp),

  /** @param {string} name @param {PythonArray} images @param {number} brightest @param {number[]} gains */
  runNetwork: (name, images, brightest, ...gains) =>
    borrowing([images], ([{ data, shape }]) => {
      try {
        const levels = /** @type {Uint8Array | Float32Array} */ (data);
        return engine.networks?.run[name]({ data: amplified(levels, gains, brightest), shape });
      } catch (error) {
        engine.failure = error;
        throw error;
      }
    }),
};

/** @param {Uint8Array | Float32Array} levels @param {number[]} gains @param {number} brightest */
function amplified(levels, gains, brightest) {
  const values = new Float32Array(levels);
  const [red, green, blue] = gains;
  for (let at = 0; at < values.length; at += 3) {
    values[at] = Math.min(values[at] * red, brightest);
    values[at + 1] = Math.min(values[at + 1] * green, brightest);
    values[at + 2] = Math.min(values[at + 2] * blue, brightest);
  }
  return values;
}

/** @param {(from: Picture, to: Picture, matrix: number[]) => void} draw */
function drawing(draw) {
  /** @param {PythonArray} from @param {PythonArray} to @param {number[]} matrix */
  return (from, to, ...matrix) =>
    borrowing([from, to], (views) => draw(pictureIn(views[0]), pictureIn(views[1]), matrix));
}

/** @param {import("pyodide/ffi").PyBufferView} view @returns {Picture} */
function pictureIn({ data, shape: [height, width] }) {
  return { data: /** @type {Uint8Array} */ (data), width, height };
}

/**
 * @template Result
 * @param {PythonArray[]} arrays
 * @param {(views: import("pyodide/ffi").PyBufferView[]) => Result} use It must not keep them.
 */
function borrowing(arrays, use) {
  const views = arrays.map((array) => array.getBuffer());
  try {
    return use(views);
  } finally {
    for (const view of views) view.release();
  }
}
