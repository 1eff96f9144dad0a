// The app's words and screens, made by the build, for the time before Python can speak.

import { phone } from "../../web/phone.js";
import { BASE, LANGUAGES } from "./site.js";

/** By the keys of `words` in host/screens.py. @type {Record<string, string>} */
export let words = {};
/** @type {Record<string, import("../../web/views.js").Page>} */
export let earlyScreens = {};

/** By default, in the first of the phone's languages that we have. */
export async function loadWords(code = bestLanguage()) {
  if (code === earlyScreens.waiting?.language) return;
  const response = await fetch(new URL(`phone/words/${code}.json`, BASE));
  ({ words, screens: earlyScreens } = await response.json());
}

function bestLanguage() {
  const wanted = phone.language ? [phone.language] : navigator.languages;
  const codes = wanted.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => LANGUAGES.includes(code)) ?? "en";
}
