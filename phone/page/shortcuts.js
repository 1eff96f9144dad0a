// Two shortcuts make the app quick: the fast engine, and starting Python from a snapshot. Each is
// used until it fails, even by killing the page: a mark is stored while one is at work, and if the
// next start finds the mark, the page died there.

import { memory } from "../../web/phone.js";
import { VERSION } from "./site.js";

const [MARK, FAILURES] = ["at-work", "failed-shortcuts"];

/** A player who leaves the fast engine after this long has probably given up on a hang. */
const HUNG_MS = 30_000;

/** @typedef {"fast engine" | "snapshot"} Shortcut */
/** @typedef {{ task: string, suspect?: Shortcut }} Mark */

/** @type {Mark | null} */
let atWork = null;
let began = 0;
/** Why each is not used. @type {Partial<Record<Shortcut, string>>} */
let failures = {};
/** The task that killed the page with no shortcut to blame. @type {string | null} */
let fatalTask = null;

export const shortcuts = {
  /** Once this tab is the only one. A new version of the app gives each a new chance. */
  start() {
    failures = parsed(FAILURES)?.[VERSION] ?? {};
    /** @type {Mark | null} */
    const left = parsed(MARK);
    if (left?.suspect) this.giveUp(left.suspect, "The page died while it was at work.");
    else if (left) fatalTask = left.task;
    memory.set(MARK, null);
    // A page that is closed, or killed in the background, is no shortcut's fault.
    document.addEventListener("visibilitychange", storeMark);
    addEventListener("pagehide", () => seemsHung() || this.unmark());
  },

  get failures() {
    return failures;
  },

  /** @param {Shortcut} shortcut */
  isUsed: (shortcut) => !(shortcut in failures),

  /** @param {Shortcut} shortcut @param {string} reason */
  giveUp(shortcut, reason) {
    failures[shortcut] = reason;
    storeFailures();
  },

  /** @param {Shortcut} shortcut */
  forgive(shortcut) {
    delete failures[shortcut];
    storeFailures();
  },

  /** True once, so that the player can still try it again. @param {string} task */
  wasFatal(task) {
    const was = task === fatalTask;
    if (was) fatalTask = null;
    return was;
  },

  /** @template Result @param {Mark} mark @param {() => Promise<Result>} work */
  async marked(mark, work) {
    atWork = mark;
    began = performance.now();
    storeMark();
    try {
      return await work();
    } finally {
      this.unmark();
    }
  },

  unmark() {
    if (atWork) memory.set(MARK, null);
    atWork = null;
  },
};

function storeFailures() {
  memory.set(FAILURES, JSON.stringify({ [VERSION]: failures }));
}

function storeMark() {
  if (atWork) memory.set(MARK, document.hidden && !seemsHung() ? null : JSON.stringify(atWork));
}

function seemsHung() {
  return atWork?.suspect === "fast engine" && performance.now() - began > HUNG_MS;
}

/** @param {string} name */
function parsed(name) {
  try {
    return JSON.parse(memory.get(name) ?? "null");
  } catch {
    return null;
  }
}
