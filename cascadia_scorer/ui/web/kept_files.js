// Photos and files that could not be taken in. They stay on the phone until the player decides.

import { whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { here } from "./page.js";
import { saveFile } from "./sharing.js";
import { status } from "./status.js";

/** @typedef {import("./outbox.js").Item} Item */

/** One is asked about at a time, so that the screen stays usable. @type {Item[]} */
const kept = [];

whenever("page", ask);

/** @param {Item} item */
export function askAboutKeptFile(item) {
  kept.push(item);
  ask();
}

function ask() {
  const [item] = kept;
  const { labels } = status;
  if (!item || !labels) return status.line("kept file", null);
  status.ask("kept file", `${item.name}: ${item.trouble} ${labels.file_kept}`, {
    [labels.try_again]: () =>
      outbox.putBack(Object.assign(takeFirst(), { trouble: "", from: here() })),
    [labels.save]: () => saveFile(asFile(kept[0])),
    [labels.discard]: () => outbox.remove(takeFirst()),
  });
}

function takeFirst() {
  const [item] = kept.splice(0, 1);
  ask();
  return item;
}

/** @param {Item} item */
function asFile({ content = new ArrayBuffer(0), name = "", details }) {
  const head = Number(details?.head ?? 0);
  // A photo with a head was shrunk, and is then a JPEG whatever it was before.
  const fileName = head ? name.replace(/(\.\w+)?$/, ".jpg") : name;
  const type = /\.jpe?g$/i.test(fileName) ? "image/jpeg" : "";
  return new File([content.slice(head)], fileName, { type });
}
