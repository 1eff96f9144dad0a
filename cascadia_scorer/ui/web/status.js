// The strip above the buttons: notices, questions, a photo's progress, and word of a lost server.

import { all, closeDrawers, html, root, whenever } from "./dom.js";
import { outbox } from "./outbox.js";

const NOTICE_MS = 5000;

const strip = html("div", { id: "status", role: "status" });

let notice = "";
/** They stay until the next tap, all of them. @type {Set<string>} */
const alerts = new Set();
/** Lines that stay until their author takes them away. @type {Map<string, HTMLElement>} */
const standing = new Map();
/** @type {string | null} */
let hindrance = null;
/** @type {{ share: number, isFile: boolean } | null} */
let progress = null;
let preparing = 0;
let isReachable = true;
let noticeTimer = 0;

export const status = {
  /** @type {import("./views.js").Labels | null} */
  labels: null,

  /** A notice goes by itself, and an alert stays. @param {string} text @param {boolean} isAlert */
  tell(text, isAlert = false) {
    if (isAlert) {
      alerts.add(text);
      closeDrawers();
    } else {
      notice = text;
      clearTimeout(noticeTimer);
      if (text) noticeTimer = setTimeout(() => status.tell(""), NOTICE_MS);
    }
    draw();
  },

  /** @param {unknown} answer The host's `Trouble`, or null if it did not answer. */
  tellTrouble(answer) {
    const trouble = /** @type {import("./views.js").Trouble | null} */ (answer);
    status.tell(trouble?.message ?? status.labels?.needs_server ?? "", true);
  },

  dismiss() {
    notice = "";
    alerts.clear();
    draw();
  },

  /** @param {string} name @param {HTMLElement | null} line It stands until null takes it away. */
  line(name, line) {
    if (line) standing.set(name, line);
    else if (!standing.delete(name)) return;
    draw();
  },

  /**
   * A standing line with a button for each answer.
   * @param {string} name @param {string} text @param {Record<string, () => unknown>} answers
   */
  ask(name, text, answers) {
    const buttons = Object.entries(answers).map(([label, answer]) =>
      Object.assign(html("button", { type: "button", class: "chip" }, label), { onclick: answer }),
    );
    status.line(name, html("div", { class: "question" }, html("span", {}, text), ...buttons));
  },

  /** Why the host cannot take the outbox just now. @param {string | null} text */
  hindrance(text) {
    hindrance = text;
    draw();
  },

  /**
   * @param {number | null} share Of an upload that has been sent; at 1 it is being read.
   * @param {boolean} isFile It is no photo.
   */
  progress(share, isFile = false) {
    progress = share === null ? null : { share, isFile };
    draw();
  },

  /** @param {number} change In the number of photos being shrunk. */
  preparing(change) {
    preparing += change;
    draw();
  },

  /** @param {boolean} isUp */
  reachable(isUp) {
    if (isUp === isReachable) return;
    isReachable = isUp;
    if (isUp) alerts.delete(status.labels?.needs_server ?? "");
    draw();
  },
};

export function startStatus() {
  root.append(strip);
  whenever("page", draw);
  whenever("outbox", draw);
  addEventListener("beforeunload", (event) => {
    if (!outbox.isStored || preparing) event.preventDefault();
  });
  picture("offline"); // Fetched now, since it is needed just when the server cannot be asked.
}

function draw() {
  root.toggleAttribute("data-sending", outbox.items.length + preparing > 0);
  const passing = [alertLine(), notice && html("p", {}, html("span", {}, notice)), workLine()]
    .flatMap((line) => line || [])
    .map((line) => [...strip.children].find((shown) => shown.isEqualNode(line)) ?? line);
  const lines = [...passing, ...standing.values()];
  if (lines.length !== strip.children.length || lines.some((it, at) => it !== strip.children[at]))
    strip.replaceChildren(...lines);
  if (lines.length) strip.style.bottom = `${all("footer.actions")[0]?.offsetHeight ?? 0}px`;
  const room = `${standing.size || hindrance || !isReachable ? strip.offsetHeight : 0}px`;
  if (root.style.getPropertyValue("--strip") !== room) root.style.setProperty("--strip", room);
  const bar = /** @type {HTMLProgressElement | null} */ (strip.querySelector(".upload progress"));
  if (bar && progress && progress.share < 1) bar.value = progress.share;
}

function alertLine() {
  if (!alerts.size) return null;
  const text = html("span", {}, [...alerts].join("\n"));
  const mark = html("b", { "aria-hidden": "true" }, "✕");
  const line = html("button", { type: "button", class: "alert" }, text, mark);
  line.onclick = status.dismiss;
  return line;
}

function workLine() {
  const { labels } = status;
  if (!labels) return null;
  if (hindrance || !isReachable || (outbox.cannotStore && !progress)) {
    const why = hindrance || (!isReachable && labels.out_of_reach);
    const text = [why, fateOfOutbox(labels)].filter(Boolean).join(" ");
    return html("p", { class: "away" }, picture("offline"), text);
  }
  if (!progress && !preparing) return null;
  const photoStage = !progress ? "preparing" : progress.share < 1 ? "sending" : "reading";
  const stage = labels[progress?.isFile ? "opening" : photoStage];
  const bar = html("progress", { "aria-label": stage });
  return html("p", { class: "work upload" }, picture("reading"), html("span", {}, stage, bar));
}

/** @param {import("./views.js").Labels} labels */
function fateOfOutbox(labels) {
  if (outbox.cannotStore) return labels.not_kept;
  if (!outbox.items.length || !outbox.isStored) return "";
  return outbox.items.some(({ route }) => route === "photos") ? labels.photo_kept : labels.kept;
}

/** @param {string} name */
function picture(name) {
  return html("img", { src: `web/art/${name}.svg`, alt: "" });
}
