// The time before Python runs: which screens the player sees, and where their photos go.

import { whenever } from "../../web/dom.js";
import { outbox } from "../../web/outbox.js";
import { memory } from "../../web/phone.js";
import { earlyScreens } from "./words.js";

const OPENED = Date.now();
const BATCH = "early-batch";

/** Whether this phone has never scored or typed anything. The outbox notes "removed". */
export const isNewcomer = () => !(memory.get("has-games") || memory.get("removed"));
export const noteGames = () => memory.set("has-games", "yes");

/** One of those that the build drew. @param {string} route */
export function screenBeforePython(route) {
  const place = route.split("?")[1];
  if (!place && !isNewcomer()) return earlyScreens.returning;
  return earlyScreens[`?${place}`] ?? earlyScreens.waiting;
}

/**
 * The first photo has not made its game yet, so the next ones cannot name it. They join it as
 * photos do that were chosen together.
 * @param {Promise<void>} running
 */
export function gatherEarlyPhotos(running) {
  const over = new AbortController();
  let isRunning = false;
  const gather = () => {
    const photos = outbox.items.filter(
      (item) => item.route === "photos" && !item.details?.to_game && !isLeftOver(item),
    );
    for (const item of photos) {
      const batch = memory.get(BATCH) ?? item.details?.batch ?? item.id;
      memory.set(BATCH, batch);
      if (item.details?.batch === batch) continue;
      item.details = { ...item.details, batch };
      outbox.store(item);
    }
    if (!isRunning || photos.length) return;
    over.abort();
    memory.set(BATCH, null);
  };
  whenever("outbox", gather, over.signal);
  running.then(() => {
    isRunning = true;
    gather();
  });
}

/** Whether an earlier page put it in the outbox. Its id begins with the time. @param {{ id: string }} item */
export const isLeftOver = ({ id }) => Number.parseInt(id, 10) < OPENED;
