// Keeps the snapshot of Python's memory that python.js starts from. Losing it costs only time.

import { inTime } from "./patience.js";

export class Snapshots {
  /** @param {string} storageName @param {string} version */
  constructor(storageName, version) {
    this.cacheName = `${storageName} snapshot`;
    this.key = new URL(`snapshot-${version}`, import.meta.url).href;
  }

  async find() {
    if (!self.caches) return null;
    const finding = caches.match(this.key, { cacheName: this.cacheName });
    const found = await inTime(finding).catch(() => null);
    return found && { memory: found.arrayBuffer(), layout: found.headers.get("Layout") ?? "" };
  }

  /** In place of any earlier version's. @param {() => Uint8Array} take @param {string} layout */
  async keep(take, layout) {
    try {
      const memory = /** @type {Uint8Array<ArrayBuffer>} */ (take());
      const snapshot = new Response(new Blob([memory]), { headers: { Layout: layout } });
      await this.drop();
      await (await caches.open(this.cacheName)).put(this.key, snapshot);
    } catch (error) {
      console.warn("No snapshot is kept, so the next start will be slow too.", error);
    }
  }

  drop() {
    return self.caches?.delete(this.cacheName).catch(() => {});
  }
}
