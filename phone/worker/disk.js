// Keeps SQLite's files in the browser's private file system (OPFS), and carries on if that fails.
//
// SQLite's own log makes each commit atomic, provided that writes reach the files in order. So after
// one has failed, it and all later ones wait in a backlog. The files are then as a power cut would
// have left them, Python reads on as if nothing had happened, and the backlog is tried again.

import { inTime } from "./patience.js";
import { pulse } from "./pulse.js";

/** @typedef {"full" | "refused" | "silent" | "busy"} DiskTrouble */
/**
 * Bytes to write at a place, or the size to cut the file to. With neither, it flushes the file.
 * @typedef {{ name: string, at?: number, bytes?: Uint8Array, size?: number }} Change
 */

const RETRIES = 40;
const RETRY_MS = 200;
/** The file that says who opened the others last. */
const OWNER = "owner";
/** Emscripten's numbers for an error of input or output, and for a full disk. */
const [EIO, ENOSPC] = [29, 51];

export class Disk {
  /** @type {Change[]} */
  backlog = [];
  /** @type {Map<string, FileSystemSyncAccessHandle>} */
  handles = new Map();
  /** Null while every change is durable. @type {DiskTrouble | null} */
  trouble = null;
  /** Null if the files are only in memory. @type {(() => Promise<FileSystemDirectoryHandle>) | null} */
  findFolder = null;
  /** While it is set, a write that fails is an error, and joins no backlog. */
  isStrict = false;
  token = crypto.getRandomValues(new Uint8Array(8));

  /** @param {string[]} names Of the files to keep. Any other in their folder is in memory. */
  constructor(names) {
    this.names = names;
  }

  get isOnDisk() {
    return this.findFolder !== null;
  }

  /**
   * If it fails, the files start empty and are never written.
   * @param {() => Promise<FileSystemDirectoryHandle>} findFolder
   */
  async open(findFolder) {
    try {
      this.handles = await handlesIn(await inTime(findFolder()), this.names);
      this.findFolder = findFolder;
      attempt(() => this.carryOut({ name: OWNER, at: 0, bytes: this.token }));
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    return this;
  }

  close() {
    for (const handle of this.handles.values()) attempt(() => handle.close());
  }

  /** iOS may close the files of an app in the background, and a full disk may have room again. */
  async recover() {
    if (!this.findFolder) return;
    try {
      if (![...this.handles.values()].every((it) => attempt(() => it.getSize()))) {
        await this.reopen(this.findFolder);
      }
      while (this.backlog.length) {
        this.carryOut(this.backlog[0]);
        this.backlog.shift();
      }
      this.trouble = null;
    } catch (error) {
      this.trouble = troubleOf(error);
    }
  }

  /**
   * When Safari loses its storage process, the folder's handle dies with those of its files.
   * @param {() => Promise<FileSystemDirectoryHandle>} findFolder
   */
  async reopen(findFolder) {
    this.close();
    this.handles = await handlesIn(await inTime(findFolder()), this.names);
    const owner = new Uint8Array(this.token.length);
    this.read(OWNER, owner, 0);
    if (String(owner) === String(this.token)) return;
    // What our SQLite remembers of the files is out of date, and writing would ruin them.
    this.close();
    this.findFolder = null;
    throw new DOMException("Another tab has used the files.", "InvalidStateError");
  }

  /** @param {Change} change Its bytes are only lent. @param {any} FS Emscripten's. */
  change(change, FS) {
    pulse();
    try {
      if (!this.trouble) return this.carryOut(change);
    } catch (error) {
      if (this.isStrict) throw new FS.ErrnoError(troubleOf(error) === "full" ? ENOSPC : EIO);
      this.trouble = troubleOf(error);
    }
    this.backlog.push({ ...change, bytes: change.bytes?.slice() });
  }

  /** @param {Change} change */
  carryOut({ name, at, bytes, size }) {
    const handle = /** @type {FileSystemSyncAccessHandle} */ (this.handles.get(name));
    if (size !== undefined) handle.truncate(size);
    else if (!bytes) handle.flush();
    else if (handle.write(bytes, { at }) !== bytes.length) {
      throw new DOMException("Only a part was written.", "QuotaExceededError");
    }
  }

  /** @param {string} name @param {Uint8Array} into @param {number} from */
  read(name, into, from) {
    pulse();
    into.fill(0);
    this.handles.get(name)?.read(into, { at: from });
    for (const { name: changed, at = 0, bytes, size } of this.backlog) {
      if (changed !== name) continue;
      if (size !== undefined) into.fill(0, Math.max(size - from, 0));
      if (bytes && at < from + into.length && from < at + bytes.length) {
        const overlap = bytes.subarray(Math.max(from - at, 0), from + into.length - at);
        into.set(overlap, Math.max(at - from, 0));
      }
    }
  }

  /** Shows the files to Python. @param {any} FS Emscripten's. @param {string} path */
  mount(FS, path) {
    const folder = FS.mkdir(path);
    for (const name of this.names) this.back(FS.create(`${path}/${name}`), FS);
    // SQLite deletes its log on closing. An empty one means the same, and stays ours.
    const { unlink } = FS;
    FS.unlink = (/** @type {string} */ file) => {
      const { node } = FS.lookupPath(file);
      return node.parent === folder && this.names.includes(node.name)
        ? FS.truncate(file, 0)
        : unlink(file);
    };
  }

  /** Makes a file of Emscripten's in-memory file system one of ours. @param {any} node @param {any} FS */
  back(node, FS) {
    const { name, node_ops: inMemory } = node;
    /** @param {Int8Array} heap @param {number} offset @param {number} length */
    const view = (heap, offset, length) =>
      new Uint8Array(heap.buffer, heap.byteOffset + offset, length);
    node.usedBytes = this.handles.get(name)?.getSize() ?? 0;
    node.node_ops = {
      ...inMemory,
      /** @param {unknown} _ @param {{ size?: number }} attributes */
      setattr: (_, { size, ...others }) => {
        inMemory.setattr(node, others);
        if (size === undefined) return;
        this.change({ name, size }, FS);
        node.usedBytes = size;
      },
    };
    /** @typedef {(_: unknown, heap: Int8Array, offset: number, length: number, at: number) => number} Transfer */
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      /** @type {Transfer} */
      read: (_, heap, offset, length, at) => {
        const count = Math.max(Math.min(length, node.usedBytes - at), 0);
        if (attempt(() => this.read(name, view(heap, offset, count), at))) return count;
        throw new FS.ErrnoError(EIO);
      },
      /** @type {Transfer} */
      write: (_, heap, offset, length, at) => {
        this.change({ name, at, bytes: view(heap, offset, length) }, FS);
        node.usedBytes = Math.max(node.usedBytes, at + length);
        return length;
      },
      fsync: () => {
        this.change({ name }, FS);
        return 0;
      },
    };
  }
}

/**
 * A tab that has just closed or given way may hold the files a moment longer.
 * @param {FileSystemDirectoryHandle} folder @param {string[]} names
 */
async function handlesIn(folder, names) {
  /** @type {Map<string, FileSystemSyncAccessHandle>} */
  const handles = new Map();
  for (let retries = RETRIES; ; retries--) {
    try {
      for (const name of [...names, OWNER]) {
        const file = await inTime(folder.getFileHandle(name, { create: true }));
        handles.set(name, await inTime(file.createSyncAccessHandle()));
      }
      return handles;
    } catch (error) {
      for (const handle of handles.values()) handle.close();
      handles.clear();
      if (troubleOf(error) !== "busy" || !retries) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Whether it worked. @param {() => unknown} work */
function attempt(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** @param {unknown} error @returns {DiskTrouble} */
function troubleOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  if (name === "TimeoutError") return "silent";
  // Safari has the second name for a file that is open elsewhere.
  return ["NoModificationAllowedError", "InvalidStateError"].includes(name) ? "busy" : "refused";
}
