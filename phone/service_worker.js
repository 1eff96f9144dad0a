// Keeps one whole version of the site on the phone, and answers every request from it.
//
// Files are cached under their hashes. So a download that is cut goes on from the files that it has,
// an update fetches only what changed, and no page can be given a file of another version.

/** @typedef {{ hash: string, bytes: number, gzipped: number }} SiteFile */
/** The build writes it here. @type {{ version: string, files: Record<string, SiteFile> }} */
const SITE = JSON.parse("{}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = worker.registration.scope;
/** One origin may hold many sites, as on GitHub Pages. We touch only our own cache. */
const CACHE = `cascadia-scorer ${new URL(BASE).pathname}`;
/** What the first screen needs is small, and is cached before the page is taken over. */
const HEAVY = /^(runtime|python|weights)\//;
const AT_ONCE = 3;
const STALLED_MS = 20_000;
const STORAGE_PATIENCE_MS = 8000;

/** Unlike the page's own policy, this one also binds the workers. */
const HEADERS = { "Content-Security-Policy": "connect-src 'self' blob: data:" };
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  mjs: "text/javascript",
  css: "text/css",
  json: "application/json",
  webmanifest: "application/manifest+json",
  svg: "image/svg+xml",
  png: "image/png",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
};

/** The host has another file under this name: it has moved on to another version. */
class Outdated extends Error {}

/** Downloads under way, by hash. @type {Map<string, Promise<Blob>>} */
const downloads = new Map();
/** How many bytes of each file are here, by hash. @type {Map<string, number>} */
const arrived = new Map();
let hostCompresses = true;
/** @type {Promise<void> | null} */
let completing = null;
/** @type {import("./messages.js").Progress["trouble"]} */
let trouble = null;

worker.addEventListener("install", (event) => {
  // An update is only ready once it is whole. It then waits until the app is next started.
  const paths = Object.keys(SITE.files);
  if (worker.registration.active) event.waitUntil(keep(paths));
  else event.waitUntil(keep(paths.filter((path) => !HEAVY.test(path))).catch(() => {}));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), dropOtherVersions()]));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = `${origin}${pathname}`.slice(BASE.length) || "index.html";
  if (`${origin}${pathname}`.startsWith(BASE) && Object.hasOwn(SITE.files, path)) {
    event.respondWith(answer(path, event.request));
  }
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(worker.skipWaiting());
  // The page keeps asking, which also keeps us alive and takes up a download that was cut.
  completing ??= complete();
  const soon = Promise.race([completing, new Promise((resolve) => setTimeout(resolve, 250))]);
  const claimed = worker.clients.claim().catch(() => {}); // After a hard reload, too.
  Promise.all([soon, claimed]).then(() => event.ports[0].postMessage(progress()));
  event.waitUntil(completing);
});

async function complete() {
  try {
    await keep(Object.keys(SITE.files));
    trouble = null;
  } catch (error) {
    // The storage fails with a DOMException, and the network with a TypeError or an abort.
    const isStorage = error instanceof DOMException && error.name !== "AbortError";
    trouble = error instanceof Outdated ? "outdated" : isStorage ? "no room" : "offline";
  }
  completing = null;
}

/** @returns {import("./messages.js").Progress} */
function progress() {
  const isWhole = completing === null && trouble === null;
  let [done, total] = [0, 0];
  for (const { hash, bytes, gzipped } of Object.values(SITE.files)) {
    const size = hostCompresses ? gzipped : bytes;
    total += size;
    done += (size * (arrived.get(hash) ?? 0)) / (bytes || 1);
  }
  return { version: SITE.version, done, total, isWhole, trouble };
}

/** Downloads those that are not cached yet. @param {string[]} paths */
async function keep(paths) {
  const cache = await inTime(caches.open(CACHE));
  const cached = new Set((await inTime(cache.keys())).map(({ url }) => url));
  const missing = paths.filter((path) => {
    const { hash, bytes } = SITE.files[path];
    if (cached.has(keyOf(hash))) arrived.set(hash, bytes);
    return !cached.has(keyOf(hash));
  });
  const work = async () => {
    for (let path = missing.shift(); path; path = missing.shift()) {
      await cache.put(keyOf(SITE.files[path].hash), responseOf(path, await download(path)));
    }
  };
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** @param {string} path @param {Request} request */
async function answer(path, request) {
  const key = keyOf(SITE.files[path].hash);
  const cached = await inTime(caches.match(key, { cacheName: CACHE })).catch(() => null);
  try {
    // A response that comes straight from the cache lets the browser keep its compiled code.
    return cached ?? responseOf(path, await download(path));
  } catch (error) {
    if (!(error instanceof Outdated && request.mode === "navigate")) throw error;
    // Our cache is gone, and this version with it. The page starts again as on a first visit.
    await worker.registration.unregister();
    return responseOf(path, '<meta http-equiv="refresh" content="0">');
  }
}

/** @param {string} path @param {BodyInit} content */
function responseOf(path, content) {
  const type = TYPES[path.split(".").pop() ?? ""] ?? "application/octet-stream";
  return new Response(content, { headers: { ...HEADERS, "Content-Type": type } });
}

/** @param {string} path */
function download(path) {
  const { hash } = SITE.files[path];
  const running = downloads.get(hash) ?? fetchChecked(path).finally(() => downloads.delete(hash));
  downloads.set(hash, running);
  return running;
}

/** @param {string} path */
async function fetchChecked(path) {
  const { hash, bytes, gzipped } = SITE.files[path];
  const stalled = new AbortController();
  let watchdog = setTimeout(() => stalled.abort(), STALLED_MS);
  // The hash in the query gets past any cache on the way that still has the last version.
  const response = await fetch(`${BASE}${path}?${hash.slice(0, 16)}`, {
    cache: "no-store",
    signal: stalled.signal,
  });
  if (response.status === 404) throw new Outdated(path);
  if (!response.ok || !response.body) throw new TypeError(`${path}: ${response.status}`);
  if (bytes - gzipped > 1e6) hostCompresses = response.headers.has("Content-Encoding");
  const reader = response.body.getReader();
  const chunks = [];
  let count = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stalled.abort(), STALLED_MS);
    chunks.push(read.value);
    count += read.value.length;
    arrived.set(hash, Math.min(count, bytes));
    if (trouble === "offline") trouble = null;
  }
  clearTimeout(watchdog);
  const file = new Blob(chunks);
  if ((await sha256(file)) !== hash) throw new Outdated(path);
  return file;
}

/** @param {Blob} file */
async function sha256(file) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function dropOtherVersions() {
  if (worker.registration.installing) return; // Some of the files are the next version's.
  const ours = new Set(Object.values(SITE.files).map(({ hash }) => keyOf(hash)));
  const cache = await inTime(caches.open(CACHE));
  for (const key of await cache.keys()) if (!ours.has(key.url)) await cache.delete(key);
}

/** @param {string} hash */
function keyOf(hash) {
  return `${BASE}sha256/${hash}`;
}

/** A browser's storage can hang. @template Result @param {Promise<Result>} work @returns {Promise<Result>} */
function inTime(work) {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    setTimeout(reject, STORAGE_PATIENCE_MS, new DOMException("No answer.", "TimeoutError"));
  });
}
