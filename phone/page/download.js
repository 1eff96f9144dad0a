// Has the service worker download the app, and moves to a new version when one is waiting.

import { memory } from "../../web/phone.js";
import { after, BASE, VERSION } from "./site.js";

/** @typedef {import("../messages.js").Progress} Progress */

const DOWNLOADED = "downloaded";
const PATIENCE_MS = 10_000;
const GLANCE_MS = 500;
const RETRY_MS = { offline: 2000, outdated: 10_000 };

/**
 * @typedef {object} Listener
 * @property {(progress: Progress) => void} onProgress
 * @property {(update: () => void) => void} onUpdate A new version is ready, and this moves to it.
 * @property {() => boolean} mayReload Whether all that the player has given us would outlast that.
 */

/** Whether this version was whole at the last start, so that Python need not wait to hear so. */
export const wasDownloaded = () =>
  memory.get(DOWNLOADED) === VERSION && Boolean(navigator.serviceWorker?.controller);

/**
 * Resolves when the app can start: with true if all of it is kept on the phone, and with false if
 * this browser will not keep it, so that it runs from the network. If a new version is waiting, it
 * reloads the page instead.
 * @param {Listener} listener
 */
export async function download({ onProgress, onUpdate, mayReload }) {
  const registration = await register();
  if (registration?.active && mayReload() && !document.hidden) await takeUp(registration.waiting);
  while (registration) {
    const { active, installing, waiting } = registration;
    const progress = active && (await progressOf(active));
    if (!progress) {
      if (active) return false;
      if (!installing && !waiting) return false;
      await after(50);
      continue;
    }
    if (progress.version !== VERSION || progress.trouble === "outdated") {
      // Files of two versions must never meet. A photo that was taken meanwhile is in the outbox.
      await inView();
      await takeUp(registration.waiting);
      if (progress.version !== VERSION) await reload();
      registration.update().catch(() => {});
    }
    if (progress.trouble === "no room") return false;
    if (progress.isWhole) {
      memory.set(DOWNLOADED, VERSION);
      watchForUpdates(registration, onUpdate);
      return true;
    }
    onProgress(progress);
    if (progress.trouble) await after(RETRY_MS[progress.trouble]);
  }
  return false;
}

/** Null where the browser has no service workers, as over plain HTTP. */
async function register() {
  const known = await inTime(navigator.serviceWorker?.getRegistration(BASE));
  if (known?.scope === BASE.href) return known;
  return inTime(navigator.serviceWorker?.register(new URL("service_worker.js", BASE)), 6);
}

/** @param {ServiceWorker} worker @returns {Promise<Progress | null>} */
function progressOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("progress", [port2]);
  return inTime(
    new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    }),
    3,
  );
}

/**
 * A home-screen app may stay open for weeks.
 * @param {ServiceWorkerRegistration} registration @param {Listener["onUpdate"]} onUpdate
 */
function watchForUpdates(registration, onUpdate) {
  const offer = () => registration.waiting && onUpdate(() => takeUp(registration.waiting));
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  const look = () => document.hidden || registration.update().catch(() => {});
  registration.addEventListener("updatefound", follow);
  document.addEventListener("visibilitychange", look);
  for (const step of [offer, follow, look]) step();
}

/** @param {ServiceWorker | null} waiting */
async function takeUp(waiting) {
  if (!waiting) return;
  waiting.postMessage("take over");
  const hasChanged = new Promise((resolve) => waiting.addEventListener("statechange", resolve));
  if (await inTime(hasChanged)) await reload();
}

function reload() {
  location.reload();
  return new Promise(() => {});
}

/** A page that reloads while the camera is open loses the photo. */
async function inView() {
  while (document.hidden) await after(GLANCE_MS);
}

/**
 * Null if it fails, or hangs as a browser's storage can.
 * @template Result
 * @param {Promise<Result> | undefined} work
 */
function inTime(work, patience = 1) {
  return Promise.race([work?.catch(() => null) ?? null, after(patience * PATIENCE_MS)]);
}
