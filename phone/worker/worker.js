// Runs the app's Python away from the page. page/core.js calls the methods below.

import { Disk } from "./disk.js";
import { engine } from "./engine.js";
import { DATABASE_FILES, Folders } from "./folders.js";
import { loadNetworks } from "./networks.js";
import { startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

/** @typedef {import("./disk.js").DiskTrouble | "newer" | "damaged" | null} Trouble */
/**
 * @typedef {object} Request
 * @property {string} route
 * @property {string | ArrayBuffer | Blob} [body]
 * @property {string} languages
 * @property {string} [hindrance] Why its photo must not be read this time.
 */

const disk = new Disk(DATABASE_FILES);
let folders = new Folders("");
/** Tests and benchmarks import it. @type {import("./python.js").Pyodide} */
export let python;
/** host/bridge.py's. @type {any} */
let bridge = null;
let mounts = 0;

const methods = {
  /** @param {string} storageName @param {string} version @param {boolean} usesSnapshot */
  async start(storageName, version, usesSnapshot) {
    folders = new Folders(storageName);
    const snapshots = new Snapshots(storageName, version);
    if (!usesSnapshot) snapshots.drop();
    // Not side by side: starting Python blocks this thread, and the storage would seem to hang.
    await disk.open(() => folders.games());
    const { pyodide, isFromSnapshot } = await startPython(usesSnapshot ? snapshots : null);
    python = pyodide;
    bridge = python.pyimport("phone.host.bridge").Bridge(engine, mounted(disk));
    return { trouble: trouble(), canReadPixels: engine.canReadPixels(), isFromSnapshot };
  },

  /** @param {import("./networks.js").EngineName} name @param {string[]} networks */
  async prepareReader(name, networks) {
    engine.networks = await loadNetworks(name, networks);
    if (bridge.engine_is_sound()) return engine.networks.name;
    engine.networks = null;
    throw new Error("It gave a wrong answer to a known input.");
  },

  /** By the time it resolves, the change is durable, or else `trouble` says why not. @param {Request} request */
  async answer({ route, body = "", languages, hindrance }) {
    await disk.recover();
    const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
    const offset = -new Date().getTimezoneOffset();
    const request = { route, body: readable(body), languages, hindrance, zone: zone ?? "", offset };
    /** @type {Uint8Array[]} */
    const pieces = [];
    engine.failure = null;
    /** @type {ResponseInit} */
    const head = JSON.parse(
      await bridge.answer(request, (/** @type {any} */ piece) => void pieces.push(piece.toJs())),
    );
    if (engine.failure && engine.networks) throw engine.failure;
    return { head, pieces, trouble: trouble() };
  },

  async check() {
    const check = python.pyimport("phone.host.check").Check();
    /** @template Result @param {(folder: string) => Promise<Result>} use */
    const inScratch = async (use) => {
      const scratch = await new Disk(DATABASE_FILES).open(() => folders.scratch());
      const result = await use(mounted(scratch)).finally(() => scratch.close());
      return { result, trouble: scratch.trouble };
    };
    // Storage that hangs would hang here too.
    const tidy = () => disk.folder && folders.dropScratch().catch(() => {});
    await tidy();
    const saved = await inScratch(async (folder) => await check.read_and_save(folder));
    const reloaded = await inScratch(async (folder) => check.is_reloaded(folder));
    await tidy();
    check.destroy();
    /** @type {{ right: number, tiles: number, seconds: number }} */
    const reading = JSON.parse(saved.result);
    return { ...reading, isReloaded: !(trouble() || saved.trouble) && Boolean(reloaded.result) };
  },

  async memory() {
    const pythonBytes = Reflect.get(python, "_module").HEAPU8.length;
    return { pythonBytes, networkBytes: engine.networks?.memoryBytes() ?? 0 };
  },

  async setGamesAside() {
    await folders.games({ afresh: true });
  },
};

/** @returns {Trouble} */
function trouble() {
  return disk.trouble ?? bridge.trouble ?? null;
}

/** @param {Disk} files @returns {string} Their folder, as Python knows it. */
function mounted(files) {
  const path = `/disk-${++mounts}`;
  files.mount(python.FS, path);
  return path;
}

/** @param {string | ArrayBuffer | Blob} body */
function readable(body) {
  const content = typeof body === "string" ? new TextEncoder().encode(body).buffer : body;
  return {
    size: content instanceof Blob ? content.size : content.byteLength,
    /** @param {number} start @param {number} end */
    read(start, end) {
      const piece = content.slice(start, end);
      return piece instanceof Blob ? new FileReaderSync().readAsArrayBuffer(piece) : piece;
    },
  };
}

// One at a time: a request may wait for the browser half way, and must find Python as it left it.
let queue = Promise.resolve();

self.onmessage = ({ data: { method, values }, ports: [port] }) => {
  queue = queue.then(async () => {
    try {
      const result = await Reflect.get(methods, method)(...values);
      const pieces = /** @type {Uint8Array[]} */ (result?.pieces ?? []);
      port.postMessage(
        { result },
        pieces.map(({ buffer }) => buffer),
      );
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
    port.close();
  });
};
