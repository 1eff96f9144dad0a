// Only one tab may hold the games and the outbox. Another says so, and can take them over.

import { html } from "../../web/dom.js";
import { tabMemory } from "../../web/phone.js";
import { button, cover } from "./parts.js";
import { STORAGE_NAME } from "./site.js";
import { loadWords, words } from "./words.js";

/** The page that was here before a reload lets go within this. */
const RELOAD_MS = 1500;
const TAKING_OVER = "taking-over";

/** Resolves once this tab is the one. @param {() => void} onLost Must stop all writing at once. */
export function becomeSoleTab(onLost) {
  // With no locks to be had, the files themselves refuse a second tab.
  if (!navigator.locks) return Promise.resolve(null);
  return new Promise((resolve) => {
    let isOurs = false;
    const hold = () => {
      isOurs = true;
      resolve(null);
      return new Promise(() => {});
    };
    const options = isTakingOver() ? { steal: true } : { signal: AbortSignal.timeout(RELOAD_MS) };
    navigator.locks.request(STORAGE_NAME, options, hold).catch(() => {
      if (isOurs) onLost();
      if (isOurs || options.signal?.aborted) offerToTakeOver();
      else resolve(null);
    });
  });
}

function isTakingOver() {
  const wasAsked = tabMemory.get(TAKING_OVER) !== null;
  tabMemory.set(TAKING_OVER, null);
  return wasAsked;
}

/** By a reload, so that it starts from what the other tab has left. */
async function offerToTakeOver() {
  await loadWords();
  const takeOver = () => {
    tabMemory.set(TAKING_OVER, "yes");
    location.reload();
  };
  cover(html("p", {}, words.other_tab), button("primary", words.use_here, takeOver));
}
