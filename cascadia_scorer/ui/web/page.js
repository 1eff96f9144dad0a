// Shows the screen that the link names.

import { all, announce, html, pause, root } from "./dom.js";
import {
  placeInLink,
  record,
  savedScroll,
  sentGames,
  startHistory,
  withKey,
  withoutKey,
} from "./history.js";
import { callForJson } from "./host.js";
import { morph } from "./morph.js";
import { outbox } from "./outbox.js";
import { fillPictures } from "./pictures.js";
import { status } from "./status.js";

/** @typedef {import("./views.js").Page} Page */

const RETRY_MS = 2000;

/** @type {Page | null} */
let page = null;
/** The place of `page`, and the one that the player has asked for. */
let shown = "";
let wanted = placeInLink();

export const here = () => wanted;
/** The page on the screen, unless the player has asked for another since. */
export const currentPage = () => (wanted === shown ? page : null);

export async function startPage() {
  startHistory(() => {
    wanted = placeInLink();
    refresh();
  });
  addEventListener("online", () => announce("reconnect"));
  document.addEventListener("visibilitychange", () => announce("reconnect"));
  while (!(await refresh())) await pause(RETRY_MS);
}

/**
 * With the host out of reach, the link is followed once it is back, unless the player has gone on.
 * @param {string} link @param {boolean} replaces
 */
export async function go(link, replaces) {
  const place = withoutKey(link);
  wanted = place;
  const fetched = await fetchPage(place);
  if (wanted !== place) return;
  if (fetched) {
    status.dismiss();
    enter(place, fetched, replaces);
  } else {
    wanted = shown;
    goWhenBack(place, replaces);
  }
}

/** @param {string} place @param {boolean} replaces */
async function goWhenBack(place, replaces) {
  const over = new AbortController();
  const { signal } = over;
  // The screen must not change under a finger that has begun something else.
  for (const type of ["pointerdown", "keydown", "popstate"]) {
    addEventListener(type, () => over.abort(), { signal });
  }
  signal.onabort = () => status.line("postponed link", null);
  status.line("postponed link", html("p", {}, html("span", {}, status.labels?.opens_later ?? "")));
  const from = shown;
  while (!signal.aborted) {
    await pause(RETRY_MS);
    const fetched = outbox.hasCommands ? null : await fetchPage(place);
    if (fetched && !signal.aborted && wanted === from) enter(place, fetched, replaces);
    if (fetched) over.abort();
  }
}

/** Draws the screen again. Resolves to whether the host answered. */
export async function refresh({ canWait = false } = {}) {
  const place = wanted;
  const fetched = await fetchPage(canWait ? `${place}&redraw=1` : place);
  if (fetched && wanted === place) show(place, fetched);
  return Boolean(fetched);
}

/**
 * Shows a command's reply. It moves the phone only if that is still where the player asked.
 * @param {import("./views.js").Reply} reply @param {string | null} from
 */
export function receive(reply, from) {
  if (from !== wanted || !reply.page) refresh();
  else if (reply.go === null) show(from, reply.page);
  else enter(withoutKey(reply.go), reply.page, reply.replaces);
}

/** @param {string} place */
async function fetchPage(place) {
  const { answer } = await (sentGames.areAt(place)
    ? callForJson(`sent?${place}`, { body: sentGames.fragment, changesNothing: true })
    : callForJson(`screen?${place}`));
  const fetched = /** @type {Page | null} */ (answer);
  status.reachable(Boolean(fetched?.html));
  return fetched?.html ? fetched : null;
}

/** @param {string} place @param {Page} fetched @param {boolean} replaces */
function enter(place, fetched, replaces) {
  wanted = place;
  if (place !== shown) record(place, replaces);
  show(place, fetched);
}

/** @param {string} place @param {Page} fetched */
function show(place, fetched) {
  const isSamePlace = page !== null && place === shown;
  const isOlder =
    fetched.run === page?.run && (fetched.revision ?? Infinity) < (page.revision ?? 0);
  if (isSamePlace && isOlder) return;
  page = fetched;
  shown = place;
  status.labels = fetched.labels;
  document.title = fetched.title;
  // Setting it, even to the same, restyles the whole page.
  if (document.documentElement.lang !== fetched.language)
    document.documentElement.lang = fetched.language;
  const [old] = all("#screen");
  const fresh = parse(fetched.html);
  if (isSamePlace) morph(old, fresh);
  else old.replaceWith(fresh);
  fillPictures(root);
  announce("page");
  if (isSamePlace) return;
  scrollTo(0, savedScroll());
  all("main")[0].focus({ preventScroll: true });
}

/** @param {string} text */
function parse(text) {
  const template = html("template", {});
  template.innerHTML = text;
  for (const link of all('a[href^="?"]', template.content)) {
    link.setAttribute("href", withKey(withoutKey(link.getAttribute("href") ?? "")));
  }
  return /** @type {Element} */ (template.content.firstElementChild);
}
