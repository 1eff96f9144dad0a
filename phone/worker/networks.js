// Runs the reader's networks on TensorFlow.js, from the plans that building/networks.py makes.

import { fetchPack, siteUrl } from "./packs.js";

/** @typedef {typeof import("@tensorflow/tfjs-core")} TensorFlow */
/** @typedef {import("@tensorflow/tfjs-core").Tensor} Tensor */
/** @typedef {{ data: Float32Array, shape: number[] }} Values */
/**
 * @typedef {object} Plan
 * @property {string} input
 * @property {Record<string, { shape: number[], isHalf: boolean }>} weights
 * @property {[result: string, name: string, values: unknown[]][]} calls
 * @property {string} output
 */

/** Its SIMD has given wrong numbers. An iPad says only which Safari it has. */
const IS_SAFARI_16 = /(iPhone OS|CPU OS|Version)[ /]16[._]/.test(navigator.userAgent);

/** @type {TensorFlow} */
let tf;

/** The calls that are not TensorFlow.js's own, as they stand. */
const CALLS = {
  /** @param {Parameters<TensorFlow["fused"]["conv2d"]>[0]} options */
  convolve: (options) => tf.fused.conv2d(options),
  /** @param {Tensor} a @param {Tensor} b @param {Tensor} bias */
  dense: (a, b, bias) => tf.fused.matMul({ a, b, bias }),
  /** @param {import("@tensorflow/tfjs-core").Tensor4D} images @param {number[]} factors */
  enlarge: (images, [down, across]) =>
    tf.image.resizeNearestNeighbor(images, [images.shape[1] * down, images.shape[2] * across]),
  /** @param {Tensor} rows @param {number} start @param {number} end */
  columns: (rows, start, end) =>
    tf.slice(rows, [0, start], [-1, Math.min(end, Number(rows.shape[1])) - start]),
  /** A side of 0 stays as it is. @param {Tensor} tensor @param {number[]} sides */
  reshape(tensor, sides) {
    const shape = sides.map((side, axis) => side || tensor.shape[axis]);
    return tf.reshape(tensor, shape);
  },
};

export async function loadNetworks() {
  const [pack] = await Promise.all([fetchPack("weights/networks.pack"), loadTensorFlow()]);
  const files = new Map(pack);
  const names = [...files.keys()].flatMap((path) => path.match(/^.*(?=\/plan\.json$)/) ?? []);
  const halves = everyHalfFloat();
  const networks = names.map((name) => {
    const file = (/** @type {string} */ path) => files.get(`${name}/${path}`)?.slice().buffer;
    return [name, network((path) => file(path) ?? new ArrayBuffer(0), halves)];
  });
  return {
    name: `TensorFlow.js ${tf.version_core}, SIMD ${tf.env().get("WASM_HAS_SIMD_SUPPORT")}`,
    /** @type {Record<string, (batch: Values) => Values>} */
    run: Object.fromEntries(networks),
  };
}

async function loadTensorFlow() {
  await import(siteUrl("runtime/tf-core.es2017.min.js"));
  await import(siteUrl("runtime/tf-backend-wasm.es2017.min.js"));
  const loaded = Reflect.get(globalThis, "tf");
  loaded.wasm.setWasmPaths(siteUrl("runtime/"));
  tf = loaded;
  tf.enableProdMode();
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  if (IS_SAFARI_16) tf.env().set("WASM_HAS_SIMD_SUPPORT", false);
  if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow.js did not start.");
}

/** @param {(path: string) => ArrayBuffer} file @param {Float32Array} halves */
function network(file, halves) {
  /** @type {Plan} */
  const plan = JSON.parse(new TextDecoder().decode(file("plan.json")));
  const weights = Object.entries(plan.weights).map(([name, { shape, isHalf }]) => {
    const values = isHalf ? widened(file(name), halves) : new Float32Array(file(name));
    return /** @type {const} */ ([name, tf.tensor(values, shape)]);
  });
  /** @param {Values} batch @returns {Values} */
  return ({ data, shape }) =>
    tf.tidy(() => {
      const tensors = new Map([...weights, [plan.input, tf.tensor(data, shape)]]);
      for (const [result, name, values] of plan.calls) {
        const call = Reflect.get(CALLS, name) ?? Reflect.get(tf, name);
        tensors.set(result, call(...withTensors(values, tensors)));
      }
      const output = /** @type {Tensor} */ (tensors.get(plan.output));
      return { data: /** @type {Float32Array} */ (output.dataSync()), shape: output.shape };
    });
}

/** Puts each tensor where the plan names it. @param {any} value @param {Map<string, Tensor>} tensors @returns {any} */
function withTensors(value, tensors) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((it) => withTensors(it, tensors));
  if ("tensor" in value) return tensors.get(value.tensor);
  return Object.fromEntries(withTensors(Object.entries(value), tensors));
}

/** @param {ArrayBuffer} halfFloats @param {Float32Array} halves */
function widened(halfFloats, halves) {
  const bits = new Uint16Array(halfFloats);
  const values = new Float32Array(bits.length);
  for (let at = 0; at < bits.length; at++) values[at] = halves[bits[at]];
  return values;
}

/** The value of each 16 bits. Safari has had `Float16Array` only since 18.2. */
function everyHalfFloat() {
  const values = new Float32Array(2 ** 16);
  for (let exponent = 0; exponent < 32; exponent++) {
    const [step, lead] = [2 ** (Math.max(exponent, 1) - 25), exponent && 1024];
    for (let fraction = 0; fraction < 1024; fraction++) {
      const bits = 1024 * exponent + fraction;
      values[bits] = (lead + fraction) * step;
      values[2 ** 15 + bits] = -values[bits];
    }
  }
  return values;
}
