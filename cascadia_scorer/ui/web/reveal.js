// <row-reveal>: uncovers the pad a row at a time, with each player's points so far.

import { all, onTap, root } from "./dom.js";

const ROW_MS = 1100;

class RowReveal extends HTMLElement {
  timer = 0;

  connectedCallback() {
    for (const row of all("tbody tr:not(.total)", this)) row.classList.add("covered");
    this.showTotals(null);
    this.wait();
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  /** With reduced motion, nothing moves until the player taps. */
  wait() {
    clearTimeout(this.timer);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.timer = setTimeout(() => this.next(), ROW_MS);
  }

  next() {
    const [row, following] = all(".covered", this);
    if (!row) return all("#skip")[0]?.click();
    row.classList.remove("covered");
    if (following?.classList.contains("sum")) following.classList.remove("covered");
    row.scrollIntoView({ block: "nearest" });
    this.showTotals(row);
    this.wait();
  }

  /** @param {HTMLElement | null} row */
  showTotals(row) {
    const running = row ? all("td", row).map(({ dataset }) => dataset.running) : [];
    for (const [seat, total] of all("tr.total td span", this).entries()) {
      total.textContent = running[seat] ?? "0";
    }
  }
}

customElements.define("row-reveal", RowReveal);
onTap("[data-reveal-next]", () =>
  /** @type {RowReveal | null} */ (root.querySelector("row-reveal"))?.next(),
);
