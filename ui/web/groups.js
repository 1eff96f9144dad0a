// A public server's groups: which one this page shows, and what a player can do with it.

import { all, html, onTap, whenever } from "./dom.js";
import { isPublic, keyring } from "./keyring.js";
import { outbox } from "./outbox.js";
import { phone } from "./phone.js";
import { get, post } from "./server.js";
import { status } from "./status.js";

/** @typedef {import("./views.js").NewKey} NewKey */
/** @typedef {import("./views.js").Trouble} Trouble */

const NO_SUCH_KEY = 401;
const DELETING_PATIENCE_MS = 120_000;

const manifest = html("link", { rel: "manifest" });
let isBusy = false;

export function startGroups() {
  useKey(isPublic ? keyring.newest(phone.key || keyring.last) : phone.key);
  document.head.append(manifest);
  if (!isPublic) return;
  whenever("page", noteGroup);
  onTap("[data-group-key]", ({ dataset }) => location.assign(leaveFor(dataset.groupKey ?? "")));
  onTap("[data-new-group]", () => location.assign(leaveFor("")));
  onTap("[data-leave-group]", forgetGroup);
  onTap("[data-replace-key]", () => oneAtATime(replaceKey));
  onTap("[data-delete-group]", () => oneAtATime(deleteGroup));
  onTap("[data-download-group]", () => oneAtATime(downloadGroup));
}

/** Makes the group that parcels with no key are waiting for. */
export async function foundGroup() {
  const result = await post("groups", "", { key: "" });
  if (result.status !== 200) return result;
  const { group, key } = /** @type {NewKey} */ (result.answer);
  keyring.opened(group, "…", key);
  const waiting = outbox.parcels.filter((parcel) => !parcel.key);
  for (const parcel of waiting) parcel.key = key;
  if (!phone.key) {
    useKey(key);
    keyring.last = key;
  }
  await Promise.all(waiting.map((parcel) => outbox.store(parcel)));
  return result;
}

/** Only ever one of the same group: going to another loads the page anew. @param {string} key */
function useKey(key) {
  phone.key = key;
  manifest.href = key ? `manifest.json?${new URLSearchParams({ key })}` : "manifest.json";
  const query = new URLSearchParams(location.search);
  if (!key || query.get("key") === key) return;
  query.set("key", key);
  history.replaceState(history.state, "", `?${query}`);
}

/** Returns the link to a group's first screen. @param {string} key */
function leaveFor(key) {
  keyring.last = key;
  return key ? `?${new URLSearchParams({ key })}` : location.pathname;
}

function noteGroup() {
  const { group, groupName = "", locked } = all("#screen")[0].dataset;
  if (group) {
    keyring.opened(group, groupName, phone.key);
    if (!document.hidden) keyring.last = phone.key;
  }
  const otherKey = locked !== undefined && phone.key && keyring.refused(phone.key);
  if (otherKey) location.replace(leaveFor(otherKey));
  const chips = keyring.groups
    .filter(({ id }) => id !== group)
    .map(({ name, key }) =>
      html(
        "button",
        { type: "button", class: "chip", "data-group-key": key },
        html("bdi", {}, name),
      ),
    );
  const [list] = all(".other-groups");
  if (list && list.textContent !== chips.map((chip) => chip.textContent).join(""))
    list.replaceChildren(...chips);
}

/** @param {() => Promise<void>} action */
async function oneAtATime(action) {
  if (isBusy) return;
  isBusy = true;
  await action().finally(() => {
    isBusy = false;
  });
}

async function replaceKey() {
  const { status: code, answer } = await post("group/key", "", { key: phone.key });
  if (code !== 200) return tellTrouble(answer);
  const { key } = /** @type {NewKey} */ (answer);
  keyring.offered(phone.key, key); // Before its first use, which retires the old one.
  useKey(key);
  location.reload();
}

async function deleteGroup() {
  const options = { key: phone.key, patience: DELETING_PATIENCE_MS };
  const { status: code, answer } = await post("group/deletion", "", options);
  if (code === NO_SUCH_KEY) return location.reload(); // The screen says what may have happened.
  if (code !== 200) return tellTrouble(answer);
  for (const parcel of outbox.parcels) {
    if (keyring.newest(parcel.key) === phone.key) outbox.remove(parcel);
  }
  forgetGroup();
}

function forgetGroup() {
  keyring.forget(phone.key);
  location.replace(leaveFor(keyring.groups[0]?.key ?? ""));
}

/** With no time limit, since years of photos take a while. */
async function downloadGroup() {
  try {
    const response = await get("group/archive", new AbortController().signal);
    if (!response.ok) return tellTrouble(await response.json());
    status.tell(all("[data-download-group]")[0]?.dataset.downloadGroup ?? "");
    const href = URL.createObjectURL(await response.blob());
    html("a", { href, download: "cascadia-group.zip" }).click();
  } catch {
    tellTrouble(null);
  }
}

/** @param {unknown} answer */
function tellTrouble(answer) {
  const trouble = /** @type {Trouble | null} */ (answer);
  status.tell(trouble?.message ?? status.labels?.needs_server ?? "", true);
}
