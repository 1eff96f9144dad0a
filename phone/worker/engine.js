// What host/engine.py calls. Python's arrays are used where they lie, with no copy.

import { canReadPixels, decode, encodeJpeg } from "./picture_files.js";
import { halve, resize, warp } from "./resampling.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PythonArray */
/** @typedef {import("./resampling.js").Picture} Picture */

export const engine = {
  /** @type {import("./networks.js").Networks | null} */
  networks: null,
  /** Set when a network has failed. Python only sees a fault. @type {unknown} */
  failure: null,

  canReadPixels,

  /** @param {PythonArray} file @param {number} enough */
  decode: (file, enough) =>
    borrowing([file], ([{ data }]) => decode(/** @type {Uint8Array} */ (data).slice(), enough)),

  /** @param {PythonArray} pixels @param {number} quality */
  encodeJpeg: (pixels, quality) =>
    borrowing([pixels], ([view]) => encodeJpeg(pictureIn(view), quality)),

  halve: drawing(halve),
  resize: drawing(resize),
  warp: drawing(warp),

  /** @param {string} name @param {PythonArray} batch */
  runNetwork: (name, batch) =>
    borrowing([batch], ([{ data, shape }]) => {
      try {
        if (!engine.networks) throw new Error("No engine could load the networks.");
        return engine.networks.run(name, { data: /** @type {Float32Array} */ (data), shape });
      } catch (error) {
        engine.failure = error;
        throw error;
      }
    }),
};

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
