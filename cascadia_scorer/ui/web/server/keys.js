// Finds the key for each call: a group's latest, or that of a newcomer's new group.

import { announce, html } from "../dom.js";
import { updateLink } from "../history.js";
import { outbox } from "../outbox.js";
import { phone } from "../phone.js";
import { request } from "./http.js";
import { keyring } from "./keyring.js";

/** @typedef {import("../host.js").Call} Call */

const NO_SUCH_KEY = 401;

export const isPublic = document.querySelector('meta[name="cascadia-groups"]') !== null;
const manifest = html("link", { rel: "manifest" });
/** Both lanes of a newcomer wait for the one group. @type {Promise<Response> | null} */
let creating = null;

/** A laptop has one group, whatever the key. @param {string} key */
export const groupOf = (key) => (isPublic ? (keyring.groupWith(key)?.id ?? key) : "");

/** @param {Call} call @returns {Promise<Response>} */
export async function callWithKey(call) {
  const meant = call.key ?? phone.key;
  const isChange = call.body !== undefined && !call.changesNothing;
  if (isPublic && !meant && isChange) return createGroup(call);
  const group = isPublic ? keyring.groupWith(meant) : undefined;
  if (!group) {
    const response = await request(call, isPublic ? meant : phone.key);
    const hasOther = !isPublic && meant !== phone.key;
    return response.status === NO_SUCH_KEY && hasOther ? request(call, meant) : response;
  }
  if (group.next) {
    const response = await requestNoting(call, group.next);
    if (response.status !== NO_SUCH_KEY) return response;
    keyring.refused(group.next);
  }
  const response = await requestNoting(call, group.key);
  if (response.status !== NO_SUCH_KEY || !group.former.length) return response;
  const old = await replaceRestoredKey(group, call);
  const again = await requestNoting(call, group.key);
  // The server refuses the replacement if it knows that ours is the older key.
  return again.status === NO_SUCH_KEY && old ? requestNoting(call, old) : again;
}

/**
 * A server that was restored from a backup may take a replaced key again. This replaces it anew,
 * and returns it.
 * @param {import("./keyring.js").Group} group @param {Call} call
 */
async function replaceRestoredKey({ key, former }, { phone: id, languages }) {
  const replacing = { route: "group/later-key", body: key, phone: id, languages };
  for (const old of [...former].reverse()) {
    if ((await request(replacing, old)).status !== NO_SUCH_KEY) return old;
  }
  return null;
}

/** Remembers the key if it works. @param {Call} call @param {string} key */
async function requestNoting(call, key) {
  const response = await request(call, key);
  if (response.ok) noteWorkingKey(key);
  return response;
}

/** Only ever one of the same group: going to another loads the page anew. @param {string} key */
export function useKey(key) {
  phone.key = key;
  updateLink();
  // WebKit keeps a page's first manifest, so there is none until it can carry the key.
  if (isPublic && !key) return;
  manifest.href = key ? `manifest.json?${new URLSearchParams({ key })}` : "manifest.json";
  document.head.append(manifest);
}

/** @param {string} key */
function noteWorkingKey(key) {
  const group = keyring.groupWith(key);
  if (!group) return;
  if (group.key !== key) keyring.opened(group.id, key);
  if (key !== phone.key && groupOf(phone.key) === group.id) useKey(key);
}

/**
 * Makes the group that items with no key are waiting for. They are then sent in its own lanes.
 * @param {Call} call
 */
async function createGroup(call) {
  creating ??= requestGroup(call).finally(() => {
    creating = null;
  });
  const response = (await creating).clone();
  if (!response.ok) return response;
  const again = { message: "", retry_seconds: 0, may_overtake: [] };
  return new Response(JSON.stringify(again), { status: 409 });
}

/** @param {Call} call */
async function requestGroup({ phone: id, languages }) {
  const response = await request({ route: "groups", body: "", phone: id, languages }, "");
  if (!response.ok) return response;
  /** @type {import("../views.js").NewKey} */
  const { group, key } = await response.clone().json();
  keyring.opened(group, key);
  const waiting = outbox.items.filter((item) => !item.key);
  for (const item of waiting) item.key = key;
  if (!phone.key) {
    useKey(key);
    keyring.last = key;
  }
  for (const item of waiting) outbox.store(item);
  announce("outbox");
  return response;
}
