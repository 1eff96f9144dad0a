// Downloads, and the phone's share sheet where it has one.

import { all, html, onTap, whenever } from "./dom.js";
import { get } from "./server.js";
import { status } from "./status.js";

const SHARPNESS = 2;
const PATIENCE_MS = 120_000;

/** Made ahead of the tap, since Safari opens its share sheet only straight after one. */
let picture = { id: "", file: /** @type {Promise<File | null>} */ (Promise.resolve(null)) };

export function startSharing() {
  onTap("[data-download]", async ({ dataset }) =>
    save(await fetchFile(dataset.download ?? "", true)),
  );
  onTap("[data-share]", async ({ dataset }) => {
    const route = dataset.share ?? "";
    const file = (await pictureOf(route)) ?? (await asPng(await fetchFile(route, true)));
    if (file && navigator.canShare?.({ files: [file] })) share({ files: [file] }, () => save(file));
    else save(file);
  });
  onTap("[data-share-link]", (button) => {
    const url = button.dataset.shareLink ?? "";
    if ("share" in navigator) share({ url }, () => showToCopy(button, url));
    else showToCopy(button, url);
  });
  whenever("page", () => {
    const route = all("[data-share]")[0]?.dataset.share;
    if (route && "share" in navigator) pictureOf(route);
  });
}

/** @param {ShareData} data @param {() => void} otherwise */
function share(data, otherwise) {
  navigator.share(data).catch((error) => error.name !== "AbortError" && otherwise());
}

/** Plain HTTP has no clipboard. @param {HTMLElement} button @param {string} url */
function showToCopy(button, url) {
  const field = html("input", { readonly: true, value: url, "aria-label": button.textContent });
  button.replaceWith(field);
  field.select();
}

/** @param {string} route */
function pictureOf(route) {
  const id = `${route} ${document.documentElement.lang}`;
  if (picture.id !== id) picture = { id, file: fetchFile(route, false).then(asPng) };
  return picture.file;
}

/** @param {string} route @param {boolean} wasAskedFor */
async function fetchFile(route, wasAskedFor) {
  let trouble = status.labels?.needs_server ?? "";
  try {
    const response = await get(route, AbortSignal.timeout(PATIENCE_MS));
    const [, name = ""] = response.headers.get("Content-Disposition")?.split("UTF-8''") ?? [];
    if (response.ok) {
      const blob = await response.blob();
      return new File([blob], decodeURIComponent(name), { type: blob.type });
    }
    trouble = (await response.json()).message;
  } catch {}
  if (wasAskedFor) status.tell(trouble, true);
  return null;
}

/** The phone draws it, since it has fonts for every script. @param {File | null} drawing */
async function asPng(drawing) {
  if (!drawing) return null;
  const image = html("img", {
    src: `data:image/svg+xml,${encodeURIComponent(await drawing.text())}`,
  });
  await image.decode();
  const [width, height] = [image.width * SHARPNESS, image.height * SHARPNESS];
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return png && new File([png], drawing.name.replace(/svg$/, "png"), { type: png.type });
}

/** @param {File | null} file */
function save(file) {
  if (file) html("a", { href: URL.createObjectURL(file), download: file.name }).click();
}
