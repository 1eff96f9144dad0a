// Decides when the picture is worth reading: steady, sharp, and not the one that was just read.

import { change, drift } from "./glimpses.js";

/** @typedef {import("./glimpses.js").Glimpse} Glimpse */

// Limits on `change`: between two glimpses in a row, and for a view to count as a new one.
const STEADY = 1.1;
const SAME_VIEW = 1.2;
// A frame must be nearly as sharp as the best of the last few glimpses.
const SHARP_SHARE = 0.75;
const GLIMPSES_KEPT = 6;
// A hand that never holds still gets its turn too.
const PATIENCE_MS = 2500;
// A view is read again ever less often, which spares a battery and a server's quota.
const LEAST_GAP_MS = 500;
const MOST_GAP_MS = 15_000;

export class Timing {
  /** @type {Glimpse[]} */
  #recent = [];
  /** @type {Glimpse | null} */
  #taken = null;
  #takenAt = -Infinity;
  #steadyAt = performance.now();
  #gap = LEAST_GAP_MS;

  /** @param {Glimpse} now */
  see(now) {
    const before = this.#recent.at(-1);
    this.#recent = [...this.#recent, now].slice(-GLIMPSES_KEPT);
    const isSteady = before !== undefined && change(before, now) < STEADY;
    if (isSteady) this.#steadyAt = performance.now();
    const isSharp = this.#recent.every((it) => now.sharpness >= SHARP_SHARE * it.sharpness);
    const waited = performance.now() - this.#takenAt;
    const isOverdue = this.unsteadyMs > PATIENCE_MS && waited > PATIENCE_MS;
    if (!(isSharp && (isSteady || isOverdue))) return false;
    return waited > (this.#isNewView(now) ? LEAST_GAP_MS : this.#gap);
  }

  get unsteadyMs() {
    return performance.now() - this.#steadyAt;
  }

  /** @param {Glimpse} now */
  take(now) {
    if (this.#isNewView(now)) this.#gap = LEAST_GAP_MS;
    this.#taken = now;
    this.#takenAt = performance.now();
  }

  /** @param {boolean} wantsMore Whether another frame of this view could help. */
  answered(wantsMore) {
    this.#gap = Math.min(this.#gap * (wantsMore ? 1.1 : 3), MOST_GAP_MS);
  }

  /** @param {Glimpse} now */
  #isNewView(now) {
    return !this.#taken || drift(this.#taken, now).left > SAME_VIEW;
  }
}
