// Runs the app's Python away from the page. page/core.js calls the methods below, one at a time,
// and replaces this worker after any error.

import { AnswerBody, dropOldAnswers, readable } from "./bodies.js";
import { Disk } from "./disk.js";
import { engine } from "./engine.js";
import { DATABASE_FILES, Folders } from "./folders.js";
import { loadNetworks } from "./networks.js";
import { canReadPixels } from "./picture_files.js";
import { startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

/** @typedef {import("../messages.js").Trouble} Trouble */

const disk = new Disk(DATABASE_FILES);
let folders = new Folders("");
/** Tests and benchmarks import it. @type {import("./python.js").Pyodide} */
export let python;
/** host/bridge.py's. @type {any} */
let bridge = null;
let mounts = 0;

const methods = {
  /** Resolves once this worker holds the lock, which it keeps while it lives. @param {string} name */
  holdLock: (name) =>
    new Promise((held) => navigator.locks.request(name, () => new Promise(() => held(null)))),

  /** @param {import("../messages.js").Start} options @returns {Promise<import("../messages.js").Started>} */
  async start(options) {
    const { storageName, version, usesSnapshot, touchPoints } = options;
    // Pyodide avoids what crashes iOS. It knows an iPad by this, which only a page has.
    Reflect.set(navigator, "maxTouchPoints", touchPoints);
    folders = new Folders(storageName);
    const snapshots = new Snapshots(storageName, version);
    if (!usesSnapshot) snapshots.drop();
    const [{ pyodide, isFromSnapshot }, networks] = await Promise.all([
      startPython(usesSnapshot ? snapshots : null),
      loadNetworks(),
      disk.open(() => folders.games()),
    ]);
    python = pyodide;
    engine.networks = networks;
    bridge = python.pyimport("phone.host.bridge").Bridge(engine, disk, mounted(disk), options);
    if (disk.isOnDisk) folders.answers().then(dropOldAnswers, () => {});
    return {
      trouble: trouble(),
      canReadPixels: canReadPixels(),
      isFromSnapshot,
      engine: networks.name,
    };
  },

  warm: () => bridge.warm(),

  /**
   * By the time it resolves, the change is durable, or else `trouble` says why not.
   * @param {import("../messages.js").Request} request @returns {Promise<import("../messages.js").Answer>}
   */
  async answer({ route, body = "", languages }) {
    await disk.recover();
    const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
    const offset = -new Date().getTimezoneOffset();
    const request = { route, body: readable(body), languages, zone: zone ?? "", offset };
    const written = new AnswerBody(() => folders.answers());
    const head = JSON.parse(await bridge.answer(request, written));
    return { head, body: await written.finished(head.headers["Content-Type"]), trouble: trouble() };
  },

  async recover() {
    await disk.recover();
    return trouble();
  },

  /** @returns {Promise<import("../messages.js").Checked>} */
  async check() {
    const check = python.pyimport("phone.host.check").Check(bridge.reader);
    /** @template Result @param {(folder: string) => Promise<Result>} use */
    const inScratch = async (use) => {
      const scratch = await new Disk(DATABASE_FILES).open(() => folders.scratch());
      const result = await use(mounted(scratch)).finally(() => scratch.close());
      return { result, trouble: scratch.trouble };
    };
    // Storage that hangs would hang here too.
    const tidy = () => disk.isOnDisk && folders.dropScratch().catch(() => {});
    await tidy();
    const saved = await inScratch(async (folder) => await check.read_and_save(folder));
    const reloaded = await inScratch(async (folder) => check.is_reloaded(folder));
    await tidy();
    check.destroy();
    return {
      ...JSON.parse(saved.result),
      isReloaded: !(trouble() || saved.trouble) && Boolean(reloaded.result),
      pythonBytes: Reflect.get(python, "_module").HEAPU8.length,
    };
  },

  async setGamesAside() {
    await folders.games({ afresh: true });
  },
};

/** @returns {Trouble} */
const trouble = () => bridge.trouble ?? null;

/** @param {Disk} files @returns {string} Their folder, as Python knows it. */
function mounted(files) {
  const path = `/disk-${++mounts}`;
  files.mount(python.FS, path);
  return path;
}

self.onmessage = async ({ data: { method, values }, ports: [port] }) => {
  const result = await Reflect.get(methods, method)(...values);
  if (engine.failure) throw engine.failure;
  port.postMessage(result);
};

// A trap in Python's wasm arrives only here, and the call that it broke never settles.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  postMessage({ error: String(event.reason) });
};
