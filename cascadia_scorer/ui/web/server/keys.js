// Finds the key for each call: it tries all that a group has had, and starts a newcomer's group.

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
  if (isPublic && !meant && call.body !== undefined) return createGroup(call);
  const keys = isPublic ? keyring.alternatives(meant) : [...new Set([phone.key, meant])];
  for (;;) {
    const [key] = keys.splice(0, 1);
    const response = await request(call, key);
    if (response.status === NO_SUCH_KEY && keys.length) {
      keyring.refused(key);
      continue;
    }
    if (isPublic && response.ok) noteWorkingKey(key);
    return response;
  }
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
