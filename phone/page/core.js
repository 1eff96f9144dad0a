// Gives work to the worker in which Python runs, one piece at a time. If the worker dies, a new one
// does the work again, which is safe because a command counts once.

import { memory } from "../../web/phone.js";
import { Line } from "./line.js";
import { marks } from "./marks.js";
import { BASE, STORAGE_NAME, VERSION } from "./site.js";

/** @typedef {import("../messages.js").Started} Started */
/** @typedef {import("../messages.js").Trouble} Trouble */

/** Holds the version of the app whose snapshot of Python has killed the page. */
const BAD_SNAPSHOT = "bad-snapshot";
const FIRST_START = "first-start";
const FROM_SNAPSHOT = "a start from the snapshot";
/** @type {Promise<never>} */
const NEVER = new Promise(() => {});

/** @type {Line | null} */
let line = null;
/** @type {Started} */
let started;
/** Changes that are only in the worker's memory. @type {import("../messages.js").Request[]} */
let unsaved = [];
/** Not after a start has failed, or a piece of work has twice. The snapshot may be at fault. */
let trustsSnapshot = true;
let isStopped = false;
let turns = Promise.resolve();

export const core = {
  /** Why each worker died, for the report. @type {string[]} */
  deaths: [],

  start: () => inTurn(async () => started),

  /** For good: no call is answered after it. */
  stop() {
    isStopped = true;
    line?.close("It was stopped.");
    marks.clear();
  },

  /** @param {import("../messages.js").Request} request @returns {Promise<import("../messages.js").Answer>} */
  ask: (request) =>
    inTurn(async (line) => {
      const ask = () => line.call("answer", request);
      const isFile = request.body !== undefined && typeof request.body !== "string";
      const answer = await (isFile ? marks.during(request.route, ask) : ask());
      if (!answer.trouble) unsaved = [];
      else if (request.isChange) unsaved.push(request);
      return answer;
    }),

  /** Tries again to save what could not be. @returns {Promise<Trouble>} */
  recover: () => inTurn((line) => line.call("recover")),

  /** Makes the next read as quick as later ones. */
  warm: () => inTurn((line) => line.call("warm")),

  /** @returns {Promise<import("../messages.js").Checked>} */
  check: () => inTurn((line) => line.call("check")),

  setGamesAside: () => inTurn((line) => line.call("setGamesAside")),
};

/**
 * Rejects if the work kills two workers.
 * @template Result @param {(line: Line) => Promise<Result>} work @returns {Promise<Result>}
 */
function inTurn(work) {
  const attempt = async () => {
    const result = await work(await livingLine());
    return isStopped ? NEVER : result;
  };
  const result = turns.then(() => attempt().catch(attempt));
  turns = result.then(ignore, () => {
    trustsSnapshot = false;
  });
  return result;
}

async function livingLine() {
  if (isStopped) return NEVER;
  if (line && !line.death) return line;
  if (line) core.deaths.push(String(line.death));
  if (marks.wasFatal(FROM_SNAPSHOT)) memory.set(BAD_SNAPSHOT, VERSION);
  const usesSnapshot = trustsSnapshot && memory.get(BAD_SNAPSHOT) !== VERSION;
  const fresh = new Line();
  line = fresh;
  /** @type {import("../messages.js").Start} */
  const options = {
    storageName: STORAGE_NAME,
    version: VERSION,
    address: BASE.href,
    updated: firstStart(),
    usesSnapshot,
    touchPoints: navigator.maxTouchPoints,
  };
  const start = () => fresh.call("start", options);
  trustsSnapshot = false;
  started = await (usesSnapshot ? marks.during(FROM_SNAPSHOT, start) : start());
  trustsSnapshot = usesSnapshot;
  for (const request of unsaved) await fresh.call("answer", request);
  return fresh;
}

function firstStart() {
  const [version, time] = memory.get(FIRST_START)?.split(" ") ?? [];
  const first = version === VERSION ? Number(time) : Date.now();
  memory.set(FIRST_START, `${VERSION} ${first}`);
  return first;
}

function ignore() {}
