// What a tap does, as ui/parts/controls.py marks it on each button.

import { all, closeDrawers, html, onTap, press, root, targetOf } from "./dom.js";
import { canGoBack } from "./history.js";
import { outbox } from "./outbox.js";
import { go, refresh } from "./page.js";
import { chooseLanguage } from "./phone.js";
import { send } from "./sender.js";

const DOUBLE_TAP_MS = 400;

export function startTaps() {
  onTap('a[href^="?"]', followLink);
  onTap("button[data-command]", sendCommand);
  onTap("[data-open]", ({ dataset }) => drawer(dataset.open ?? "")?.showModal());
  onTap("[data-close]", (button) => button.closest("dialog")?.close());
  onTap("dialog", (dialog, event) => {
    if (event.target === dialog) /** @type {HTMLDialogElement} */ (dialog).close();
  });
  onTap("[data-choice] button", (chosen) => {
    for (const other of all("button", chosen.closest("[data-choice]") ?? chosen)) {
      press(other, other === chosen);
    }
  });
  onTap("[data-language]", ({ dataset }) => {
    chooseLanguage(dataset.language ?? "");
    refresh();
  });
  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && "go" in target.dataset) go(target.value, true);
  });
  document.addEventListener("click", shieldFromSecondTap);
}

/** @param {string} id */
function drawer(id) {
  return /** @type {HTMLDialogElement | null} */ (document.getElementById(id));
}

/** @param {HTMLElement} link @param {MouseEvent} event */
function followLink(link, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // A number that could not be sent would be lost with the screen.
  const refused = root.querySelector("input[type=number][data-edited]:invalid");
  if (refused instanceof HTMLInputElement) refused.reportValidity();
  else if ("back" in link.dataset && canGoBack()) history.back();
  else go(link.getAttribute("href") ?? "", "replace" in link.dataset);
}

/** @param {HTMLElement} button */
function sendCommand(button) {
  const { command: text = "", then: view } = button.dataset;
  const last = outbox.items.findLast(({ command }) => command);
  const isOnItsWay = JSON.stringify(last?.command) === JSON.stringify(JSON.parse(text));
  if (isOnItsWay && !("repeat" in button.dataset)) return;
  send(JSON.parse(text), { view, isSlow: "slow" in button.dataset });
  if (!button.matches("[role=switch], [data-repeat]")) closeDrawers();
}

/**
 * Whatever appears under the finger, the second tap of a double tap lands on this instead.
 * @param {MouseEvent} event
 */
function shieldFromSecondTap(event) {
  const isKeyboard = event.detail === 0;
  if (isKeyboard || targetOf(event, "[data-repeat], input, label, .shield")) return;
  const shield = html("div", { class: "shield" });
  shield.style.translate = `${event.clientX}px ${event.clientY}px`;
  (all("dialog:modal").at(-1) ?? root).append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
