// Takes photos and game files from the phone, and puts them in the outbox.

import { html, onTap, root } from "./dom.js";
import { outbox } from "./outbox.js";
import { here } from "./page.js";
import { phone, randomId } from "./phone.js";
import { status } from "./status.js";
import { closeDrawers } from "./taps.js";

// At 1 Mbit/s this much takes ten seconds.
const SEND_UNCHANGED_BYTES = 1.2e6;
const MOST_BYTES = { photos: 45e6, "game-files": 2e6 };
const LONG_SIDE = 2400;
const QUALITY = 0.86;
const PICKING = "cascadia-picking";

const IMAGES = "image/*,.heic,.heif,.avif";
/** They live outside the screen, so that no redraw can drop a photo that is being chosen. */
const inputs = {
  camera: fileInput({ id: "camera", accept: "image/*", capture: "environment" }),
  gallery: fileInput({ id: "gallery", accept: IMAGES, multiple: true }),
  single: fileInput({ id: "single", accept: IMAGES }),
  file: fileInput({ id: "game-file" }),
};

/** What the screen named when the camera was opened. */
let asked = { from: "", to: "" };

export function startCamera() {
  root.append(...Object.values(inputs));
  onTap("[data-photo]", ({ dataset }) => {
    const to = dataset.to ?? "";
    const source = /** @type {keyof typeof inputs} */ (dataset.photo);
    // A named player has one landscape, so there is one photo to choose.
    pick(source === "gallery" && new URLSearchParams(to).has("seat") ? "single" : source, to);
  });
  onTap("[data-game-file]", () => pick("file", ""));
  if (notePicking(false)) status.tell(status.labels?.camera_lost ?? "", true);
}

/** @param {keyof typeof inputs} source @param {string} to */
function pick(source, to) {
  asked = { from: here(), to };
  notePicking(source === "camera");
  closeDrawers();
  inputs[source].click();
}

/**
 * Android may discard the tab while the camera is open; its session storage outlives that.
 * @param {boolean} isPicking @returns {boolean} Whether it was picking before.
 */
function notePicking(isPicking) {
  try {
    const was = sessionStorage.getItem(PICKING) === "true";
    sessionStorage.setItem(PICKING, String(isPicking));
    return was;
  } catch {
    return false;
  }
}

/** @param {import("./dom.js").Attributes} attributes */
function fileInput(attributes) {
  const input = html("input", { type: "file", hidden: true, ...attributes });
  input.oncancel = () => notePicking(false);
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    await enqueue(files, input === inputs.file ? "game-files" : "photos");
    notePicking(false);
  };
  return input;
}

/** @param {File[]} files @param {"photos" | "game-files"} route */
async function enqueue(files, route) {
  const { from, to } = asked;
  asked = { from: here(), to: "" };
  /** @type {Record<string, string>} */
  const details = { batch: randomId() };
  for (const [name, value] of new URLSearchParams(to)) details[`to_${name}`] = value;
  status.dismiss();
  status.preparing(files.length);
  for (const file of files) {
    const blob = route === "photos" ? await smallEnough(file) : file;
    const isTooLarge = blob.size > MOST_BYTES[route];
    const content = isTooLarge ? null : await blob.arrayBuffer().catch(() => null);
    if (content) outbox.add({ route, key: phone.key, from, content, name: file.name, details });
    else
      status.tell(
        `${file.name}: ${status.labels?.[isTooLarge ? "too_large" : "unreadable"]}`,
        true,
      );
    status.preparing(-1);
  }
}

/** What the browser cannot decode, such as HEIC, goes whole. @param {File} file */
async function smallEnough(file) {
  if (file.size <= SEND_UNCHANGED_BYTES) return file;
  const small = await shrunk(file).catch(() => null);
  return small && small.size < file.size ? small : file;
}

/** @param {File} file @returns {Promise<Blob | null>} */
async function shrunk(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = html("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}
