// The browser's history: an entry for each screen, and one more while a panel is open, so that
// Back closes the panel first.

import { all, closeDrawers, root } from "./dom.js";
import { phone } from "./phone.js";

/**
 * @typedef {object} Entry
 * @property {number} index
 * @property {number} depth How many of our screens Back would find.
 * @property {number} [scroll]
 * @property {boolean} [isPanel] It stays when its panel is closed by a tap, and is then reused.
 * @property {boolean} [skipsOne] The entry before it is of a screen that must not come back.
 */

/** @type {Entry} */
let current = { index: 0, depth: 0, ...history.state };

const isPanelOpen = () => all("dialog[open]").length > 0;

export const placeInLink = () => withoutKey(location.search);
export const savedScroll = () => current.scroll ?? 0;
export const canGoBack = () => current.depth > 0;

/** @param {() => void} onMove Called when Back or Forward has led to another screen. */
export function startHistory(onMove) {
  history.scrollRestoration = "manual";
  write("replaceState", current);
  new MutationObserver(notePanel).observe(root, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    const left = current;
    write("replaceState", { index: 0, depth: 0, ...history.state });
    const isOneBack = current.index === left.index - 1;
    if (isOneBack && left.isPanel && isPanelOpen()) closeDrawers();
    else if (isOneBack && left.isPanel) stepBack({ scroll: scrollY });
    else if (isOneBack && left.skipsOne && canGoBack()) stepBack({});
    else onMove();
  });
}

/** @param {string} place @param {boolean} replaces Whether Back should skip the screen left. */
export function record(place, replaces) {
  const { index, isPanel, skipsOne } = current;
  const depth = current.depth + (replaces ? 0 : 1);
  if (isPanel) return write("replaceState", { index, depth, skipsOne: replaces }, place);
  if (replaces) return write("replaceState", { index, depth, skipsOne }, place);
  write("replaceState", { ...current, scroll: scrollY });
  write("pushState", { index: index + 1, depth }, place);
}

/** Puts the phone's key in the link, after it has changed. */
export function updateLink() {
  write("replaceState", current);
}

/** @param {string} link */
export function withoutKey(link) {
  const query = new URLSearchParams(link);
  query.delete("key");
  return query.toString();
}

/** @param {string} place */
export function withKey(place) {
  const key = phone.key && new URLSearchParams({ key: phone.key });
  return `?${[key, place].filter(Boolean).join("&")}`;
}

function notePanel() {
  if (!isPanelOpen() || current.isPanel) return;
  write("replaceState", { ...current, scroll: scrollY });
  write("pushState", { ...current, index: current.index + 1, isPanel: true });
}

/** @param {Partial<Entry>} changes To the entry that is passed over. */
function stepBack(changes) {
  write("replaceState", { ...current, ...changes });
  history.back();
}

/** @param {"pushState" | "replaceState"} how @param {Entry} entry @param {string} place */
function write(how, entry, place = placeInLink()) {
  current = entry;
  const link = withKey(place);
  history[how](entry, "", link === "?" ? location.pathname : link);
}
