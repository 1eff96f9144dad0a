// Loads the reader's networks into one of the two engines.

import { loadOnnxRuntime } from "./onnx_runtime.js";
import { loadOpenCv } from "./opencv.js";
import { siteFile } from "./packs.js";

/** @typedef {{ data: Float32Array, shape: number[] }} Tensor */
/**
 * @typedef {object} Networks
 * @property {string} name Of the engine.
 * @property {(name: string, batch: Tensor) => Tensor} run
 * @property {() => number} memoryBytes
 */

const ENGINES = { fast: loadOnnxRuntime, slow: loadOpenCv };

/** @typedef {keyof typeof ENGINES} EngineName */

/** @param {EngineName} engine @param {string[]} names */
export function loadNetworks(engine, names) {
  const files = names.map(async (name) => {
    const model = await (await siteFile(`weights/${name}.onnx`)).arrayBuffer();
    return /** @type {const} */ ([name, new Uint8Array(model)]);
  });
  return ENGINES[engine](Promise.all(files).then((entries) => new Map(entries)));
}
