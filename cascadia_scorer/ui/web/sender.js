// Sends the outbox until each item is answered. Each group has a lane for its files and one for
// its taps, so that a slow photo or a full group holds up nothing else.

import { announce, pause, whenever } from "./dom.js";
import { callForJson, groupOf } from "./host.js";
import { askAboutKeptFile } from "./kept_files.js";
import { askAboutLateChange } from "./late_changes.js";
import { outbox } from "./outbox.js";
import { here, receive, refresh } from "./page.js";
import { phone } from "./phone.js";
import { status } from "./status.js";

/** @typedef {import("./outbox.js").Item} Item */
/** @typedef {import("./views.js").Reply} Reply */
/** @typedef {import("./views.js").Trouble} Trouble */

const RETRY_MS = 1500;
const LOADING_MS = 2000;
const [OK, NO_SUCH_KEY, TOO_LARGE, OUR_FAULT] = [200, 401, 413, 500];
const NEVER_ACCEPTABLE = [404, TOO_LARGE, 422];

/** The lanes that are sending. @type {Set<string>} */
const busy = new Set();
/** Those whose key was refused. They wait for a page that is let in. @type {Item[]} */
const lockedOut = [];
/** Those that were answered but not saved. They stay stored until they are. @type {Item[]} */
const unsaved = [];

export async function startSender() {
  // What was stored earlier goes first, unless storage is slow to say what that is.
  await Promise.race([loadOutbox(), pause(LOADING_MS)]);
  const wake = () => outbox.items.map(laneOf).forEach(empty);
  whenever("outbox", wake);
  whenever("saved", () => {
    for (const item of unsaved.splice(0)) outbox.remove(item);
    announce("outbox");
  });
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

/** For when a key that was refused may work again, as after a restore. */
export function retryLockedOut() {
  for (const item of lockedOut.splice(0)) outbox.putBack(item);
}

async function loadOutbox() {
  while (!(await outbox.load())) await pause(30 * RETRY_MS);
}

/** @param {Item} item */
const laneOf = (item) => `${item.command ? "taps" : "files"} ${groupOf(item.key)}`;

/** @param {Item} item */
const isForThisGroup = (item) => groupOf(item.key) === groupOf(phone.key);

/** @param {string} lane */
async function empty(lane) {
  if (busy.has(lane)) return;
  busy.add(lane);
  const waiting = () => outbox.items.filter((item) => laneOf(item) === lane);
  try {
    while (waiting().length) {
      const trouble = await deliver(waiting()[0]);
      if (trouble) await waitOut(trouble, waiting);
    }
  } finally {
    busy.delete(lane);
  }
}

/**
 * Waits before the next try. Meanwhile, a command that makes room goes ahead of its lane.
 * @param {Trouble} trouble @param {() => Item[]} waiting
 */
async function waitOut(trouble, waiting) {
  const { may_overtake: types, retry_seconds: seconds } = trouble;
  const overtaker = () => waiting().find(({ command }) => types.includes(command?.type ?? ""));
  const over = new AbortController();
  if (!overtaker()) {
    await new Promise((resolve) => {
      pause(seconds * 1000).then(resolve);
      whenever("outbox", () => overtaker() && resolve(null), over.signal);
    });
    over.abort();
  }
  const item = overtaker();
  if (!item) return;
  if (await deliver(item)) await pause(RETRY_MS);
  else announce("reconnect"); // The other lane may be waiting for room too.
}

/** @param {Item} item @returns {Promise<Trouble | void>} Why it has to be sent again. */
async function deliver(item) {
  if (item.trouble) return keep(item, item.trouble);
  const { status: code, answer, headers } = await transmit(item);
  const trouble = /** @type {Trouble | null} */ (answer);
  const isAnswered = answer !== null || code === TOO_LARGE; // A proxy says so in its own way.
  status.reachable(isAnswered);
  if (!isAnswered) return { message: "", retry_seconds: RETRY_MS / 1000, may_overtake: [] };
  const message = trouble?.message ?? status.labels?.too_large ?? "";
  const isFinal = [OK, NO_SUCH_KEY, OUR_FAULT, ...NEVER_ACCEPTABLE].includes(code);
  status.hindrance(isFinal ? null : message);
  if (code === OK) accept(item, /** @type {Reply} */ (answer), !headers?.has("X-Unsaved"));
  else if (code === NO_SUCH_KEY) lockOut(item, message);
  else if (code === OUR_FAULT && item.content) keep(item, message);
  else if (isFinal) refuse(item, message);
  else return /** @type {Trouble} */ (trouble);
  announce("outbox");
}

/** @param {Item} item */
async function transmit(item) {
  const { id, key, command, view, content } = item;
  const isSlow = item.isSlow || !command;
  const query = new URLSearchParams(item.from);
  if (content) {
    for (const [name, value] of Object.entries({ id, ...item.details })) query.set(name, value);
  }
  /** @param {number | null} share */
  const report = (share) => status.progress(share, !command && item.route !== "photos");
  if (isSlow) report(content ? 0 : 1);
  // biome-ignore lint/suspicious/noThenProperty: it is data, and is never awaited
  const body = content ?? JSON.stringify({ id, command, then: view });
  const onProgress = content ? report : undefined;
  const result = await callForJson(`${item.route}?${query}`, { body, key, isSlow, onProgress });
  if (isSlow) report(null);
  return result;
}

/** @param {Item} item @param {Reply} reply @param {boolean} isSaved */
function accept(item, reply, isSaved) {
  if (reply.is_too_late && item.command && isForThisGroup(item)) askAboutLateChange(item);
  else if (reply.is_refusal) refuse(item, reply.notice ?? "");
  else if (isSaved) outbox.remove(item);
  else {
    outbox.setAside(item);
    unsaved.push(item);
  }
  receive(reply, isForThisGroup(item) ? item.from : null);
  if (reply.notice && !reply.is_refusal) status.tell(reply.notice);
}

/** A photo that was just taken exists nowhere else. @param {Item} item @param {string} why */
function refuse(item, why) {
  if (item.route === "photos" && !item.isElsewhereToo) return keep(item, why);
  outbox.remove(item);
  status.tell(item.name ? `${item.name}: ${why}` : why, true);
}

/** @param {Item} item @param {string} why */
function keep(item, why) {
  item.trouble = why;
  outbox.setAside(item);
  outbox.store(item);
  askAboutKeptFile(item);
}

/** @param {Item} item @param {string} why */
function lockOut(item, why) {
  outbox.setAside(item);
  lockedOut.push(item);
  if (!isForThisGroup(item)) return;
  status.tell(why, true);
  refresh();
}
