// The fast engine: ONNX Runtime, with SIMD. It has one thread: more would each need a worker within
// this one, which a browser may fail to start offline.
//
// Its usual JavaScript interface is asynchronous, and Python cannot wait for a promise. So this calls
// the C functions underneath, as its lib/wasm/wasm-core-impl.ts does. runtime.sha256 pins them.

import { siteUrl } from "./packs.js";

/** @typedef {import("./networks.js").Networks} Networks */

const THREADS = 1;
// ONNX Runtime's own numbers.
const [LOG_ERRORS, OPTIMISE_ALL, SEQUENTIAL, FLOAT32, ON_CPU] = [3, 99, 0, 1, 1];

/** @param {Promise<Map<string, Uint8Array>>} weights @returns {Promise<Networks>} */
export async function loadOnnxRuntime(weights) {
  const { default: create } = await import(siteUrl("runtime/ort-wasm-simd-threaded.mjs"));
  const ort = new OnnxRuntime(await create({ numThreads: THREADS }));
  const sessions = new Map([...(await weights)].map(([name, it]) => [name, ort.session(it)]));
  return {
    name: "ONNX Runtime",
    run: (name, batch) => ort.run(/** @type {Session} */ (sessions.get(name)), batch),
    memoryBytes: () => ort.wasm.HEAPU8.length,
  };
}

/** @typedef {{ handle: number, inputName: number, outputName: number }} Session */

class OnnxRuntime {
  /** @param {any} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.check(wasm._OrtInit(THREADS, LOG_ERRORS) === 0);
    /** Room for the pointers and sizes that the C functions take and give. */
    this.slots = this.copied(new Uint32Array(16));
    this.runOptions = wasm._OrtCreateRunOptions(LOG_ERRORS, 0, false, 0);
    // With no arena and no memory pattern, memory does not grow with each new shape of input.
    const options = [OPTIMISE_ALL, false, false, SEQUENTIAL, false, 0, 0, LOG_ERRORS, 0, 0];
    this.sessionOptions = wasm._OrtCreateSessionOptions(...options);
  }

  /** @param {Uint8Array} model With one input and one output. @returns {Session} */
  session(model) {
    const { wasm } = this;
    const copy = this.copied(model);
    const handle = wasm._OrtCreateSession(copy, model.length, this.sessionOptions);
    this.check(handle !== 0);
    wasm._free(copy);
    const [inputName, outputName] = [0, 1].map((index) => {
      this.check(wasm._OrtGetInputOutputMetadata(handle, index, this.slot(0), this.slot(1)) === 0);
      return this.words(this.slots, 1)[0];
    });
    return { handle, inputName, outputName };
  }

  /** @param {Session} session @param {import("./networks.js").Tensor} batch */
  run({ handle, inputName, outputName }, { data, shape }) {
    const { wasm } = this;
    const [copy, sides] = [this.copied(data), this.copied(Uint32Array.from(shape))];
    const input = wasm._OrtCreateTensor(
      FLOAT32,
      copy,
      data.byteLength,
      sides,
      shape.length,
      ON_CPU,
    );
    this.check(input !== 0);
    this.words(this.slots, 4).set([inputName, input, outputName, 0]);
    const [a, b, c, d] = [0, 1, 2, 3].map((index) => this.slot(index));
    this.check(wasm._OrtRun(handle, a, b, 1, c, 1, d, this.runOptions) === 0);
    const [output] = this.words(d, 1);
    const result = this.valuesOf(output);
    for (const tensor of [input, output]) wasm._OrtReleaseTensor(tensor);
    for (const pointer of [copy, sides]) wasm._free(pointer);
    return result;
  }

  /** @param {number} tensor */
  valuesOf(tensor) {
    const slots = [0, 1, 2, 3].map((index) => this.slot(index));
    this.check(this.wasm._OrtGetTensorData(tensor, ...slots) === 0);
    const [, values, sides, rank] = this.words(this.slots, 4);
    const shape = [...this.words(sides, rank)];
    this.wasm._OrtFree(sides);
    const length = shape.reduce((product, side) => product * side, 1);
    return { data: new Float32Array(this.memory, values, length).slice(), shape };
  }

  /** @param {Uint8Array | Uint32Array | Float32Array} values @returns {number} A pointer. */
  copied({ buffer, byteOffset, byteLength }) {
    const pointer = this.wasm._malloc(byteLength);
    if (!pointer) throw new Error("ONNX Runtime is out of memory.");
    new Uint8Array(this.memory).set(new Uint8Array(buffer, byteOffset, byteLength), pointer);
    return pointer;
  }

  /** @returns {ArrayBuffer} */
  get memory() {
    this.wasm.getValue(0, "i32"); // It renews the module's views, in case the memory has grown.
    return this.wasm.HEAPU8.buffer;
  }

  /** @param {number} index */
  slot(index) {
    return this.slots + 4 * index;
  }

  /** @param {number} pointer @param {number} count */
  words(pointer, count) {
    return new Uint32Array(this.memory, pointer, count);
  }

  /** @param {boolean} hasWorked */
  check(hasWorked) {
    if (hasWorked) return;
    const place = this.wasm.stackAlloc(8);
    this.wasm._OrtGetLastError(place, place + 4);
    throw new Error(`ONNX Runtime: ${this.wasm.UTF8ToString(this.words(place + 4, 1)[0])}`);
  }
}
