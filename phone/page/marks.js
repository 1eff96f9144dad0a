// Work that kills the page must not be tried again at every start. So a mark is stored while it
// runs, and if the next start finds the mark, the page died there.

import { memory } from "../../web/phone.js";

const MARK = "at-work";

/** @type {string | null} */
let atWork = null;
/** @type {string | null} */
let fatalTask = null;

export const marks = {
  /** Once this tab is the only one. */
  start() {
    fatalTask = memory.get(MARK);
    store();
    // A page that is closed, or killed in the background, is no fault of the work.
    document.addEventListener("visibilitychange", () => atWork && store());
    addEventListener("pagehide", this.clear);
  },

  /** True once, so that the player can still try it again. @param {string} task */
  wasFatal(task) {
    const was = task === fatalTask;
    if (was) fatalTask = null;
    return was;
  },

  /** @template Result @param {string} task @param {() => Promise<Result>} work */
  async during(task, work) {
    atWork = task;
    store();
    try {
      return await work();
    } finally {
      this.clear();
    }
  },

  clear() {
    if (atWork) memory.set(MARK, null);
    atWork = null;
  },
};

function store() {
  memory.set(MARK, document.hidden ? null : atWork);
}
