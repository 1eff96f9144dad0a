// The outbox's IndexedDB store. A browser may close it, refuse it, or never answer.

import { storageName } from "./phone.js";

const STORE = "parcels";
const PATIENCE_MS = 3000;

/** Shared, so that writes reach it in order. @type {Promise<IDBDatabase> | null} */
let database = null;

/**
 * iOS closes the database of a background tab, so a failure gets one more try on a new connection.
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} use
 */
export function withStore(use) {
  return transact(use).catch(() => transact(use));
}

/**
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} use
 * @returns {Promise<Result>}
 */
function transact(use) {
  database ??= open();
  const connection = database;
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    connection
      .then((opened) => {
        const transaction = opened.transaction(STORE, "readwrite");
        const request = use(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      })
      .catch(reject);
  }).catch((error) => {
    if (database === connection) database = null;
    throw error;
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(storageName, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}
