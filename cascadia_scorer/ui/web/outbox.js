// Taps and photos wait here, and in IndexedDB, until the host has answered them.

import { announce } from "./dom.js";
import { withStore } from "./outbox_store.js";
import { memory, randomId } from "./phone.js";
import { upgradedPhoto } from "./photo_files/photo_to_send.js";

/** @typedef {import("./views.js").Envelope["command"]} Command */
/**
 * Phones hold these from one release to the next, so no field may change its meaning.
 * @typedef {object} Item
 * @property {string} id
 * @property {string} key That of the group for which it is meant.
 * @property {string} from The place where the player asked.
 * @property {"commands" | "photos" | "open"} route
 * @property {Command} [command]
 * @property {string} [view] The screen to show next.
 * @property {boolean} [isSlow]
 * @property {ArrayBuffer | Blob} [content] A Blob is a file that the player has, and is not stored.
 * @property {string} [name]
 * @property {boolean} [isElsewhereToo] It was chosen from the player's files, not just taken.
 * @property {Record<string, string>} [details]
 * @property {string} [trouble] Why it is not being sent, until the player says what to do.
 */

// A page may close before IndexedDB has deleted an item. The last ids are noted at once elsewhere.
const REMOVED = "removed";
const REMOVED_IDS_KEPT = 30;
const removedIds = () => memory.get(REMOVED)?.split(" ") ?? [];

/** @type {Item[]} */
let items = [];
/** Ids that this page has dealt with, and must not load from storage a second time. */
const seen = new Set();
/** Those that a reload would lose, and whether storing has failed. @type {Map<Item, boolean>} */
const unstored = new Map();
let clock = 0;

export const outbox = {
  get items() {
    return items;
  },

  get isStored() {
    return unstored.size === 0;
  },

  get cannotStore() {
    return [...unstored.values()].includes(true);
  },

  /** Whether a tap is still unanswered. */
  get hasCommands() {
    return items.some(({ command }) => command);
  },

  /** Takes in what earlier pages left. Resolves to whether storage answered. */
  async load() {
    /** @type {Item[] | null} */
    const stored = await withStore((store) => store.getAll()).catch(() => null);
    const left = await Promise.all((stored ?? []).map(upgradedPhoto));
    // The first release had another name for this route.
    for (const item of left) if (String(item.route) === "game-files") item.route = "open";
    items = [...left.filter(({ id }) => !seen.has(id)), ...items];
    for (const { id } of items) seen.add(id);
    const removed = removedIds();
    for (const item of items) if (removed.includes(item.id)) this.remove(item);
    announce("outbox");
    return stored !== null;
  },

  /** Ids sort in the order of asking, as storage returns them. @param {Omit<Item, "id">} fields */
  add(fields) {
    clock = Math.max(Date.now(), clock + 1);
    this.putBack({ ...fields, id: `${clock}-${randomId()}` });
  },

  /** Sends it, after all that waits now. @param {Item} item */
  putBack(item) {
    seen.add(item.id);
    items.push(item);
    this.store(item);
    announce("outbox");
  },

  /** @param {Item} item */
  async store(item) {
    if (item.content instanceof Blob) return;
    unstored.set(item, false);
    await withStore((store) => store.put(item)).then(
      () => unstored.delete(item),
      () => unstored.has(item) && unstored.set(item, true),
    );
    announce("outbox");
  },

  /** This page stops sending it, and it stays stored. @param {Item} item */
  setAside(item) {
    items = items.filter((other) => other !== item);
  },

  /** @param {Item} item */
  remove(item) {
    this.setAside(item);
    unstored.delete(item);
    memory.set(REMOVED, [...removedIds(), item.id].slice(-REMOVED_IDS_KEPT).join(" "));
    // If both fail, it is sent once more after a reload, and still counts once.
    withStore((store) => store.delete(item.id)).catch(() => {});
  },
};
