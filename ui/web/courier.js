// Sends the outbox until each parcel is answered. Files have a lane of their own, so that a slow
// photo never holds up a tap.

import { announce, pause, whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { here, receive } from "./page.js";
import { phone } from "./phone.js";
import { post } from "./server.js";
import { status } from "./status.js";

/** @typedef {import("./outbox.js").Parcel} Parcel */
/** @typedef {import("./views.js").Reply} Reply */
/** @typedef {import("./views.js").Trouble} Trouble */

const RETRY_MS = 1500;
const RETRY_AFTER_REFUSAL_MS = 8000;
const READING_PATIENCE_MS = 90_000;
const NO_SUCH_KEY = 401;
const NEVER_ACCEPTABLE = [404, 413, 422];

/** The lanes that are sending. @type {Set<boolean>} */
const busy = new Set();
/** Parcels whose key opens nothing. They stay stored. @type {WeakSet<Parcel>} */
const parked = new WeakSet();

export async function startCourier() {
  await outbox.load();
  const wake = () => [true, false].forEach(empty);
  whenever("outbox", wake);
  wake();
}

/**
 * @param {import("./outbox.js").Command} command
 * @param {{ view?: string, isSlow?: boolean }} options
 */
export function send(command, options = {}) {
  status.dismiss();
  outbox.add({ route: "commands", key: phone.key, from: here(), command, ...options });
}

/** @param {boolean} isForFiles */
async function empty(isForFiles) {
  if (busy.has(isForFiles)) return;
  busy.add(isForFiles);
  const next = () =>
    outbox.parcels.find((parcel) => !parked.has(parcel) && !parcel.command === isForFiles);
  try {
    for (let parcel = next(); parcel; parcel = next()) await deliver(parcel);
  } finally {
    busy.delete(isForFiles);
  }
}

/** @param {Parcel} parcel */
async function deliver(parcel) {
  const { status: code, answer } = await transmit(parcel);
  status.reachable(code !== 0);
  if (code === 0) return pause(RETRY_MS);
  if (code === 200 || NEVER_ACCEPTABLE.includes(code)) return settle(parcel, code, answer);
  status.hindrance(/** @type {Trouble} */ (answer).message);
  if (code !== NO_SUCH_KEY) return pause(RETRY_AFTER_REFUSAL_MS);
  if (parcel.key === phone.key) parked.add(parcel);
  else parcel.key = phone.key; // The laptop's key was replaced.
}

/** @param {Parcel} parcel */
async function transmit(parcel) {
  const { id, key, command, view, content } = parcel;
  const isSlow = parcel.isSlow || !command;
  const query = new URLSearchParams(parcel.from);
  if (content) {
    for (const [name, value] of Object.entries({ id, ...parcel.details })) query.set(name, value);
  }
  if (isSlow) status.progress(content ? 0 : 1);
  // biome-ignore lint/suspicious/noThenProperty: it is data, and is never awaited
  const body = content ?? JSON.stringify({ id, command, then: view });
  const result = await post(`${parcel.route}?${query}`, body, {
    key,
    patience: isSlow ? READING_PATIENCE_MS : undefined,
    onProgress: content ? status.progress : undefined,
  });
  if (isSlow) status.progress(null);
  return result;
}

/** @param {Parcel} parcel @param {number} code @param {unknown} answer */
function settle(parcel, code, answer) {
  const reply = code === 200 ? /** @type {Reply} */ (answer) : null;
  const notice = reply ? reply.notice : /** @type {Trouble} */ (answer).message;
  const isRefusal = reply?.is_refusal ?? true;
  outbox.remove(parcel);
  status.hindrance(null);
  if (reply) receive(reply, parcel.key === phone.key ? parcel.from : null);
  if (notice)
    status.tell(isRefusal && parcel.name ? `${parcel.name}: ${notice}` : notice, isRefusal);
  announce("outbox");
}
