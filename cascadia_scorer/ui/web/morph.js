// Updates the screen in place, and keeps what the player is in the middle of.

import { all } from "./dom.js";
import { outbox } from "./outbox.js";
import { Idiomorph } from "./vendor/idiomorph.js";

/** @param {Element} old @param {Element} fresh */
export function morph(old, fresh) {
  const focused = document.activeElement;
  const typed = focused instanceof HTMLInputElement && focused.dataset.edited === "typing";
  Idiomorph.morph(old, fresh, {
    ignoreActiveValue: false,
    callbacks: {
      beforeNodeMorphed(node, next) {
        if (!(node instanceof Element && next instanceof Element)) return true;
        if (node.isEqualNode(next)) return false;
        if (node.matches("tile-board")) {
          node.setAttribute("data-view", next.getAttribute("data-view") ?? "");
        }
        const edited = outbox.hasCommands ? "[data-edited]" : '[data-edited="typing"]';
        return !node.matches(`tile-board, .own, ${edited}`) || node.id !== next.id;
      },
      beforeNodeRemoved: (node) => !(node instanceof Element && node.matches(".shield")),
      beforeAttributeUpdated: (name, element) =>
        name !== "open" &&
        !(name === "class" && element.matches("dialog")) &&
        !(name === "href" && element.matches("[data-picture]")),
    },
  });
  // A dialog that was moved is still marked open, but is no longer on top.
  for (const dialog of all("dialog[open]:not(:modal)")) {
    dialog.removeAttribute("open");
    /** @type {HTMLDialogElement} */ (dialog).showModal();
  }
  // A field that was moved has lost the focus, and getting it back selects what is typed so far.
  const field = focused?.id ? document.getElementById(focused.id) : null;
  if (!(field instanceof HTMLInputElement) || field === document.activeElement) return;
  field.focus({ preventScroll: true });
  if (typed) {
    const { value } = focused;
    field.value = "";
    field.value = value;
  }
}
