// Takes photos, game files and backups from the phone, and puts them in the outbox.

import { encode } from "./canvas.js";
import { closeDrawers, html, onTap, root, whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { here } from "./page.js";
import { phone, randomId, tabMemory } from "./phone.js";
import { status } from "./status.js";

// At 1 Mbit/s this much takes ten seconds.
const SEND_UNCHANGED_BYTES = 1.2e6;
const MOST_BYTES = { photos: 45e6, "game-files": 2e6 };
const LONG_SIDE = 2400;
const QUALITY = 0.86;
// A shrunk photo has no metadata, so the start of the original goes with it, for its day.
const HEAD_BYTES = 32_000;
const PICKING = "picking";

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
  if (!notePicking(false)) return;
  const once = new AbortController();
  const tell = () => {
    once.abort();
    status.tell(status.labels?.camera_lost ?? "", true);
  };
  whenever("page", tell, once.signal);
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
  const was = tabMemory.get(PICKING) === "true";
  tabMemory.set(PICKING, String(isPicking));
  return was;
}

/** @param {import("./dom.js").Attributes} attributes */
function fileInput(attributes) {
  const input = html("input", { type: "file", hidden: true, ...attributes });
  input.oncancel = () => notePicking(false);
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    await enqueue(files, input);
    notePicking(false);
  };
  return input;
}

/** @param {File[]} files @param {HTMLInputElement} input */
async function enqueue(files, input) {
  const { from, to } = asked;
  asked = { from: here(), to: "" };
  /** @type {Record<string, string>} */
  const details = { batch: randomId() };
  for (const [name, value] of new URLSearchParams(to)) details[`to_${name}`] = value;
  const origin = { key: phone.key, from, isElsewhereToo: input !== inputs.camera };
  status.dismiss();
  if (input !== inputs.file) status.preparing(files.length);
  for (const file of files) {
    const { name } = file;
    try {
      const { head, ...upload } = await (input === inputs.file ? gameOrBackup : photo)(file);
      outbox.add({ ...origin, ...upload, name, details: { ...details, head: String(head) } });
    } catch (error) {
      const why = status.labels?.[error instanceof RangeError ? "too_large" : "unreadable"];
      status.tell(`${name}: ${why}`, true);
    }
    if (input !== inputs.file) status.preparing(-1);
  }
}

/** @typedef {Pick<import("./outbox.js").Item, "route" | "content"> & { head: number }} Upload */

/** @param {File} file @returns {Promise<Upload>} */
async function gameOrBackup(file) {
  const isZip = (await file.slice(0, 2).text()) === "PK";
  if (isZip) return { route: "backups", content: file, head: 0 };
  return { route: "game-files", content: await bytesOf(file, "game-files"), head: 0 };
}

/**
 * What the browser cannot shrink, such as HEIC, goes whole.
 * @param {File} file @returns {Promise<Upload>}
 */
async function photo(file) {
  const small = file.size > SEND_UNCHANGED_BYTES && (await shrunk(file).catch(() => null));
  const head = small && small.size < file.size ? HEAD_BYTES : 0;
  const sent = small && head ? new Blob([file.slice(0, head), small]) : file;
  return { route: "photos", content: await bytesOf(sent, "photos"), head };
}

/** Safari cannot always store a Blob. @param {Blob} file @param {keyof MOST_BYTES} route */
function bytesOf(file, route) {
  if (file.size > MOST_BYTES[route]) throw new RangeError("too large");
  return file.arrayBuffer();
}

/** @param {File} file */
async function shrunk(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  return encode(image, scale, "image/jpeg", QUALITY).finally(() => image.close());
}
