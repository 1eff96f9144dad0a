// The page's line to the worker in which Python runs.

import { shortcuts } from "./shortcuts.js";
import { NETWORKS, STORAGE_NAME, VERSION } from "./site.js";

/** @typedef {{ route: string, body?: string | ArrayBuffer | Blob, languages: string }} Request */
/** @typedef {{ head: ResponseInit, pieces: Uint8Array<ArrayBuffer>[], trouble: string | null }} Answer */

/** In view. Work that takes this long has hung. */
const PATIENCE_SECONDS = 240;
/** @type {Promise<never>} */
const NEVER = new Promise(() => {});

/** @type {Worker | null} */
let worker = null;
let isStopped = false;
/** How to fail each call that has no answer yet. @type {Set<(error: Error) => void>} */
const waiting = new Set();
/** @type {{ trouble: string | null, canReadPixels: boolean, isFromSnapshot: boolean } | null} */
let started = null;
/** Engine work takes turns, so that the mark and the patience are for one task. */
let turns = Promise.resolve();

export const core = {
  /** The engine that is in use, for the report. */
  engineName: "",

  start: () => withFallback("start", ["snapshot"], async () => started ?? startWorker()),

  /** For good: no call is answered after it. */
  stop() {
    worker?.terminate();
    isStopped = true;
    shortcuts.unmark();
  },

  /** If no engine loads, all but photos still works. */
  prepareReader: () =>
    withEngine("prepare", async () => {}).catch((error) => {
      core.engineName = `None could be loaded. ${error}`;
    }),

  /** @param {Request} request @returns {Promise<Answer>} */
  ask: (request) => call("answer", request),

  /** For a request that may read a photo. @param {Request} request @param {string} [hindrance] @returns {Promise<Answer>} */
  read(request, hindrance) {
    if (shortcuts.wasFatal(request.route)) hindrance = "The page died as it read this photo.";
    return withEngine(request.route, () => call("answer", { ...request, hindrance }));
  },

  /** @returns {Promise<{ right: number, tiles: number, seconds: number, isReloaded: boolean }>} */
  check: () =>
    withEngine("check", async () => {
      const result = await call("check");
      if (result.right === result.tiles || !shortcuts.isUsed("fast engine")) return result;
      throw new Error(`It read ${result.right} of the sample's ${result.tiles} tiles.`);
    }),

  /** @returns {Promise<{ pythonBytes: number, networkBytes: number }>} */
  memory: () => call("memory"),

  setGamesAside: () => call("setGamesAside"),
};

async function startWorker() {
  worker?.terminate();
  failCalls("The worker was replaced.");
  worker = new Worker(new URL("../worker/worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => failCalls(message ?? "The worker did not load.");
  core.engineName = "";
  started = await call("start", STORAGE_NAME, VERSION, shortcuts.isUsed("snapshot"));
  return /** @type {NonNullable<typeof started>} */ (started);
}

/** @template Result @param {string} task @param {() => Promise<Result>} work */
function withEngine(task, work) {
  return withFallback(task, ["fast engine", "snapshot"], async () => {
    if (!started) await startWorker();
    const engine = shortcuts.isUsed("fast engine") ? "fast" : "slow";
    core.engineName ||= await call("prepareReader", engine, NETWORKS);
    return work();
  });
}

/**
 * If the task fails, a new worker does it again without the first shortcut that is still in use.
 * @template Result
 * @param {string} task @param {import("./shortcuts.js").Shortcut[]} suspects
 * @param {() => Promise<Result>} work @returns {Promise<Result>}
 */
function withFallback(task, suspects, work) {
  const result = turns.then(async () => {
    if (isStopped) return NEVER;
    const inUse = suspects.filter(shortcuts.isUsed);
    for (const suspect of [...inUse, undefined]) {
      try {
        return await shortcuts.marked({ task, suspect }, () => (suspect ? inTime(work()) : work()));
      } catch (error) {
        if (isStopped) break;
        if (!suspect) {
          inUse.forEach(shortcuts.forgive); // They were not to blame.
          throw error;
        }
        shortcuts.giveUp(suspect, String(error));
        started = null;
      }
    }
    return NEVER;
  });
  turns = result.then(ignore, ignore);
  return result;
}

function ignore() {}

/** @template Result @param {Promise<Result>} work @returns {Promise<Result>} */
function inTime(work) {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const clock = setInterval(() => {
      if (document.hidden || ++seconds < PATIENCE_SECONDS) return;
      clearInterval(clock);
      reject(new Error("It hung."));
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(clock));
  });
}

/** @param {string} method One of worker/worker.js. @param {unknown[]} values @returns {Promise<any>} */
function call(method, ...values) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage({ method, values }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      waiting.delete(reject);
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    waiting.add(reject);
  });
}

/** @param {string} reason */
function failCalls(reason) {
  for (const reject of waiting) reject(new Error(reason));
  waiting.clear();
}
