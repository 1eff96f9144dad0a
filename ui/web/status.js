// The strip above the buttons: notices, a photo's progress, and word that the server is away.

import { all, html, root, whenever } from "./dom.js";
import { outbox } from "./outbox.js";

const NOTICE_MS = 5000;
// A tap that has had no answer for this long is worth a word, though it may yet get one.
const SILENCE_MS = 3000;

const strip = html("div", { id: "status", role: "status" });

/** @type {{ text: string, isAlert: boolean } | null} */
let notice = null;
/** @type {string | null} */
let hindrance = null;
/** @type {number | null} */
let progress = null;
/** @type {HTMLElement | null} */
let question = null;
let preparing = 0;
let isReachable = true;
let noticeTimer = 0;
let silenceTimer = 0;

export const status = {
  /** @type {import("./views.js").Labels | null} */
  labels: null,

  /** An alert stays until it is tapped. @param {string} text @param {boolean} isAlert */
  tell(text, isAlert = false) {
    notice = { text, isAlert };
    clearTimeout(noticeTimer);
    if (isAlert) for (const dialog of root.querySelectorAll("dialog")) dialog.close();
    else noticeTimer = setTimeout(status.dismiss, NOTICE_MS);
    draw();
  },

  /** It stays until it is answered. @param {string} text @param {Record<string, () => void>} answers */
  ask(text, answers) {
    const buttons = Object.entries(answers).map(([label, answer]) => {
      const button = html("button", { type: "button", class: "chip" }, label);
      button.onclick = () => {
        question = null;
        answer();
        draw();
      };
      return button;
    });
    question = html("div", { class: "question" }, html("span", {}, text), ...buttons);
    for (const dialog of root.querySelectorAll("dialog")) dialog.close();
    draw();
  },

  dismiss() {
    notice = null;
    draw();
  },

  /** Why the server cannot take the outbox just now. @param {string | null} text */
  hindrance(text) {
    hindrance = text;
    draw();
  },

  /** @param {number | null} share Of a photo that has been sent; at 1 it is being read. */
  progress(share) {
    progress = share;
    draw();
  },

  /** @param {number} change In the number of photos being shrunk. */
  preparing(change) {
    preparing += change;
    draw();
  },

  /** @param {boolean} isUp */
  reachable(isUp) {
    clearTimeout(silenceTimer);
    silenceTimer = 0;
    if (isUp === isReachable) return;
    isReachable = isUp;
    if (isUp && notice?.text === status.labels?.needs_server) notice = null;
    draw();
  },
};

export function startStatus() {
  root.append(strip);
  strip.onclick = status.dismiss;
  whenever("page", draw);
  whenever("outbox", () => {
    if (outbox.parcels.some(({ command, isSlow }) => command && !isSlow)) {
      silenceTimer ||= setTimeout(() => status.reachable(false), SILENCE_MS);
    }
    draw();
  });
  addEventListener("beforeunload", (event) => {
    if (!outbox.isStored || preparing) event.preventDefault();
  });
}

function draw() {
  root.toggleAttribute("data-sending", outbox.parcels.length + preparing > 0);
  root.toggleAttribute("data-away", !isReachable);
  const lines = [noticeLine(), workLine(), question].filter((line) => line !== null);
  const isSame = (/** @type {Element} */ line, /** @type {number} */ index) =>
    line.isEqualNode(strip.children[index]);
  if (lines.length !== strip.children.length || !lines.every(isSame))
    strip.replaceChildren(...lines);
  if (lines.length) strip.style.bottom = `${all("footer.actions")[0]?.offsetHeight ?? 0}px`;
  const bar = strip.querySelector("progress");
  if (bar && progress !== null && progress < 1) bar.value = progress;
}

function noticeLine() {
  if (!notice) return null;
  const mark = notice.isAlert && html("b", { "aria-hidden": "true" }, "✕");
  const line = html("span", {}, notice.text);
  return notice.isAlert
    ? html("button", { type: "button", class: "alert" }, line, mark)
    : html("p", {}, line);
}

function workLine() {
  const { labels } = status;
  if (!labels) return null;
  if (hindrance || !isReachable) {
    const hasPhoto = outbox.parcels.some(({ route }) => route === "photos");
    const kept = hasPhoto ? labels.photo_kept : labels.kept;
    const fate = outbox.isStored ? kept : labels.not_kept;
    const text = [hindrance ?? labels.out_of_reach, outbox.parcels.length > 0 && fate];
    return html("p", { class: "away" }, picture("offline"), text.filter(Boolean).join(" "));
  }
  if (progress === null && !preparing) return null;
  const stage =
    progress === null ? labels.preparing : progress < 1 ? labels.sending : labels.reading;
  const bar = html("progress", { "aria-label": stage });
  return html("p", { class: "work" }, picture("reading"), html("span", {}, stage, bar));
}

/** @param {string} name */
function picture(name) {
  return html("img", { src: `web/art/${name}.svg`, alt: "" });
}

// Fetched now, since it is needed just when the server cannot be asked for it.
picture("offline");
