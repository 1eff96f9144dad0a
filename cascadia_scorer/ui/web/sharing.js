// Downloads, and the phone's share sheet where it has one.

import { encode } from "./canvas.js";
import { all, closeDrawers, html, onTap, whenever } from "./dom.js";
import { call } from "./host.js";
import { outbox } from "./outbox.js";
import { currentPage, here } from "./page.js";
import { phone } from "./phone.js";
import { status } from "./status.js";

const SHARPNESS = 2;
const QUICK_MS = 500;
// By then the browser has begun the download, and has its own hold on the file.
const RELEASE_MS = 60_000;

/** The routes of files that are on their way. @type {Set<string>} */
const downloading = new Set();
/** Made ahead of the tap, since Safari opens its share sheet only straight after one. */
let picture = { id: "", file: /** @type {Promise<File | null>} */ (Promise.resolve(null)) };

export function startSharing() {
  onTap("[data-download]", async ({ dataset }) => {
    const route = dataset.download ?? "";
    if (downloading.has(route)) return;
    downloading.add(route);
    const from = here();
    const wait = html("p", {}, status.labels?.making_file);
    const timer = setTimeout(() => status.line(route, wait), QUICK_MS);
    const file = await fetchFile(route, true);
    clearTimeout(timer);
    status.line(route, null);
    downloading.delete(route);
    const isSaved = file && (await saveFile(file));
    if (!(isSaved && dataset.onceSaved)) return;
    outbox.add({ route: "commands", key: phone.key, from, command: JSON.parse(dataset.onceSaved) });
  });
  onTap("[data-share]", async ({ dataset }) => {
    const route = dataset.share ?? "";
    const file = (await pictureOf(route)) ?? (await asPng(await fetchFile(route, true)));
    if (file && navigator.canShare?.({ files: [file] })) shareFile(file);
    else if (file) saveFile(file);
  });
  onTap("[data-share-link]", (button) => {
    const url = button.dataset.shareLink ?? "";
    if ("share" in navigator) share({ url }, () => showToCopy(button, url));
    else showToCopy(button, url);
  });
  onTap("[data-copy-link]", async (button) => {
    const { copyLink: url = "", copied = "" } = button.dataset;
    try {
      await navigator.clipboard.writeText(url);
      status.tell(copied);
    } catch {
      showToCopy(button, url);
    }
  });
  whenever("page", () => {
    const route = all("[data-share]")[0]?.dataset.share;
    if (route && "share" in navigator) pictureOf(route);
  });
}

/**
 * Resolves to whether the file was handed over. On an iPhone's home screen a download link would
 * trap the app, so there it goes to the share sheet, which the player may close.
 * @param {File} file
 */
export async function saveFile(file) {
  const isOnHomeScreen = "standalone" in navigator && navigator.standalone;
  const canShare = isOnHomeScreen && navigator.canShare?.({ files: [file] });
  return canShare ? shareFile(file) : download(file);
}

/** A file that was slow to make needs a second tap to open the share sheet. @param {File} file */
function shareFile(file) {
  return share({ files: [file] }, () => {
    const { file_ready: text = "", save = "" } = status.labels ?? {};
    closeDrawers();
    return new Promise((resolve) => {
      status.ask("file ready", text, {
        [save]() {
          status.line("file ready", null);
          resolve(share({ files: [file] }, () => download(file)));
        },
      });
    });
  });
}

/** @param {ShareData} data @param {() => unknown} otherwise @returns {Promise<unknown>} */
function share(data, otherwise) {
  return navigator.share(data).then(
    () => true,
    (error) => error.name !== "AbortError" && otherwise(),
  );
}

/** Plain HTTP has no clipboard. @param {HTMLElement} button @param {string} url */
function showToCopy(button, url) {
  const field = html("input", { readonly: true, value: url, "aria-label": button.textContent });
  button.replaceWith(field);
  field.select();
}

/** @param {string} route */
function pictureOf(route) {
  const id = `${route} ${currentPage()?.run} ${document.documentElement.lang}`;
  if (picture.id !== id) picture = { id, file: fetchFile(route, false).then(asPng) };
  return picture.file;
}

/** @param {string} route @param {boolean} wasAskedFor */
async function fetchFile(route, wasAskedFor) {
  let trouble = null;
  try {
    const response = await call(route, { isSlow: true });
    const [, name = ""] = response.headers.get("Content-Disposition")?.split("UTF-8''") ?? [];
    if (response.ok) {
      const blob = await response.blob();
      return new File([blob], decodeURIComponent(name), { type: blob.type.split(";")[0] });
    }
    trouble = await response.json();
  } catch {}
  if (wasAskedFor) status.tellTrouble(trouble);
  return null;
}

/**
 * The phone draws it, since it has fonts for every script. If it cannot, the SVG has to do.
 * @param {File | null} drawing
 */
async function asPng(drawing) {
  if (!drawing) return null;
  const image = html("img", {
    src: `data:image/svg+xml,${encodeURIComponent(await drawing.text())}`,
  });
  await image.decode();
  const png = await encode(image, SHARPNESS, "image/png").catch(() => null);
  return png ? new File([png], drawing.name.replace(/svg$/, "png"), { type: png.type }) : drawing;
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
  return true;
}
