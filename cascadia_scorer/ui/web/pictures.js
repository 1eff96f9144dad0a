// Photos come from behind the key, so they are fetched and shown by object URL.

import { all, pause } from "./dom.js";
import { call } from "./host.js";

const MOST_KEPT = 24;
const RETRY_MS = 3000;

/** @type {Map<string, Promise<string>>} */
const urls = new Map();

/** Gives every `<image data-picture="route">` its picture. @param {ParentNode} within */
export function fillPictures(within) {
  for (const image of all("[data-picture]", within)) {
    const route = image.dataset.picture ?? "";
    urlOf(route).then((url) => {
      const isWanted = image.dataset.picture === route && image.getAttribute("href") !== url;
      if (url && isWanted) image.setAttribute("href", url);
    });
  }
}

/** @param {string} route */
function urlOf(route) {
  const url = urls.get(route) ?? download(route);
  urls.delete(route);
  urls.set(route, url);
  if (urls.size > MOST_KEPT) {
    const [[oldest, stale]] = urls;
    urls.delete(oldest);
    stale.then(URL.revokeObjectURL);
  }
  return url;
}

/** Empty for a picture that is gone or faulty. @param {string} route */
async function download(route) {
  for (;;) {
    try {
      const response = await call(route, { isSlow: true });
      if (response.ok) return URL.createObjectURL(await response.blob());
      if (response.status <= 500) return "";
    } catch {}
    await pause(RETRY_MS);
  }
}
