// Leads from a Safari tab, which loses its games after a week, to the home screen, which keeps them.
//
// The two share no storage. So the player adds a page whose address holds the games, and whose
// manifest names no other to start from. home_screen_page.js is that page.

import { all, html, whenever } from "../../web/dom.js";
import { placeInLink, sentGames } from "../../web/history.js";
import { call } from "../../web/host.js";
import { keepSentGames } from "../../web/opening.js";
import { go } from "../../web/page.js";
import { memory } from "../../web/phone.js";
import { status } from "../../web/status.js";
import { isNewcomer } from "./early.js";
import { button } from "./parts.js";
import { BASE, GAMES_TO_BRING, IS_SAFARI_TAB } from "./site.js";
import { words } from "./words.js";

export function startHomeScreen() {
  const fragment = memory.get(GAMES_TO_BRING);
  if (fragment) keepSentGames(fragment).then(() => memory.set(GAMES_TO_BRING, null));
  if (IS_SAFARI_TAB) whenever("page", offerOnResult);
}

/** For the first screen. */
export function homeScreenNote() {
  if (!IS_SAFARI_TAB) return null;
  const onward = html("div", { class: "note-actions" }, onwardButton());
  return html("div", { class: "note" }, html("p", {}, words.erased_in_a_week), onward);
}

function offerOnResult() {
  const isOwnResult = all(".ranking").length > 0 && !sentGames.areAt(placeInLink());
  const text = html("span", {}, words.erased_in_a_week);
  const offer = html("div", { class: "question" }, text, onwardButton());
  status.line("home screen", isOwnResult ? offer : null);
}

const onwardButton = () => button("chip", words.keep_games, leaveWithGames);

async function leaveWithGames() {
  const response = isNewcomer() ? null : await call("link");
  if (response && !response.ok) {
    await go("?view=backup", false);
    return status.tellTrouble(await response.json());
  }
  const [, fragment = ""] = (await response?.text())?.split("#") ?? [];
  location.assign(new URL(`home_screen.html#${fragment}`, BASE));
}
