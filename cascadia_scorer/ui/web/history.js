// The browser's history: an entry for each screen, and one more while a panel is open, so that
// Back closes the panel first.

import { all, closeDrawers, root } from "./dom.js";
import { phone } from "./phone.js";

/**
 * @typedef {object} Entry
 * @property {number} index
 * @property {number} depth How many of our screens Back would find.
 * @property {number} [scrollBefore] Where the player was on the screen to which Back leads.
 * @property {boolean} [isPanel] It stays when its panel is closed by a tap, and is then reused.
 * @property {boolean} [skipsOne] The entry before it is of a screen that must not come back.
 */

/** @type {Entry} */
let current = { index: 0, depth: 0, ...history.state };
let scrollToRestore = 0;

const isPanelOpen = () => all("dialog[open]").length > 0;

export const placeInLink = () => withoutKey(location.search);
/** The games of a link. They stay in the address, which no server sees, while they are shown. */
export const sentGames = {
  place: "game=sent",
  fragment: location.hash,
  /** @param {string} place */
  areAt: (place) => /(^|&)game=sent/.test(place),
};
export const savedScroll = () => scrollToRestore;
export const canGoBack = () => current.depth > 0;

/** @param {() => void} onMove Called when Back or Forward has led to another screen. */
export function startHistory(onMove) {
  history.scrollRestoration = "manual";
  write("replaceState", current);
  new MutationObserver(notePanel).observe(root, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    const left = current;
    if (location.hash) sentGames.fragment = location.hash;
    write("replaceState", { index: 0, depth: 0, ...history.state });
    const isOneBack = current.index === left.index - 1;
    const isSkipped = left.isPanel || (left.skipsOne && canGoBack());
    scrollToRestore = isOneBack ? (left.scrollBefore ?? 0) : 0;
    if (isOneBack && left.isPanel && isPanelOpen()) closeDrawers();
    else if (isOneBack && isSkipped) history.back();
    else onMove();
  });
}

/** @param {string} place @param {boolean} replaces Whether Back should skip the screen left. */
export function record(place, replaces) {
  const { index, depth, isPanel } = current;
  const next = { index, depth: depth + 1, scrollBefore: scrollY };
  scrollToRestore = 0;
  if (isPanel) write("replaceState", replaces ? { index, depth, skipsOne: true } : next, place);
  else if (replaces) write("replaceState", current, place);
  else write("pushState", { ...next, index: index + 1 }, place);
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
  const { index, depth, isPanel } = current;
  if (isPanelOpen() && !isPanel) write("pushState", { index: index + 1, depth, isPanel: true });
}

/** @param {"pushState" | "replaceState"} how @param {Entry} entry @param {string} place */
function write(how, entry, place = placeInLink()) {
  current = entry;
  const link = withKey(place) + (sentGames.areAt(place) ? sentGames.fragment : "");
  history[how](entry, "", link === "?" ? location.pathname : link);
}
