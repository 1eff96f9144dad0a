// Runs the camera for as long as a screen with `data-viewfinder` is in view.

import { sendPhoto } from "../camera.js";
import { all, announce, onTap, root, whenever } from "../dom.js";
import { clearDisplay, show, shown, startDisplay, video } from "./display.js";
import * as camera from "./stream.js";
import { frame, walk } from "./walk.js";

/** Aborting it stops the camera. @type {AbortController | null} */
let running = null;
/** @type {MediaStream | null} */
let stream = null;

export function startViewfinder() {
  if (!camera.hasLiveCamera) return;
  root.classList.add("has-live-camera");
  startDisplay();
  whenever("page", followScreen);
  // A locked phone loses its camera, and iOS may bring an old stream back black.
  document.addEventListener("visibilitychange", followScreen);
  onTap("[data-camera-again]", restart);
  onTap("[data-lens]", async () => {
    if (stream) await camera.chooseNextLens(stream);
    restart();
  });
  onTap("[data-torch]", async () => {
    const isTorchOn = !shown.isTorchOn;
    if (stream) await camera.setTorch(stream, isTorchOn).catch(() => show({ hasTorch: false }));
    show({ isTorchOn });
  });
  onTap("[data-shutter]", async ({ dataset }) => {
    const photo = await frame();
    if (photo) sendPhoto(photo, dataset.shutter ?? "");
    else show({ trouble: "black" });
  });
}

function followScreen() {
  const isWanted = !document.hidden && all("[data-viewfinder]").length > 0;
  if (isWanted === Boolean(running)) return;
  running?.abort();
  running = isWanted ? new AbortController() : null;
  if (running) run(running.signal);
}

function restart() {
  running?.abort();
  running = null;
  followScreen();
}

/** @param {AbortSignal} signal */
async function run(signal) {
  clearDisplay();
  announce("aiming");
  const opened = await camera.openCamera().catch((error) => {
    if (!signal.aborted) show({ trouble: camera.troubleOf(error) });
    return null;
  });
  if (!opened) return;
  if (signal.aborted) return camera.closeCamera(opened);
  video.srcObject = stream = opened;
  signal.addEventListener("abort", () => {
    camera.closeCamera(opened);
    video.srcObject = stream = null;
  });
  // Another app has taken the camera, or it was unplugged.
  camera.trackOf(opened).addEventListener("ended", restart, { signal });
  video.play().catch(() => {}); // If it does not play, the walk finds the picture black.
  stayAwake(signal);
  walk(signal);
  show({ hasTorch: camera.hasTorch(opened), hasLenses: (await camera.lenses()).length > 1 });
}

/** Nobody touches the screen during a walk, so it would lock. @param {AbortSignal} signal */
async function stayAwake(signal) {
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}
