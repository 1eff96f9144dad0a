// Has the service worker download the app, and moves to a new version when one is waiting.

import { after, BASE, VERSION } from "./site.js";

/** @typedef {import("../progress.js").Progress} Progress */

const PATIENCE_MS = 10_000;
const GLANCE_MS = 500;
const RETRY_MS = { offline: 2000, outdated: 10_000 };

/** Called as the app starts, when there is nothing to interrupt. It does not return if it updates. */
export async function updateIfWaiting() {
  const finding = navigator.serviceWorker?.getRegistration(BASE).catch(() => null);
  const registration = await Promise.race([finding, after(GLANCE_MS)]);
  if (registration?.scope === BASE.href && registration.active) await takeUp(registration.waiting);
}

/**
 * Resolves when the app can start: with true if all of it is kept on the phone, and with false if
 * this browser will not keep it, so that it runs from the network.
 * @param {(progress: Progress) => void} onProgress
 */
export async function download(onProgress) {
  const registration = await register();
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
    if (progress.isWhole) return watchForUpdates(registration);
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

/** A home-screen app may stay open for weeks. @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
  return true;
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
