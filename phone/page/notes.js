// What the phone app has to say for itself: on the first screen, and in the strip above the buttons.

import { all, html, whenever } from "../../web/dom.js";
import { outbox } from "../../web/outbox.js";
import { status } from "../../web/status.js";
import { core } from "./core.js";
import { homeScreenNote } from "./home_screen.js";
import { button } from "./parts.js";
import { loadWords, words } from "./words.js";

const state = {
  /** @type {import("../messages.js").Progress | null} */
  progress: null,
  /** Whether all of the app is cached; null until that is known. @type {boolean | null} */
  isKept: null,
  isReady: false,
  /** Why nothing is being saved, as a key of `words`. @type {string | null} */
  trouble: null,
  /** The trouble that the player has read about, which then takes less room. @type {string | null} */
  understood: null,
  canReadPixels: true,
  /** Moves to a new version that has been downloaded. @type {(() => void) | null} */
  update: null,
  /** Chrome's offer to install. @type {{ prompt(): void } | null} */
  offer: null,
};

/** @param {Partial<typeof state>} news */
export function note(news) {
  Object.assign(state, news);
  draw();
}

export function startNotes() {
  whenever("page", async () => {
    draw();
    await loadWords(document.documentElement.lang);
    draw();
  });
  whenever("outbox", draw);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    note({ offer: /** @type {any} */ (event) });
  });
  addEventListener("appinstalled", () => note({ offer: null }));
}

function draw() {
  showLine("phone-start", state.isReady ? null : startLine());
  showLine("phone-storage", storageLine());
  const [slot] = all("#phone-notes");
  const notes = html("div", {}, homeScreenNote(), pixelsNote(), updateNote(), offlineNote());
  if (slot && slot.innerHTML !== notes.innerHTML) slot.replaceChildren(...notes.children);
}

/** A line that has not changed is left alone, or a tap on it could be lost. @param {string} id @param {HTMLElement | null} line */
function showLine(id, line) {
  if (line) line.id = id;
  if (!line?.isEqualNode(document.getElementById(id))) status.line(id, line);
}

function startLine() {
  const progress = state.isKept === null ? state.progress : null;
  const megabytes = (/** @type {number} */ bytes) => String(Math.round(bytes / 1e6));
  const text = progress
    ? words[progress.trouble ?? "downloading"]
        .replace("{done}", megabytes(progress.done))
        .replace("{total}", megabytes(progress.total))
    : words.starting;
  const files = outbox.items.filter(({ content }) => content);
  const fates = new Set(
    files.map(({ route }) => (route === "photos" ? "photo_waits" : "file_waits")),
  );
  const lines = [text, ...[...fates].map((fate) => html("small", {}, words[fate]))];
  const share = progress && Math.round((100 * progress.done) / progress.total);
  const bar = progress && html("progress", { "aria-label": text, value: share, max: 100 });
  return html("p", { class: "away" }, html("span", {}, ...lines, bar));
}

function storageLine() {
  const { trouble, understood } = state;
  if (!trouble) return null;
  if (trouble === understood) {
    return button("alert not-saving", words.not_saving, () => note({ understood: null }));
  }
  const afresh = () => core.setGamesAside().then(() => location.reload());
  return html(
    "div",
    { class: "question" },
    html("span", {}, `${words[trouble]} ${words.play_on}`),
    trouble === "damaged" && button("chip", words.start_afresh, afresh),
    button("chip", words.understood, () => note({ understood: trouble })),
  );
}

function pixelsNote() {
  return state.canReadPixels
    ? null
    : html("div", { class: "note" }, html("p", {}, words.no_pixels));
}

function updateNote() {
  const { update, trouble } = state;
  if (!update || (trouble && trouble !== "newer")) return null;
  return html("p", { class: "hint" }, words.update, button("chip", words.use_update, update));
}

function offlineNote() {
  const { isKept, isReady, offer } = state;
  if (isKept === null || !isReady) return null;
  const text = html("span", { class: isKept && "ready" }, words[isKept ? "ready" : "online_only"]);
  return html(
    "p",
    { class: "hint" },
    text,
    offer && button("chip", words.install, () => offer.prompt()),
  );
}
