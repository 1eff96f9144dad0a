// The first release kept its outbox in another database. A photo that still waits there moves over.

import { outbox } from "../outbox.js";
import { phone } from "../phone.js";

const NAME = "cascadia-outbox";

/** @typedef {{ type: string, name: string, content: string }} OldRequest */

/** They name no game, so the server asks. */
export async function movePhotosOfFirstRelease() {
  const requests = phone.key ? await takeRequests().catch(() => []) : [];
  for (const { name, content } of requests.filter(({ type }) => type === "photo")) {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    outbox.add({ route: "photos", key: phone.key, from: "", name, content: bytes.buffer });
  }
}

/** @returns {Promise<OldRequest[]>} */
async function takeRequests() {
  if (!(await indexedDB.databases()).some(({ name }) => name === NAME)) return [];
  const database = await resultOf(indexedDB.open(NAME));
  const requests = await resultOf(
    database.transaction("requests").objectStore("requests").getAll(),
  );
  database.close();
  indexedDB.deleteDatabase(NAME);
  return requests;
}

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}
