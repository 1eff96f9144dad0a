// Photos and files that could not be taken in. They stay on the phone until the player decides.

import { whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { here } from "./page.js";
import { saveFile } from "./sharing.js";
import { status } from "./status.js";

/** @typedef {import("./outbox.js").Item} Item */

/** All are named, and the buttons are for the first. @type {Item[]} */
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
  const [first, ...others] = kept.map(({ name, trouble }) => `${name}: ${trouble}`);
  status.ask("kept file", [...others, `${first} ${labels.file_kept}`].join("\n"), {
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
function asFile({ content = new ArrayBuffer(0), name = "" }) {
  // A photo that was shrunk is a JPEG, whatever it was before.
  const isJpeg = content instanceof ArrayBuffer && new Uint8Array(content)[0] === 0xff;
  const fileName = isJpeg ? name.replace(/(\.\w+)?$/, ".jpg") : name;
  return new File([content], fileName, { type: isJpeg ? "image/jpeg" : "" });
}
