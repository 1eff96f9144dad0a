// Elements that several of the phone app's notices use.

import { html, root } from "../../web/dom.js";

/** @param {string} style @param {string} label @param {() => void} onClick */
export function button(style, label, onClick) {
  const made = html("button", { type: "button", class: style }, label);
  made.onclick = onClick;
  return made;
}

/** Hides the screens until the page is loaded again. @param {HTMLElement[]} parts */
export function cover(...parts) {
  const notice = html("dialog", { class: "phone-notice" }, ...parts);
  notice.onclose = () => notice.showModal();
  root.append(notice);
  notice.showModal();
}
