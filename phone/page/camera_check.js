// The camera's part of "Check this phone": it opens the camera as Scan does, and takes one frame.

import { html } from "../../web/dom.js";
import {
  closeCamera,
  hasLiveCamera,
  hasTorch,
  lenses,
  openCamera,
  trackOf,
} from "../../web/viewfinder/stream.js";
import { after } from "./site.js";

const PATIENCE_MS = 10_000;
/** A camera's first frames may be black while it finds its exposure. */
const GLANCE_MS = 100;
/** Of 255. Even a lens that lies on the table gives a little noise. */
const BLACK = 2;

/** @param {HTMLElement} slot Where the picture shows meanwhile. */
export async function checkCamera(slot) {
  if (!hasLiveCamera)
    return { works: false, lines: { Camera: "This browser has no live camera." } };
  const video = html("video", { playsinline: true, "aria-hidden": "true" });
  /** @type {MediaStream | null} */
  let stream = null;
  try {
    const asked = performance.now();
    stream = await openCamera();
    const opened = performance.now();
    slot.append(Object.assign(video, { muted: true, srcObject: stream }));
    video.play().catch(() => {});
    let frame = null;
    while (!frame && performance.now() < opened + PATIENCE_MS) {
      await after(GLANCE_MS);
      frame = await frameOf(video);
    }
    const lines = {
      Camera: `${trackOf(stream).label}, ${video.videoWidth} × ${video.videoHeight}`,
      "Opening it, with any permission": seconds(opened - asked),
      "Its first picture": frame ? seconds(frame.began - opened) : "It stayed black.",
      "Taking a frame": frame && seconds(frame.ended - frame.began),
      Lenses: (await lenses()).length,
      Torch: hasTorch(stream),
    };
    return { works: Boolean(frame), lines };
  } catch (error) {
    return { works: false, lines: { Camera: String(error) } };
  } finally {
    if (stream) closeCamera(stream);
    video.remove();
  }
}

/** When the making of a JPEG began and ended. Null if there is no picture yet. @param {HTMLVideoElement} video */
async function frameOf(video) {
  if (!video.videoWidth) return null;
  const began = performance.now();
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  const pen = canvas.getContext("2d");
  pen?.drawImage(video, 0, 0);
  const row = pen?.getImageData(0, canvas.height >> 1, canvas.width, 1).data;
  const isLit = row?.some((level, at) => at % 4 < 3 && level > BLACK);
  if (isLit) await canvas.convertToBlob({ type: "image/jpeg" });
  canvas.width = canvas.height = 0; // Safari would count it against its limit until it is collected.
  return isLit ? { began, ended: performance.now() } : null;
}

/** @param {number} milliseconds */
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
