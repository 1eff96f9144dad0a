// Starts the phone app: the screens at once, and Python behind them as soon as it is downloaded.

import "./site.js";
import { html, root, whenever } from "../../web/dom.js";
import { start } from "../../web/main.js";
import { outbox } from "../../web/outbox.js";
import { refresh } from "../../web/page.js";
import { facts, report, startCheck } from "./check.js";
import { core } from "./core.js";
import { download, updateIfWaiting } from "./download.js";
import { note, startNotes } from "./notes.js";
import { button, cover } from "./parts.js";
import { shortcuts } from "./shortcuts.js";
import { becomeSoleTab } from "./sole_tab.js";
import { firstScreen, loadWords, words } from "./words.js";

const FIRST_SCREEN = /^screen\??$/;
/** An id in the outbox begins with the time. */
const OPENED = Date.now();

let isRunning = false;
let canReadPixels = true;
let hasAskedToPersist = false;

if ("tooOld" in root.dataset) await new Promise(() => {}); // The page has said so.
await loadWords();
await becomeSoleTab(core.stop);
await updateIfWaiting();
shortcuts.start();
startNotes();
startCheck();
const running = startPython().catch(showFailure);
start({ call });

async function startPython() {
  const isKept = await download((progress) => note({ progress }));
  note({ isKept });
  const began = performance.now();
  const started = await core.start();
  ({ canReadPixels } = started);
  isRunning = true;
  note({ trouble: started.trouble, canReadPixels });
  refresh();
  Object.assign(facts, {
    "Kept for offline use": isKept,
    "From a snapshot": started.isFromSnapshot,
    "Can read pixels": canReadPixels,
  });
  await core.prepareReader();
  facts.Start = `${((performance.now() - began) / 1000).toFixed(1)} s`;
  note({ isReady: true });
}

/** @type {import("../../web/host.js").Host["call"]} */
async function call({ route, body, languages, isSlow, onProgress }) {
  if (!isRunning && route.startsWith("screen")) return screenBeforePython(route);
  onProgress?.(1);
  if (!route.startsWith("screen")) await running;
  if (body) await leftOversInOrder(route.startsWith("commands"));
  const request = { route, body, languages };
  const mayRead = route.startsWith("photos?") || (isSlow && route.startsWith("commands"));
  const hindrance = canReadPixels ? undefined : "The browser hides a canvas's pixels.";
  const { head, pieces, trouble } = await (mayRead
    ? core.read(request, hindrance)
    : core.ask(request));
  note({ trouble });
  facts["Not saving"] = trouble;
  const response = new Response(new Blob(pieces), head);
  if (trouble) response.headers.set("X-Unsaved", "1");
  if (body && !trouble) askToPersist();
  return response;
}

/** The first screen is the build's, with its camera button. Any other is empty for now. @param {string} route */
function screenBeforePython(route) {
  const empty = '<div id="screen"><main tabindex="-1"></main></div>';
  const page = FIRST_SCREEN.test(route) ? firstScreen : { ...firstScreen, html: empty };
  return new Response(JSON.stringify(page));
}

/**
 * Taps and files are sent side by side. But a tap that an earlier page could not save may be on a
 * game that an earlier photo has still to make, so those keep their order.
 * @param {boolean} isTap
 */
async function leftOversInOrder(isTap) {
  const mustWait = () => {
    const [first] = outbox.items;
    return first && Number.parseInt(first.id, 10) < OPENED && Boolean(first.command) !== isTap;
  };
  const over = new AbortController();
  while (mustWait()) await new Promise((go) => whenever("outbox", () => go(null), over.signal));
  over.abort();
}

/** Firefox asks the player, so it waits until there is something to keep. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** What is in the outbox stays there. @param {unknown} error @returns {Promise<never>} */
async function showFailure(error) {
  const again = button("primary", words.try_again, () => location.reload());
  cover(html("p", {}, words.cannot_start), again, ...(await report({ Error: error })));
  return new Promise(() => {});
}
