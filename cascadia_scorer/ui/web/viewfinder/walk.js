// Watches the live picture, and has Python read it: one frame at a time, and none waits its turn.

import { encode } from "../canvas.js";
import { all, pause } from "../dom.js";
import { callForJson } from "../host.js";
import { showSentGame } from "../opening.js";
import { outbox } from "../outbox.js";
import { here, receive } from "../page.js";
import { randomId } from "../phone.js";
import { readCode } from "../qr_codes.js";
import { follow, show, shown, showReply, video } from "./display.js";
import { glimpse } from "./glimpses.js";
import { Timing } from "./timing.js";

/** @typedef {import("./glimpses.js").Glimpse} Glimpse */

const GLIMPSE_MS = 100;
const LONG_SIDE = 1600;
const QUALITY = 0.85;
// Darker than this everywhere, for this long, is no picture.
const BLACK = 12;
const BLACK_MS = 3000;
// How long before the player is told to hold still, and that no answer has come.
const SHAKY_MS = 1500;
const SILENT_MS = 8000;
const RETRY_SECONDS = 1.5;

/** It outlasts a walk, so that coming back to the screen sends no second frame. */
let isReading = false;
/** How many frames of the present subject have added nothing. */
let tries = 0;

/** Until `signal` says that the camera has stopped. @param {AbortSignal} signal */
export async function walk(signal) {
  const id = randomId();
  const timing = new Timing();
  let litAt = performance.now();
  for (; !signal.aborted; await new Promise((go) => setTimeout(go, GLIMPSE_MS))) {
    const isPlaying = video.readyState >= video.HAVE_CURRENT_DATA && !video.paused;
    const now = isPlaying ? glimpse(video) : null;
    const isLit = now !== null && now.brightest > BLACK;
    if (isLit) litAt = performance.now();
    show({ trouble: performance.now() - litAt > BLACK_MS ? "black" : "" });
    if (!isLit) continue;
    follow(now);
    const isWorthReading = timing.see(now);
    if (timing.unsteadyMs > SHAKY_MS && !shown.hint) show({ hint: "shaky" });
    if (!isWorthReading || isReading || outbox.items.length) continue;
    isReading = true;
    timing.take(now);
    read(id, now, signal)
      .then((wantsMore) => timing.answered(wantsMore))
      .finally(() => {
        isReading = false;
      });
  }
}

/** The picture as it is now. Null in a browser that hides its pixels. */
export async function frame() {
  const image = await createImageBitmap(video).catch(() => null);
  if (!image) return null;
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  return encode(image, scale, "image/jpeg", QUALITY).finally(() => image.close());
}

/**
 * Resolves to whether another frame of this view could help.
 * @param {string} walkId @param {Glimpse} taken @param {AbortSignal} signal
 */
async function read(walkId, taken, signal) {
  if (all('[data-viewfinder="codes"]').length) return lookForCode(signal);
  const body = await frame();
  if (!body) {
    // A bare table has a little noise. A browser that hides the picture gives none, or much.
    const isBareTable = taken.contrast > 0 && taken.contrast < 1;
    if (!isBareTable) show({ hint: "blind" });
    return true;
  }
  const from = here();
  show({ isBusy: true });
  const silence = setTimeout(() => signal.aborted || show({ hint: "silent" }), SILENT_MS);
  const about = { id: randomId(), walk: walkId, subject: shown.subject, tries: String(tries) };
  const route = `frames?${from}&${new URLSearchParams(about)}`;
  const { status, answer } = await callForJson(route, { body, isSlow: true });
  clearTimeout(silence);
  show({ isBusy: false });
  if (status !== 200 || !answer) return waitOut(answer, signal);
  const reply = /** @type {import("../views.js").FrameReply} */ (answer);
  if (reply.page) receive(reply, from);
  if (signal.aborted) return false;
  if (reply.subject !== shown.subject) tries = 0;
  if (!reply.page) tries++;
  showReply(reply, taken);
  return reply.marks.length ? !reply.is_done : lookForCode(signal);
}

/** @param {unknown} answer The host's `Trouble`, or null. @param {AbortSignal} signal */
async function waitOut(answer, signal) {
  const trouble = /** @type {import("../views.js").Trouble | null} */ (answer);
  const advice = trouble?.message ?? "";
  if (!signal.aborted) show({ hint: trouble ? "" : "silent", advice, isGood: false });
  await pause((trouble?.retry_seconds || RETRY_SECONDS) * 1000);
  return true;
}

/** @param {AbortSignal} signal */
async function lookForCode(signal) {
  const text = await readCode(video);
  return !(text && !signal.aborted && showSentGame(text));
}
