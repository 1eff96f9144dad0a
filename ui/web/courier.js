// Sends the outbox until each parcel is answered. Each group has a lane for its files and one for
// its taps, so that a slow photo or a full group holds up nothing else.

import { announce, pause, whenever } from "./dom.js";
import { foundGroup } from "./groups.js";
import { isPublic, keyring } from "./keyring.js";
import { askAboutLateChange } from "./late_changes.js";
import { outbox } from "./outbox.js";
import { here, receive, refresh } from "./page.js";
import { phone } from "./phone.js";
import { post } from "./server.js";
import { status } from "./status.js";

/** @typedef {import("./outbox.js").Parcel} Parcel */
/** @typedef {import("./views.js").Reply} Reply */
/** @typedef {import("./views.js").Trouble} Trouble */

const RETRY_MS = 1500;
const READING_PATIENCE_MS = 90_000;
const NO_SUCH_KEY = 401;
const NEVER_ACCEPTABLE = [404, 413, 422];

/** The lanes that are sending. @type {Set<string>} */
const busy = new Set();
/** Both lanes of a newcomer wait for the one group. @type {ReturnType<typeof post> | null} */
let founding = null;

export async function startCourier() {
  await outbox.load();
  const wake = () => outbox.parcels.map(laneOf).forEach(empty);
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

/** @param {Parcel} parcel */
function laneOf(parcel) {
  return `${parcel.command ? "taps" : "files"} ${isPublic ? keyOf(parcel) : ""}`;
}

/** It may be newer than the parcel's own, but is always that group's. @param {Parcel} parcel */
function keyOf({ key }) {
  return isPublic ? keyring.newest(key) : key;
}

/** @param {string} lane */
async function empty(lane) {
  if (busy.has(lane)) return;
  busy.add(lane);
  const next = () => outbox.parcels.find((parcel) => laneOf(parcel) === lane);
  try {
    for (let parcel = next(); parcel; parcel = next()) await deliver(parcel);
  } finally {
    busy.delete(lane);
  }
}

/** @param {Parcel} parcel */
async function deliver(parcel) {
  const key = keyOf(parcel);
  const needsGroup = isPublic && !key;
  const { status: code, answer } = await (needsGroup ? newGroup() : transmit(parcel, key));
  status.reachable(code !== 0);
  if (code === 0) return pause(RETRY_MS);
  if (needsGroup && code === 200) return announce("outbox");
  if (!needsGroup && (code === 200 || NEVER_ACCEPTABLE.includes(code)))
    return settle(parcel, code, answer);
  const trouble = /** @type {Trouble} */ (answer);
  if (code === NO_SUCH_KEY) return tryAnotherKey(parcel, key, trouble);
  status.hindrance(trouble.message);
  return pause(trouble.retry_seconds * 1000 || RETRY_MS);
}

function newGroup() {
  founding ??= foundGroup().finally(() => {
    founding = null;
  });
  return founding;
}

/** @param {Parcel} parcel @param {string} refused @param {Trouble} trouble */
function tryAnotherKey(parcel, refused, trouble) {
  // A laptop has one group, so the link's key can only be that group's.
  const other = isPublic ? keyring.refused(refused) : phone.key;
  if (other !== null && other !== refused) {
    parcel.key = other;
    return announce("outbox");
  }
  outbox.setAside(parcel); // For a page that is opened with its group's new link.
  announce("outbox");
  if (refused !== phone.key) return;
  status.tell(trouble.message, true);
  refresh();
}

/** @param {Parcel} parcel @param {string} key */
async function transmit(parcel, key) {
  const { id, command, view, content } = parcel;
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
  const isTooLate = reply?.is_too_late && parcel.command && keyOf(parcel) === phone.key;
  if (isTooLate) askAboutLateChange(parcel);
  else outbox.remove(parcel);
  status.hindrance(null);
  if (reply) receive(reply, keyOf(parcel) === phone.key ? parcel.from : null);
  if (notice && !isTooLate)
    status.tell(isRefusal && parcel.name ? `${parcel.name}: ${notice}` : notice, isRefusal);
  announce("outbox");
}
