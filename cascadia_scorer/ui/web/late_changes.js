// Changes that reach a game after it was finished. A player says whether it opens again for them.

import { whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { status } from "./status.js";

/** They stay stored until then, so a reload asks again. @type {import("./outbox.js").Item[]} */
const late = [];

whenever("page", ask);

/** @param {import("./outbox.js").Item} item */
export function askAboutLateChange(item) {
  outbox.setAside(item);
  late.push(item);
  ask();
}

function ask() {
  const { labels } = status;
  if (!late.length || !labels) return status.line("late changes", null);
  status.ask("late changes", labels.too_late, {
    [labels.correct_game]: applyThem,
    [labels.discard_changes]: () => takeThem().forEach(outbox.remove, outbox),
  });
}

function applyThem() {
  const items = takeThem();
  const games = items.flatMap(({ command: it }) => (it && "game" in it && it.game) || []);
  const { key, from } = items[0];
  for (const game of new Set(games)) {
    outbox.add({ route: "commands", key, from, command: { type: "reopen", game } });
  }
  for (const item of items) outbox.putBack(item);
}

function takeThem() {
  const items = late.splice(0);
  ask();
  return items;
}
