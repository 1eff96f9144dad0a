// What Python reads a request's body from, and writes an answer's to. A backup can be far larger
// than the memory that a phone gives a tab, so neither holds one whole.

import { inTime } from "./patience.js";
import { pulse } from "./pulse.js";

/** The browser copies a file to where the player saves it well within this. */
const KEPT_MS = 15 * 60_000;
const READS_BETWEEN_COLLECTIONS = 32;

/** @param {string | ArrayBuffer | Blob} body */
export function readable(body) {
  const content = typeof body === "string" ? new TextEncoder().encode(body).buffer : body;
  let reads = 0;
  return {
    size: content instanceof Blob ? content.size : content.byteLength,
    /** Undefined if the file has gone, as one from a cloud drive can. @param {number} start @param {number} end */
    read(start, end) {
      pulse();
      const piece = content.slice(start, end);
      try {
        if (++reads % READS_BETWEEN_COLLECTIONS === 0) inviteCollection();
        return piece instanceof Blob ? new FileReaderSync().readAsArrayBuffer(piece) : piece;
      } catch {
        return undefined;
      }
    },
  };
}

/**
 * Each read leaves copies behind, and a browser lets hundreds of MB of them pile up. A large
 * buffer makes it collect them, and takes no memory itself, since nothing is written to it.
 */
const inviteCollection = () => new ArrayBuffer(2 ** 26);

export class AnswerBody {
  /** @type {FileSystemFileHandle | null} */
  file = null;
  /** @type {FileSystemSyncAccessHandle | null} */
  handle = null;
  written = 0;
  /** All that follows what is in the file. @type {Blob[]} */
  rest = [];

  /** @param {() => Promise<FileSystemDirectoryHandle>} findFolder */
  constructor(findFolder) {
    this.findFolder = findFolder;
  }

  /** For a body that comes in pieces. Where there is no disk, or no room on it, they stay in memory. */
  async useDisk() {
    try {
      const folder = await inTime(this.findFolder());
      await dropOldAnswers(folder);
      this.file = await inTime(folder.getFileHandle(String(Date.now()), { create: true }));
      this.handle = await inTime(this.file.createSyncAccessHandle());
      setTimeout(dropOldAnswers, KEPT_MS + 1000, folder);
    } catch {
      this.file = null;
    }
  }

  /** @param {import("pyodide/ffi").PyBuffer} piece */
  write(piece) {
    pulse();
    const view = piece.getBuffer();
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (view.data);
    if (this.rest.length || !this.append(bytes)) this.rest.push(new Blob([bytes]));
    view.release();
  }

  /** Whether all of them went into the file. @param {Uint8Array} bytes */
  append(bytes) {
    try {
      if (this.handle?.write(bytes, { at: this.written }) !== bytes.length) return false;
    } catch {
      return false;
    }
    this.written += bytes.length;
    return true;
  }

  /** Forgets what was written. */
  clear() {
    this.handle?.truncate(0);
    this.written = this.rest.length = 0;
  }

  /** @param {string} type */
  async finished(type) {
    this.handle?.close();
    const onDisk = this.file ? [(await this.file.getFile()).slice(0, this.written)] : [];
    return new Blob([...onDisk, ...this.rest], { type });
  }
}

/** Each is named by the time at which it was made. @param {FileSystemDirectoryHandle} folder */
export async function dropOldAnswers(folder) {
  try {
    for await (const name of folder.keys()) {
      if (Date.now() - Number(name) > KEPT_MS) await folder.removeEntry(name);
    }
  } catch {} // The next start tries again.
}
