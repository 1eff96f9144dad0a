// Takes photos from the phone, and puts them in the outbox.

import { closeDrawers, html, onTap, root, whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { here } from "./page.js";
import { memory, phone, randomId } from "./phone.js";
import { photoToSend } from "./photo_files/photo_to_send.js";
import { status } from "./status.js";

const MOST_BYTES = 45e6;
// A photo that the browser can shrink may be this large. Only so much is copied into memory.
const MOST_COPIED_BYTES = 200e6;
const PICKING = "picking";

const IMAGES = "image/*,.heic,.heif,.avif";
/** They live outside the screen, so that no redraw can drop a photo that is being chosen. */
const inputs = {
  camera: fileInput({ id: "camera", accept: "image/*", capture: "environment" }),
  gallery: fileInput({ id: "gallery", accept: IMAGES, multiple: true }),
  single: fileInput({ id: "single", accept: IMAGES }),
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
  // Some browsers do not say that the camera was closed with no photo.
  document.addEventListener("visibilitychange", () => document.hidden || notePicking(false));
  if (!notePicking(false)) return;
  const once = new AbortController();
  const tell = () => {
    once.abort();
    status.tell(status.labels?.camera_lost ?? "", true);
  };
  whenever("page", tell, once.signal);
}

/** Sends a photo that exists nowhere else. @param {Blob} picture @param {string} to */
export function sendPhoto(picture, to) {
  asked = { from: here(), to };
  return enqueue([new File([picture], "photo.jpg")], inputs.camera);
}

/** As if chosen from the gallery on this screen. @param {File[]} files */
export function addPhotos(files) {
  asked = { from: here(), to: "" };
  return enqueue(files, inputs.gallery);
}

/** @param {keyof typeof inputs} source @param {string} to */
function pick(source, to) {
  asked = { from: here(), to };
  notePicking(source === "camera");
  closeDrawers();
  inputs[source].click();
}

/**
 * Android may close the whole browser while the camera is open; local storage outlives that.
 * @param {boolean} isPicking @returns {boolean} Whether it was picking before.
 */
function notePicking(isPicking) {
  const was = memory.get(PICKING) === "true";
  memory.set(PICKING, String(isPicking));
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
  status.preparing(files.length);
  const copies = copiedAtOnce(files);
  for (const [index, { name }] of files.entries()) {
    try {
      const upload = await photo(await copies[index]);
      outbox.add({ ...origin, ...upload, name, details: { ...details, ...upload.details } });
    } catch (error) {
      const why = status.labels?.[error instanceof RangeError ? "too_large" : "unreadable"];
      status.tell(`${name}: ${why}`, true);
    }
    status.preparing(-1);
  }
}

/**
 * A file from a cloud drive may be readable only for a moment, so none waits for its turn.
 * @param {File[]} files @returns {Promise<Blob>[]}
 */
function copiedAtOnce(files) {
  let bytes = 0;
  return files.map(async (file) => {
    bytes += file.size;
    if (bytes > MOST_COPIED_BYTES) return file;
    return file.arrayBuffer().then(
      (copy) => new Blob([copy], { type: file.type }),
      () => file, // It is tried once more in its turn, and then named.
    );
  });
}

/** @typedef {Pick<import("./outbox.js").Item, "route" | "content" | "details">} Upload */

/** @param {Blob} file @returns {Promise<Upload>} */
async function photo(file) {
  if (file.size > MOST_COPIED_BYTES) throw new RangeError("too large");
  const { picture, taken } = await photoToSend(file);
  if (picture.size > MOST_BYTES) throw new RangeError("too large");
  // Safari cannot always store a Blob.
  return { route: "photos", content: await picture.arrayBuffer(), details: { taken } };
}
