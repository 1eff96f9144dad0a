// A public server's groups: which one this page shows, and what a player can do with it.

import { all, html, onTap, whenever } from "../dom.js";
import { callForJson } from "../host.js";
import { outbox } from "../outbox.js";
import { phone, tabMemory } from "../phone.js";
import { retryLockedOut } from "../sender.js";
import { status } from "../status.js";
import { keyring } from "./keyring.js";
import { groupOf, isPublic, useKey } from "./keys.js";

const NO_SUCH_KEY = 401;
const FORGOTTEN = "forgotten-keys";
const FAREWELL = "farewell";

let isBusy = false;
let wasLocked = false;
/** Until the next page comes, this one may be drawn again, and must not claim its group back. */
let isLeaving = false;

export function startGroups() {
  whenever("page", noteLock);
  if (!isPublic) return useKey(phone.key);
  if (isBackInForgottenGroup()) {
    phone.key = "";
    history.replaceState(history.state, "", location.pathname);
  }
  useKey(keyring.alternatives(phone.key || keyring.last)[0]);
  // Back may bring a page back whole, as it was before its group was forgotten.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) isLeaving = false;
    if (persisted && forgottenKeys().includes(phone.key)) location.replace(location.pathname);
  });
  // Only Safari has this property, and it is false in a tab.
  const isSafariTab = "standalone" in navigator && !navigator.standalone;
  document.documentElement.classList.toggle("safari-tab", isSafariTab);
  whenever("page", noteGroup);
  onTap("[data-group-key]", ({ dataset }) => location.assign(leaveFor(dataset.groupKey ?? "")));
  onTap("[data-new-group]", () => location.assign(leaveFor("")));
  onTap("[data-leave-group]", ({ dataset }) => forgetGroup(dataset.leaveGroup));
  onTap("[data-replace-key]", () => oneAtATime(replaceKey));
  onTap("[data-delete-group]", ({ dataset }) => oneAtATime(() => deleteGroup(dataset.deleteGroup)));
}

/** @returns {string[]} */
function forgottenKeys() {
  return JSON.parse(tabMemory.get(FORGOTTEN) ?? "[]");
}

/** Opening its link on purpose brings a group back. Back does not. */
function isBackInForgottenGroup() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isForgotten = forgottenKeys().includes(phone.key) && !keyring.groupWith(phone.key);
  return isForgotten && visit?.type === "back_forward";
}

/** Returns the link to a group's first screen. @param {string} key */
function leaveFor(key) {
  isLeaving = true;
  keyring.last = key;
  return key ? `?${new URLSearchParams({ key })}` : location.pathname;
}

function noteLock() {
  const isLocked = all("#screen.locked").length > 0;
  if (wasLocked && !isLocked) {
    status.dismiss();
    retryLockedOut();
  }
  wasLocked = isLocked;
}

function noteGroup() {
  if (isLeaving) return;
  const { group, groupName } = all("#screen")[0].dataset;
  if (group) {
    keyring.opened(group, phone.key, groupName);
    if (!document.hidden) keyring.last = phone.key;
  }
  const farewell = tabMemory.get(FAREWELL);
  if (farewell) status.tell(farewell);
  tabMemory.set(FAREWELL, null);
  const current = groupOf(phone.key);
  const chips = keyring.groups
    .filter(({ id }) => id !== current)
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
  for (const button of all(".locked [data-open]")) button.hidden = !keyring.groupWith(phone.key);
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
  const { status: code, answer } = await callForJson("group/key", { body: "" });
  if (code !== 200) return status.tellTrouble(answer);
  const { key } = /** @type {import("../views.js").NewKey} */ (answer);
  keyring.offered(phone.key, key); // Before its first use, which retires the old one.
  useKey(key);
  location.reload();
}

/** @param {string | undefined} farewell */
async function deleteGroup(farewell) {
  const { status: code, answer } = await callForJson("group/deletion", { body: "", isSlow: true });
  if (code === NO_SUCH_KEY) return location.reload(); // The screen says what may have happened.
  if (code !== 200) return status.tellTrouble(answer);
  for (const item of outbox.items) {
    if (groupOf(item.key) === groupOf(phone.key)) outbox.remove(item);
  }
  forgetGroup(farewell);
}

/** @param {string | undefined} farewell What the next page says. */
function forgetGroup(farewell = "") {
  tabMemory.set(FAREWELL, farewell);
  tabMemory.set(
    FORGOTTEN,
    JSON.stringify([...forgottenKeys(), ...keyring.alternatives(phone.key)]),
  );
  keyring.forget(phone.key);
  location.replace(leaveFor(keyring.groups[0]?.key ?? ""));
}
