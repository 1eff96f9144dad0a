// Calls to our routes. The key travels in a header, so it is in none of their URLs.

import { phone } from "./phone.js";

const PATIENCE_MS = 10_000;

/** @param {string} key */
function headers(key) {
  return {
    Authorization: `Bearer ${encodeURIComponent(key)}`,
    "X-Phone": phone.id,
    "X-Language": phone.language ?? navigator.languages.join(","),
    "X-UTC-Offset": String(-new Date().getTimezoneOffset()),
  };
}

/** @param {string} route @param {AbortSignal} signal */
export function get(route, signal = AbortSignal.timeout(PATIENCE_MS)) {
  return fetch(`api/${route}`, { headers: headers(phone.key), signal });
}

/**
 * A slow line is no fault, so this gives up only when nothing has moved for `patience` ms.
 * @param {string} route
 * @param {string | ArrayBuffer} body
 * @param {{ key: string, patience?: number, onProgress?: (share: number) => void }} options
 * @returns {Promise<{ status: number, answer: unknown }>} Status 0 means that no answer came.
 */
export function post(route, body, { key, patience = PATIENCE_MS, onProgress }) {
  const request = new XMLHttpRequest(); // Unlike fetch, it reports an upload's progress.
  let watchdog = 0;
  const moved = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(), patience);
  };
  request.open("POST", `api/${route}`);
  request.responseType = "json";
  for (const [name, value] of Object.entries(headers(key))) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => {
    moved();
    onProgress?.(loaded / total);
  };
  return new Promise((resolve) => {
    request.onloadend = () => {
      clearTimeout(watchdog);
      resolve({ status: request.response ? request.status : 0, answer: request.response });
    };
    moved();
    request.send(body);
  });
}
