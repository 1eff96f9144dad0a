// Undo beside a board. It names the last step, which may still be in the outbox, and takes no other.

import { board } from "./board.js";
import { queuedSteps } from "./corrections.js";
import { all, onTap, whenever } from "./dom.js";
import { keyOf } from "./geometry.js";
import { send } from "./sender.js";

export function startUndo() {
  onTap("[data-undo]", undo);
  whenever("page", showUndo);
  whenever("outbox", showUndo);
}

export function showUndo() {
  const shown = board();
  if (!shown?.view.is_editable) return;
  for (const button of all("[data-undo]")) {
    const step = stepFor(button);
    const waiting = queuedSteps(shown.view).isUndoing ? button.dataset.undoing : "";
    all("small", button)[0].textContent = step?.name ?? waiting ?? "";
    button.toggleAttribute("disabled", !step);
  }
  for (const field of all('.nature input:not([data-edited="typing"])')) {
    /** @type {HTMLInputElement} */ (field).value = String(shown.landscape.nature);
  }
}

/** In the tile panel, only a step of the tile that is in view. @param {HTMLElement} button */
function stepFor(button) {
  const step = lastStep(button.dataset);
  const inView = button
    .closest("dialog")
    ?.querySelector("[data-shows]")
    ?.getAttribute("data-shows");
  return !inView || (step?.place && keyOf(step.place) === inView) ? step : null;
}

/** @param {DOMStringMap} names */
function lastStep({ tileStep, natureStep, otherStep }) {
  const view = board()?.view;
  if (!view) return null;
  const { queued, isUndoing } = queuedSteps(view);
  const last = queued.at(-1);
  if (!last) return isUndoing ? null : view.last_step;
  const place = "place" in last.command ? last.command.place : null;
  const name = place ? tileStep : last.command.type === "set_nature" ? natureStep : otherStep;
  return { id: last.id, name, place, is_anothers: false };
}

/** @param {HTMLElement} button */
function undo(button) {
  const [view, step] = [board()?.view, stepFor(button)];
  if (!view || !step) return;
  if (step.is_anothers) /** @type {HTMLDialogElement} */ (all("#undo")[0]).showModal();
  else send({ type: "undo", game: view.game, holding: view.holding, step: step.id });
}
