// Which copy of the app this is. It is imported first, since the screens' storage is named here.

/** What the build wrote into the page. @param {string} name */
const built = (name) =>
  document.querySelector(`meta[name="cascadia-${name}"]`)?.getAttribute("content") ?? "";

export const BASE = new URL("../../", import.meta.url);
export const VERSION = built("version");
export const LANGUAGES = built("languages").split(" ");
/** One origin may hold many sites, as on GitHub Pages, so all that we store is named by path. */
export const STORAGE_NAME = `cascadia-scorer${encodeURIComponent(BASE.pathname)}`;
/** Only an iPhone's or an iPad's browser has `standalone` and a touch screen. */
export const IS_SAFARI_TAB =
  Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
/** Where home_screen_page.js leaves games for the app, in the phone's memory. */
export const GAMES_TO_BRING = "games-to-bring";

document.documentElement.dataset.storage = STORAGE_NAME;

/** @param {number} milliseconds @returns {Promise<null>} */
export const after = (milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, null));
