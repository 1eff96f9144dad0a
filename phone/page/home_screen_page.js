// In Safari, this page says how to add the app to the home screen. Opened from there, it hands the
// games in its address to the app. The icon opens it every time, and they are handed over once.

import "./site.js";
import { all, onTap } from "../../web/dom.js";
import { memory } from "../../web/phone.js";
import { BASE, GAMES_TO_BRING, IS_SAFARI_TAB } from "./site.js";
import { earlyScreens, loadWords, words } from "./words.js";

const BROUGHT = "brought-games";
const games = location.hash;

if (IS_SAFARI_TAB) await explain();
else {
  if (games && memory.get(BROUGHT) !== games) memory.set(GAMES_TO_BRING, games);
  memory.set(BROUGHT, games);
  location.replace(BASE);
}

async function explain() {
  await loadWords();
  const { html, language } = earlyScreens.home_screen;
  document.documentElement.lang = language;
  all("#screen")[0].outerHTML = html;
  if (!games) for (const part of all("[data-with-games]")) part.remove();
  onTap("[data-back]", (_, event) => {
    event.preventDefault();
    history.back();
  });
  onTap("[data-copy-games]", async (button) => {
    await navigator.clipboard.writeText(location.href);
    button.replaceChildren(words.copied);
  });
}
