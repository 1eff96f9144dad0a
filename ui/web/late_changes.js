// Changes that reach a game after it was finished. A player says whether it opens again for them.

import { send } from "./courier.js";
import { outbox } from "./outbox.js";
import { status } from "./status.js";

/** They stay stored until then, so a reload asks again. @type {import("./outbox.js").Parcel[]} */
const late = [];

/** @param {import("./outbox.js").Parcel} parcel */
export function askAboutLateChange(parcel) {
  const { too_late: text = "", correct_game: apply = "", discard = "" } = status.labels ?? {};
  outbox.setAside(parcel);
  late.push(parcel);
  status.ask(text, { [apply]: applyThem, [discard]: takeThem });
}

function applyThem() {
  const commands = takeThem();
  const games = commands.flatMap((it) => ("game" in it && it.game ? [it.game] : []));
  for (const game of new Set(games)) send({ type: "reopen", game });
  for (const command of commands) send(command);
}

function takeThem() {
  const parcels = late.splice(0);
  for (const parcel of parcels) outbox.remove(parcel);
  return parcels.flatMap(({ command }) => command ?? []);
}
