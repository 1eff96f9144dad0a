// The camera's stream: opening it, its torch and lenses, and why it would not open.

import { memory } from "../phone.js";

/** @typedef {"refused" | "absent" | "busy" | "black"} Trouble */

const LENS = "lens";
// Unless asked, a browser gives 640x480.
const SIZE = { width: 1920, height: 1440 };

/** Plain HTTP has none. */
export const hasLiveCamera = Boolean(navigator.mediaDevices?.getUserMedia);

/** The lens that the player chose, or else any on the back. */
export async function openCamera() {
  const chosen = memory.get(LENS);
  /** @param {MediaTrackConstraints} which */
  const open = (which) => navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...which } });
  try {
    return await open(chosen ? { deviceId: { exact: chosen } } : { facingMode: "environment" });
  } catch (error) {
    if (!chosen || troubleOf(error) === "refused") throw error;
    memory.set(LENS, null);
    return openCamera();
  }
}

/** @param {MediaStream} stream */
export function closeCamera(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/** @param {unknown} error Of `openCamera`. @returns {Trouble} */
export function troubleOf(error) {
  const name = error instanceof Error ? error.name : "";
  if (["NotAllowedError", "SecurityError"].includes(name)) return "refused";
  return ["NotReadableError", "AbortError"].includes(name) ? "busy" : "absent";
}

/** All but those that are known to face the player. */
export async function lenses() {
  const devices = /** @type {InputDeviceInfo[]} */ (
    await navigator.mediaDevices.enumerateDevices()
  );
  return devices
    .filter(({ kind }) => kind === "videoinput")
    .filter((lens) => !lens.getCapabilities?.().facingMode?.includes("user"))
    .map(({ deviceId }) => deviceId);
}

/** Some phones start with a lens that cannot focus close. @param {MediaStream} stream */
export async function chooseNextLens(stream) {
  const ids = await lenses();
  const inUse = ids.indexOf(trackOf(stream).getSettings().deviceId ?? "");
  memory.set(LENS, ids[(inUse + 1) % ids.length] ?? null);
}

/** @param {MediaStream} stream */
export function hasTorch(stream) {
  return Boolean(/** @type {{ torch?: unknown }} */ (trackOf(stream).getCapabilities?.())?.torch);
}

/** @param {MediaStream} stream @param {boolean} torch */
export function setTorch(stream, torch) {
  const advanced = [/** @type {MediaTrackConstraintSet} */ ({ torch })];
  return trackOf(stream).applyConstraints({ ...SIZE, advanced });
}

/** @param {MediaStream} stream */
export const trackOf = (stream) => stream.getVideoTracks()[0];
