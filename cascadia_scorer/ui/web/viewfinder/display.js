// What the viewfinder shows: the picture with its marks, and the changing parts of the scan screen.
// All words are in ui/screens/scan.py, or come with a frame's answer.

import { all, html, press, root, svg, whenever } from "../dom.js";
import { drift, unlikeness } from "./glimpses.js";

/** @typedef {import("../views.js").FrameReply} FrameReply */
/** @typedef {import("./glimpses.js").Glimpse} Glimpse */

// A tremor or a drifting reflection leaves less than this share of what another scene would.
const MOVED_ON = 0.72;
const BUZZ_MS = [40, 60, 90];

// iOS shows no picture without `playsinline` and `muted`.
export const video = Object.assign(html("video", { playsinline: true, autoplay: true }), {
  muted: true,
});
const marked = svg("g", {});
const marks = svg("svg", { preserveAspectRatio: "xMidYMid slice" }, marked);
/** It lies behind the screen, so that no redraw interrupts the stream. */
const backdrop = html("div", { id: "viewfinder", "aria-hidden": "true" }, video, marks);

const FRESH = {
  /** Why there is no picture. @type {import("./stream.js").Trouble | ""} */
  trouble: "",
  /** One of the screen's own pieces of advice, which outranks `advice`. */
  hint: "",
  advice: "",
  isGood: false,
  isBusy: false,
  subject: "",
  hasTorch: false,
  isTorchOn: false,
  hasLenses: false,
};
export const shown = { ...FRESH };
/** The picture that the marks were drawn for. @type {Glimpse | null} */
let markedOn = null;

export function startDisplay() {
  root.prepend(backdrop);
  whenever("page", draw);
}

/** @param {Partial<typeof FRESH>} changes */
export function show(changes) {
  const before = JSON.stringify(shown);
  if (JSON.stringify(Object.assign(shown, changes)) !== before) draw();
}

export function clearDisplay() {
  markedOn = null;
  marked.replaceChildren();
  show(FRESH);
}

/** @param {FrameReply} reply @param {Glimpse} taken */
export function showReply(reply, taken) {
  markedOn = taken;
  marks.setAttribute("viewBox", `0 0 ${reply.size.join(" ")}`);
  marked.replaceChildren(
    ...reply.marks.map(({ points, is_sure }, index) =>
      svg("polygon", { points, class: is_sure ? "sure" : "unsure", style: `--order:${index}` }),
    ),
  );
  marked.classList.toggle("fresh", reply.is_just_done);
  show({ hint: "", advice: reply.advice, isGood: reply.is_done, subject: reply.subject });
  if (reply.is_just_done) navigator.vibrate?.(BUZZ_MS);
}

/** Keeps the marks on their tiles, and takes them away when the phone moves on. @param {Glimpse} now */
export function follow(now) {
  if (!markedOn) return;
  const { x, y, left } = drift(markedOn, now);
  const { width, height } = marks.viewBox.baseVal;
  marked.style.transform = `translate(${x * width}px, ${y * height}px)`;
  const hasMovedOn = left > MOVED_ON * unlikeness(markedOn);
  marked.classList.toggle("lost", hasMovedOn);
  // "Got it" must not seem to be about the next landscape.
  if (hasMovedOn && shown.isGood) show({ advice: "", isGood: false });
}

function draw() {
  const [screen] = all("[data-viewfinder]");
  root.dataset.camera = screen ? shown.trouble || "live" : "";
  for (const advice of all("#scan-advice")) {
    const own = shown.hint || (shown.advice ? "" : "first");
    const text = own ? (screen.dataset[own] ?? "") : shown.advice;
    if (advice.textContent !== text) advice.textContent = text;
    advice.classList.toggle("good", shown.isGood && !own);
    advice.classList.toggle("busy", shown.isBusy && !shown.isGood);
  }
  for (const found of all("[data-seat]")) {
    found.classList.toggle("in-view", found.dataset.seat === shown.subject);
  }
  for (const torch of all("[data-torch]")) {
    torch.hidden = !shown.hasTorch;
    press(torch, shown.isTorchOn);
  }
  for (const lens of all("[data-lens]")) lens.hidden = !shown.hasLenses;
}
