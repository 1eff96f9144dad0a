// The one way from the screens to the Python core. A server answers over HTTP (server/main.js),
// and the phone app from a worker.

import { phone } from "./phone.js";

/**
 * @typedef {object} CallOptions
 * @property {string | ArrayBuffer | Blob} [body] Given when the call changes something.
 * @property {boolean} [changesNothing] Though it has a body.
 * @property {string} [key] Of the group that is meant, if it may not be the one on the screen.
 * @property {boolean} [isSlow] It reads a photo or moves a file.
 * @property {(share: number) => void} [onProgress] How much of the body has arrived.
 */
/** @typedef {CallOptions & { route: string, phone: string, languages: string }} Call */
/**
 * @typedef {object} Host
 * @property {(call: Call) => Promise<Response>} call Rejects only when no answer came.
 * @property {(key: string) => string} [groupOf] The same for all keys of one group.
 */

/** @type {Host} */
let host;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}

/** @param {string} route One of ui/api.py's, with its query. @param {CallOptions} options */
export function call(route, options = {}) {
  const languages = [phone.language, ...navigator.languages].filter(Boolean).join(",");
  return host.call({ ...options, route, phone: phone.id, languages });
}

/**
 * Status 0 means that nothing answered; `answer` is null if something other than the app did.
 * @param {string} route @param {CallOptions} options
 * @returns {Promise<{ status: number, answer: unknown, headers?: Headers }>}
 */
export async function callForJson(route, options = {}) {
  const response = await call(route, options).catch(() => null);
  const answer = (await response?.json().catch(() => null)) ?? null;
  return { status: response?.status ?? 0, answer, headers: response?.headers };
}

/** @param {string} key */
export const groupOf = (key) => host.groupOf?.(key) ?? "";
