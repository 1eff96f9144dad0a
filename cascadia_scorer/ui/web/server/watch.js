// Keeps the screen up to date by a long poll, which the server answers when the game changes.

import { pause, whenever } from "../dom.js";
import { outbox } from "../outbox.js";
import { currentPage, refresh } from "../page.js";
import { phone } from "../phone.js";
import { status } from "../status.js";
import { request } from "./http.js";

const RETRY_MS = 2000;
// A page with nothing to watch says that something is gone or locked, which a restore may undo.
const UNWATCHED_MS = 10_000;
// Our own command's answer brings the new screen, and may come just after word of the change.
const OWN_ANSWER_MS = 250;

export async function watchForChanges() {
  for (;;) {
    const watched = currentPage();
    if (document.hidden || !watched) await pause(RETRY_MS);
    else if (watched.revision === null) await pauseOnPage(UNWATCHED_MS);
    if (document.hidden) continue;
    if (watched && watched.revision !== null) await watch(watched);
    else if (currentPage() === watched) await refresh();
  }
}

/** @param {import("../views.js").Page} watched */
async function watch({ game, revision: known, run }) {
  const over = new AbortController();
  const { signal } = over;
  whenever("reconnect", () => over.abort(), signal);
  whenever("page", () => currentPage()?.game !== game && over.abort(), signal);
  const route = `watch?${new URLSearchParams({ game, revision: String(known), run })}`;
  const call = { route, phone: phone.id, languages: "", isSlow: true, signal };
  const revision = await request(call, phone.key)
    .then(async (response) => (response.ok ? Number(await response.text()) : -1))
    .catch(() => -1);
  if (signal.aborted) return;
  over.abort();
  if (revision >= 0 && outbox.items.length) await pause(OWN_ANSWER_MS);
  if (revision >= 0 && (currentPage()?.revision ?? -1) >= revision) return status.reachable(true);
  await refresh({ canWait: true });
  const now = currentPage();
  if (now?.revision === known && now.run === run) await pause(RETRY_MS);
}

/** Ends early when another page shows. @param {number} milliseconds */
function pauseOnPage(milliseconds) {
  const drawn = new Promise((resolve) =>
    whenever("page", () => resolve(null), AbortSignal.timeout(milliseconds)),
  );
  return Promise.race([drawn, pause(milliseconds)]);
}
