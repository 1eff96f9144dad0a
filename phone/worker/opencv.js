// The slow engine: OpenCV.js, which needs no SIMD, threads or shared memory.

import { siteUrl } from "./packs.js";

/** @typedef {import("./networks.js").Tensor} Tensor */

/**
 * @param {Promise<Map<string, Uint8Array>>} weights
 * @returns {Promise<import("./networks.js").Networks>}
 */
export async function loadOpenCv(weights) {
  await import(siteUrl("runtime/opencv.js"));
  const cv = await Reflect.get(globalThis, "cv");
  const networks = new Map();
  for (const [name, model] of await weights) {
    cv.FS_createDataFile("/", name, model, true, false, true);
    networks.set(name, cv.readNetFromONNX(`/${name}`));
    cv.FS_unlink(`/${name}`);
  }
  return {
    name: "OpenCV.js",
    run: (name, batch) => run(cv, networks.get(name), batch),
    memoryBytes() {
      const probe = new cv.Mat(1, 1, cv.CV_8U);
      const { byteLength } = probe.data.buffer;
      probe.delete();
      return byteLength;
    },
  };
}

/**
 * This build takes one picture at a time.
 * @param {any} cv @param {any} network @param {Tensor} batch @returns {Tensor}
 */
function run(cv, network, { data, shape: [count, channels, height, width] }) {
  const blank = new cv.Mat(height, width, cv.CV_32FC3);
  const input = cv.blobFromImage(blank); // The one way that it offers to make four dimensions.
  const size = channels * height * width;
  let result = { data: new Float32Array(), shape: [0] };
  for (let index = 0; index < count; index++) {
    input.data32F.set(data.subarray(index * size, (index + 1) * size));
    network.setInput(input);
    const output = network.forward();
    const values = output.data32F;
    if (index === 0) {
      const shape = [count, ...[...output.matSize].slice(1)];
      result = { data: new Float32Array(count * values.length), shape };
    }
    result.data.set(values, index * values.length);
    output.delete();
  }
  blank.delete();
  input.delete();
  return result;
}
