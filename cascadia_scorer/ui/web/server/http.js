// One HTTP request to our routes. The key travels in a header, so it is in none of their URLs.

import { status } from "../status.js";

const PATIENCE_MS = 10_000;
const SLOW_PATIENCE_MS = 120_000;
// A tap that has had no answer for this long is worth a word, though it may yet get one.
const SILENCE_MS = 3000;

/**
 * A slow line is no fault, so this gives up only when nothing has moved for a while.
 * @param {import("../host.js").Call & { signal?: AbortSignal }} call @param {string} key
 * @returns {Promise<Response>}
 */
export function request({ route, body, phone, languages, isSlow, onProgress, signal }, key) {
  const xhr = new XMLHttpRequest(); // Unlike fetch, it reports an upload's progress.
  const isTap = route.startsWith("commands") && !isSlow;
  const silence = isTap ? setTimeout(() => status.reachable(false), SILENCE_MS) : 0;
  let watchdog = 0;
  const moved = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => xhr.abort(), isSlow ? SLOW_PATIENCE_MS : PATIENCE_MS);
  };
  xhr.open(body === undefined ? "GET" : "POST", `api/${route}`);
  xhr.responseType = isSlow ? "blob" : "arraybuffer";
  const headers = {
    Authorization: `Bearer ${encodeURIComponent(key)}`,
    "X-Phone": phone,
    "X-Language": languages,
    ...timeZone(),
  };
  for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
  xhr.onprogress = moved;
  xhr.upload.onprogress = ({ loaded, total }) => {
    moved();
    onProgress?.(loaded / total);
  };
  signal?.addEventListener("abort", () => xhr.abort());
  return new Promise((resolve, reject) => {
    xhr.onloadend = () => {
      clearTimeout(watchdog);
      clearTimeout(silence);
      if (xhr.status) resolve(responseOf(xhr));
      else reject(new Error("no answer"));
    };
    moved();
    xhr.send(body);
  });
}

/** Asking for the zone's name is slow, so it is asked again only when the offset has changed. */
let zone = { "X-UTC-Offset": "", "X-Time-Zone": "" };

function timeZone() {
  const offset = String(-new Date().getTimezoneOffset());
  if (offset !== zone["X-UTC-Offset"]) {
    const name = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    zone = { "X-UTC-Offset": offset, "X-Time-Zone": name };
  }
  return zone;
}

/** @param {XMLHttpRequest} xhr */
function responseOf(xhr) {
  const headers = new Headers();
  for (const name of ["Content-Type", "Content-Disposition"]) {
    headers.set(name, xhr.getResponseHeader(name) ?? "");
  }
  return new Response(xhr.response, { status: xhr.status, headers });
}
