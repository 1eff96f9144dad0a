// Starts Python, with the app and its libraries imported.
//
// That takes a phone many seconds, so the first start of each version leaves a snapshot of Python's
// memory, and later starts go on from it. Pyodide's snapshots know nothing of compiled libraries,
// such as NumPy's. They work here because those are loaded before Python runs, and so at the same
// addresses every time.

import { fetchPack, install, siteUrl } from "./packs.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {import("./snapshots.js").Snapshots} Snapshots */

const PACKS = ["python/libraries.pack", "python/app.pack"];
/** That of the wheels in wheels.txt. Pyodide refuses to start if it has another. */
const ABI = "2026_0";
const SITE_PACKAGES = "/lib/python3.14/site-packages";

/** It may touch no file of the games and no object of JavaScript's: a snapshot cannot hold those. */
const IMPORTS = `
import gc
gc.disable()  # Importing makes many objects and little garbage.
import phone.host.bridge, phone.host.check
import numpy.ma  # The first photo would wait for it.
gc.freeze()
gc.enable()
`;

/** @param {Snapshots | null} snapshots Null to start the plain way. */
export async function startPython(snapshots) {
  const packs = Promise.all(PACKS.map(fetchPack));
  const snapshot = await snapshots?.find();
  if (snapshot) {
    const { pyodide } = await load(packs, { _loadSnapshot: snapshot.memory }, snapshot);
    structuredClone(null, { transfer: [await snapshot.memory] }); // Pyodide would keep it for good.
    pyodide.runPython("import random; random.seed()");
    return { pyodide, isFromSnapshot: true };
  }
  const { pyodide, layout } = await load(packs, { _makeSnapshot: Boolean(snapshots) });
  pyodide.runPython(IMPORTS);
  snapshots?.keep(() => pyodide.makeMemorySnapshot(), layout);
  return { pyodide, isFromSnapshot: false };
}

/**
 * @param {Promise<import("./packs.js").Pack[]>} packs
 * @param {import("pyodide").PyodideConfig} options
 * @param {{ memory: Promise<ArrayBuffer>, layout: string }} [snapshot]
 */
async function load(packs, options, snapshot) {
  const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((it) => import(siteUrl(`runtime/${it}`)));
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(modules);
  let layout = "";
  /** @type {Pyodide} */
  const pyodide = await loadPyodide({
    ...options,
    indexURL: siteUrl("runtime/"),
    stdLibURL: siteUrl("python/standard_library.zip"),
    // Pyodide is told of no packages and no other place, so it can fetch none.
    lockFileContents: JSON.stringify({ info: { abi_version: ABI }, packages: {} }),
    packageBaseUrl: siteUrl("runtime/"),
    /** @param {any} settings Emscripten's. It makes them into the module. */
    async createPyodideModule(settings) {
      const files = (await packs).flat();
      settings.onRuntimeInitialized = () => {
        layout = loadLibraries(settings, files);
      };
      honourDataSync(settings);
      const module = await createModule(settings);
      if (snapshot) {
        if (layout !== snapshot.layout) throw new Error("The snapshot does not fit.");
        module.growMemory((await snapshot.memory).byteLength);
      }
      return module;
    },
  });
  return { pyodide, layout };
}

/** SQLite commits with `fdatasync`, which Emscripten ignores. @param {any} module */
function honourDataSync(module) {
  const { instantiateWasm } = module;
  /** @param {any} imports @param {unknown} onReady */
  module.instantiateWasm = (imports, onReady) => {
    const sync = (/** @type {number} */ file) =>
      module.FS.getStream(file).stream_ops.fsync?.() ?? 0;
    imports.env.__syscall_fdatasync = Object.assign(sync, { sig: "ii" });
    return instantiateWasm(imports, onReady);
  };
}

/**
 * @param {any} module Emscripten's. @param {import("./packs.js").Pack} files
 * @returns {string} Where the libraries end, in the memory and in the table of functions.
 */
function loadLibraries(module, files) {
  install(module.FS, SITE_PACKAGES, files);
  for (const [name] of files.filter(([name]) => name.endsWith(".so"))) {
    module.loadDynamicLibrary(`${SITE_PACKAGES}/${name}`, { global: false, nodelete: true }, {});
  }
  return `${module._malloc(2 ** 16)} ${module.wasmTable.length}`;
}
