// Taps and photos wait here, and in IndexedDB, until the server has answered them.

import { announce } from "./dom.js";
import { photosLeftByVersionOne } from "./old_outbox.js";
import { randomId } from "./phone.js";

/** @typedef {import("./views.js").Envelope["command"]} Command */
/**
 * @typedef {object} Parcel
 * @property {string} id
 * @property {string} key That of the group for which it is meant.
 * @property {string} from The place where the player asked.
 * @property {"commands" | "photos" | "game-files"} route
 * @property {Command} [command]
 * @property {string} [view] The screen to show next.
 * @property {boolean} [isSlow]
 * @property {ArrayBuffer} [content] Safari cannot always store a Blob.
 * @property {string} [name]
 * @property {Record<string, string>} [details]
 */

const STORE = "parcels";
const PATIENCE_MS = 3000;

/** @type {Parcel[]} */
let parcels = [];
/** Those that a reload would lose. @type {Set<Parcel>} */
const unstored = new Set();
/** @type {IDBDatabase | null} */
let database = null;
let clock = 0;

export const outbox = {
  get parcels() {
    return parcels;
  },

  get isStored() {
    return unstored.size === 0;
  },

  async load() {
    const stored = await withStore((store) => store.getAll()).catch(() => []);
    const known = new Set(parcels.map(({ id }) => id));
    parcels = [...stored.filter(({ id }) => !known.has(id)), ...parcels];
    for (const photo of await photosLeftByVersionOne()) this.add(photo);
    announce("outbox");
  },

  /** Whether a tap is still unanswered. */
  get hasCommands() {
    return parcels.some(({ command }) => command);
  },

  /** Ids sort in the order of asking, as storage returns them. @param {Omit<Parcel, "id">} fields */
  add(fields) {
    clock = Math.max(Date.now(), clock + 1);
    const parcel = { ...fields, id: `${clock}-${randomId()}` };
    parcels.push(parcel);
    this.store(parcel);
    announce("outbox");
  },

  /** @param {Parcel} parcel */
  async store(parcel) {
    unstored.add(parcel);
    await withStore((store) => store.put(parcel)).then(
      () => unstored.delete(parcel),
      () => {},
    );
    announce("outbox");
  },

  /** This page stops sending it, and it stays stored. @param {Parcel} parcel */
  setAside(parcel) {
    parcels = parcels.filter((other) => other !== parcel);
    unstored.delete(parcel);
  },

  /** @param {Parcel} parcel */
  remove(parcel) {
    this.setAside(parcel);
    // If this fails, it is sent once more after a reload, and still counts once.
    withStore((store) => store.delete(parcel.id)).catch(() => {});
  },
};

/**
 * iOS closes the database of a background tab, so a failure gets one more try on a new connection.
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} use
 */
function withStore(use) {
  return transact(use).catch(() => {
    database = null;
    return transact(use);
  });
}

/**
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} use
 * @returns {Promise<Result>}
 */
async function transact(use) {
  database ??= await open();
  const transaction = database.transaction(STORE, "readwrite");
  const request = use(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("cascadia", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
    setTimeout(reject, PATIENCE_MS);
  });
}
