// The screens of ui/web, with the worker as their host.

import { html, onTap, whenever } from "../../web/dom.js";
import { start } from "../../web/main.js";
import { outbox } from "../../web/outbox.js";
import { refresh } from "../../web/page.js";
import { facts, report, startCheck } from "./check.js";
import { core } from "./core.js";
import { download } from "./download.js";
import { gatherEarlyPhotos, isLeftOver, screenBeforePython } from "./early.js";
import { startHomeScreen } from "./home_screen.js";
import { marks } from "./marks.js";
import { note, startNotes } from "./notes.js";
import { button, cover } from "./parts.js";
import { noteSaving } from "./saving.js";
import { words } from "./words.js";

let isRunning = false;
let hasHadPicture = false;
let running = Promise.resolve();

export function startApp() {
  startNotes();
  startCheck();
  running = startPython().catch(showFailure);
  gatherEarlyPhotos(running);
  whenever("aiming", warm);
  onTap("[data-photo]", warm);
  addEventListener("beforeunload", (event) => holdsBackup() && event.preventDefault());
  start({ call });
  startHomeScreen();
}

/** While the player aims. A picture that is there already should not wait for the sample. */
async function warm() {
  await running;
  if (!hasHadPicture) core.warm().catch(() => {});
}

/** The outbox cannot store one, so it would be lost with the page. */
const holdsBackup = () => outbox.items.some(({ content }) => content instanceof Blob);

async function startPython() {
  const isKept = await download({
    onProgress: (progress) => note({ progress }),
    onUpdate: (update) => note({ update }),
    mayReload: () => outbox.isStored && !holdsBackup(),
  });
  note({ isKept });
  const { trouble, canReadPixels, isFromSnapshot, engine } = await core.start();
  isRunning = true;
  noteSaving(trouble);
  note({ canReadPixels, isReady: true });
  refresh();
  Object.assign(facts, {
    Start: `${(performance.now() / 1000).toFixed(1)} s`,
    Engine: engine,
    "Kept for offline use": isKept,
    "From a snapshot": isFromSnapshot,
    "Can read pixels": canReadPixels,
  });
}

/** @type {import("../../web/host.js").Host["call"]} */
async function call({ route, body, changesNothing, languages, onProgress }) {
  const isScreen = /^(screen|sent)\?/.test(route);
  if (isScreen && !isRunning) return jsonResponse(screenBeforePython(route), 200);
  hasHadPicture ||= /^(photos|frames)\?/.test(route);
  onProgress?.(1);
  await running;
  if (marks.wasFatal(route)) return stopped();
  const isChange = Boolean(body) && !changesNothing;
  if (isChange) await leftOversInOrder(route.startsWith("commands"));
  const answer = await core
    .ask({ route, body, languages, isChange })
    .catch(isScreen ? showFailure : stopped);
  if (answer instanceof Response) return answer;
  noteSaving(answer.trouble, isChange);
  const response = new Response(answer.body, answer.head);
  if (answer.trouble) response.headers.set("X-Unsaved", "1");
  // A backup lies on the disk, and a browser's own `blob` may copy it into memory.
  return Object.assign(response, { blob: async () => answer.body });
}

/** As for any fault of ours, the outbox keeps a photo and asks the player what to do with it. */
const stopped = () => jsonResponse({ message: words.stopped }, 500);

/** @param {unknown} content @param {number} status */
const jsonResponse = (content, status) => new Response(JSON.stringify(content), { status });

/**
 * Taps and files are sent side by side. But a tap that an earlier page could not save may be on a
 * game that an earlier photo has still to make, so those keep their order.
 * @param {boolean} isTap
 */
async function leftOversInOrder(isTap) {
  const mustWait = () => {
    const [first] = outbox.items;
    return first && isLeftOver(first) && Boolean(first.command) !== isTap;
  };
  const over = new AbortController();
  while (mustWait()) await new Promise((go) => whenever("outbox", () => go(null), over.signal));
  over.abort();
}

/** What is in the outbox stays there. @param {unknown} error @returns {Promise<never>} */
async function showFailure(error) {
  const again = button("primary", words.try_again, () => location.reload());
  cover(html("p", {}, words.cannot_run), again, ...(await report({ Error: error })));
  return new Promise(() => {});
}
