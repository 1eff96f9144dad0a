// Shows the screen that the link names, and keeps it up to date.

import { all, announce, html, pause, root, whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { phone } from "./phone.js";
import { fillPictures } from "./pictures.js";
import { get } from "./server.js";
import { status } from "./status.js";
import { Idiomorph } from "./vendor/idiomorph.js";

/** @typedef {import("./views.js").Page} Page */

const RETRY_MS = 2000;
const WATCH_PATIENCE_MS = 60_000;
// Our own command's answer brings the new screen, and may come just after word of the change.
const OWN_ANSWER_MS = 250;

/** @type {Page | null} */
let page = null;
/** The place of `page`, and the one that the player has asked for. */
let shown = "";
let wanted = placeInLink();
let watching = new AbortController();

export const here = () => wanted;

export async function startPage() {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    wanted = placeInLink();
    refresh();
  });
  addEventListener("online", () => announce("reconnect"));
  document.addEventListener("visibilitychange", () => announce("reconnect"));
  whenever("reconnect", () => watching.abort());
  while (!(await refresh())) await pause(RETRY_MS);
  watch();
}

/** @param {string} link @param {boolean} replaces */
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
    status.tell(status.labels?.needs_server ?? "", true);
  }
}

/** Whether the server answered. */
export async function refresh() {
  const place = wanted;
  const fetched = await fetchPage(place);
  if (fetched && wanted === place) show(place, fetched);
  return Boolean(fetched);
}

/**
 * A reply moves the phone only if it is still where the player asked.
 * @param {import("./views.js").Reply} reply @param {string | null} from
 */
export function receive(reply, from) {
  if (from !== wanted || !reply.page) refresh();
  else if (reply.go === null) show(from, reply.page);
  else enter(withoutKey(reply.go), reply.page, reply.replaces);
}

/** @param {string} place */
async function fetchPage(place) {
  /** @type {Page | null} */
  const fetched = await get(`screen?${place}`)
    .then((response) => response.json())
    .catch(() => null);
  status.reachable(Boolean(fetched?.html));
  return fetched?.html ? fetched : null;
}

/** @param {string} place @param {Page} fetched @param {boolean} replaces */
function enter(place, fetched, replaces) {
  wanted = place;
  history.replaceState({ scroll: scrollY }, "");
  history[replaces || place === shown ? "replaceState" : "pushState"]({}, "", withKey(place));
  show(place, fetched, true);
}

/** @param {string} place @param {Page} fetched @param {boolean} isEntered */
function show(place, fetched, isEntered = false) {
  const isSamePlace = page !== null && place === shown;
  if (isSamePlace && (fetched.revision ?? Infinity) < (page?.revision ?? 0)) return;
  if (fetched.game !== page?.game) watching.abort();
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
  if (isEntered || !isSamePlace) scrollTo(0, history.state?.scroll ?? 0);
  if (!isSamePlace) all("main")[0].focus({ preventScroll: true });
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

/** Keeps what the player is in the middle of. @param {Element} old @param {Element} fresh */
function morph(old, fresh) {
  Idiomorph.morph(old, fresh, {
    ignoreActiveValue: false,
    callbacks: {
      beforeNodeMorphed(node, next) {
        if (!(node instanceof Element && next instanceof Element)) return true;
        if (node.isEqualNode(next)) return false;
        if (node.matches("tile-board")) {
          node.setAttribute("data-view", next.getAttribute("data-view") ?? "");
        }
        const edited = outbox.hasCommands ? "[data-edited]" : '[data-edited="typing"]';
        return !node.matches(`tile-board, .own, ${edited}`) || node.id !== next.id;
      },
      beforeNodeRemoved: (node) => !(node instanceof Element && node.matches(".shield")),
      beforeAttributeUpdated: (name, element) =>
        name !== "open" &&
        !(name === "class" && element.matches("dialog")) &&
        !(name === "href" && element.matches("[data-picture]")),
    },
  });
  // A dialog that was moved is still marked open, but is no longer on top.
  for (const dialog of all("dialog[open]:not(:modal)")) {
    dialog.removeAttribute("open");
    /** @type {HTMLDialogElement} */ (dialog).showModal();
  }
}

/** A long poll: the server answers when this game changes, and otherwise says next to nothing. */
async function watch() {
  for (;;) {
    watching = new AbortController();
    const watched = page;
    if (document.hidden || watched?.revision == null) {
      await pause(RETRY_MS);
      continue;
    }
    const timer = setTimeout(() => watching.abort(), WATCH_PATIENCE_MS);
    const revision = await get(
      `watch?game=${watched.game}&revision=${watched.revision}`,
      watching.signal,
    )
      .then(async (response) => (response.ok ? Number(await response.text()) : -1))
      .catch(() => null);
    clearTimeout(timer);
    if (revision === null && watching.signal.aborted) continue;
    if (revision !== null && outbox.parcels.length) await pause(OWN_ANSWER_MS);
    const isCurrent = revision !== null && (page?.revision ?? -1) >= revision && revision >= 0;
    if (isCurrent && wanted === shown) status.reachable(true);
    else if (!(await refresh()) || page?.revision === watched.revision) await pause(RETRY_MS);
  }
}

function placeInLink() {
  return withoutKey(location.search);
}

/** @param {string} link */
function withoutKey(link) {
  const query = new URLSearchParams(link);
  query.delete("key");
  return query.toString();
}

/** @param {string} place */
function withKey(place) {
  const key = phone.key && new URLSearchParams({ key: phone.key });
  return `?${[key, place].filter(Boolean).join("&")}`;
}
