// The line to one worker. However the worker dies, every call to it fails, and none waits for ever.

import { randomId } from "../../web/phone.js";

/** In view. A worker that is silent for this long at its work has hung. */
const PATIENCE_SECONDS = 120;

export class Line {
  worker = new Worker(new URL("../worker/worker.js", import.meta.url), { type: "module" });
  /** @type {Error | null} */
  death = null;
  silentSeconds = 0;
  /** How to fail each call that has no answer yet. @type {Set<(error: Error) => void>} */
  waiting = new Set();

  constructor() {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.close(event.message ?? "The worker did not load.");
    };
    this.worker.onmessage = ({ data }) => {
      this.silentSeconds = 0;
      if (data.error) this.close(data.error);
    };
    this.clock = setInterval(() => {
      const isLate = this.waiting.size && !document.hidden;
      if (isLate && ++this.silentSeconds > PATIENCE_SECONDS) this.close("The worker hung.");
    }, 1000);
    if (navigator.locks) this.watchLock().catch(() => {});
  }

  /** A worker that the browser ends sends no event, but its locks come free. */
  async watchLock() {
    const name = `worker ${randomId()}`;
    await this.call("holdLock", name);
    await navigator.locks.request(name, () => this.close("The browser ended the worker."));
  }

  /** @param {string} method One of worker/worker.js. @param {unknown[]} values @returns {Promise<any>} */
  call(method, ...values) {
    if (this.death) return Promise.reject(this.death);
    const { port1, port2 } = new MessageChannel();
    this.silentSeconds = 0;
    this.worker.postMessage({ method, values }, [port2]);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      port1.onmessageerror = () => this.close("The worker's answer could not be read.");
      port1.onmessage = ({ data }) => {
        this.waiting.delete(reject);
        port1.close();
        resolve(data);
      };
    });
  }

  /** @param {string} reason */
  close(reason) {
    this.death ??= new Error(reason);
    this.worker.terminate();
    clearInterval(this.clock);
    for (const reject of this.waiting) reject(this.death);
    this.waiting.clear();
  }
}
