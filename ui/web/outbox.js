// Requests wait here, and in the browser's own storage, until the laptop reports them done.

/** The queue survives a reload through IndexedDB. Where that is refused, it lives in memory. */
class Outbox {
  requests = [];
  unstored = new Set();

  async open() {
    this.database = await new Promise((resolve) => {
      const opening = indexedDB.open("cascadia-outbox", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("requests", { keyPath: "id" });
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = opening.onblocked = () => resolve(null);
    }).catch(() => null);
    this.requests = await new Promise((resolve) => {
      const reading = this.stored((store) => store.getAll());
      if (!reading) resolve([]);
      else reading.onsuccess = reading.onerror = () => resolve(reading.result ?? []);
    });
  }

  stored(use) {
    try {
      return use(this.database.transaction("requests", "readwrite").objectStore("requests"));
    } catch {
      return null;
    }
  }

  /** Ids sort in the order of asking, which is the order in which storage returns them. */
  add(request) {
    this.clock = Math.max(Date.now(), (this.clock ?? 0) + 1);
    const id = `${this.clock}-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
    this.requests.push({ ...request, id });
    this.unstored.add(id);
    this.stored((store) => {
      store.transaction.oncomplete = () => this.unstored.delete(id);
      store.put({ ...request, id });
    });
  }

  remove(ids) {
    const finished = this.requests.filter(({ id }) => ids.includes(id));
    this.requests = this.requests.filter((request) => !finished.includes(request));
    for (const { id } of finished) this.stored((store) => store.delete(id));
  }

  /** Whether a reload would find every request again. */
  get isSafe() {
    return this.requests.every(({ id }) => !this.unstored.has(id));
  }
}
