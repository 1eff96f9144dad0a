// Typed names and numbers. Each fills one field of the command that its element carries.

import { all, closeDrawers, onTap, root, targetOf, whenever } from "./dom.js";
import { outbox } from "./outbox.js";
import { send } from "./sender.js";

export function startFields() {
  root.addEventListener("input", (event) => fieldOf(event)?.setAttribute("data-edited", "typing"));
  root.addEventListener("change", (event) => {
    const field = fieldOf(event);
    // In a drawer, leaving the field may mean Cancel.
    if (field && !field.closest("dialog")) commit(field);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const [field] = all("input, textarea", /** @type {Element} */ (event.target));
    commit(/** @type {HTMLInputElement} */ (field));
    field.blur(); // The keyboard would hide the next question.
    closeDrawers();
  });
  root.addEventListener("keydown", (event) => {
    const field = fieldOf(event);
    if (event.key !== "Enter" || field?.type !== "number") return;
    const fields = all("input[type=number]");
    const next = fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else field.blur();
  });
  root.addEventListener("focusin", (event) => {
    if (fieldOf(event)?.type === "number") fieldOf(event)?.select();
  });
  onTap("[data-step]", (button) => {
    const field = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
    field.stepUp(Number(button.dataset.step));
    field.dataset.edited = "typing";
    commit(field);
  });
  whenever("outbox", releaseFields);
}

/** @param {Event} event */
function fieldOf(event) {
  return /** @type {HTMLInputElement | null} */ (targetOf(event, "[data-field]"));
}

/** @param {HTMLInputElement} field */
function commit(field) {
  const isNumber = field.type === "number";
  const value = isNumber ? (field.value === "" ? null : field.valueAsNumber) : field.value.trim();
  const isLeftEmpty = value === "" && !("mayBeEmpty" in field.dataset);
  // Enter and leaving the field both ask for it to be sent.
  if (field.dataset.edited !== "typing" || isLeftEmpty || !field.reportValidity()) return;
  const { command: text = "", then: view } = /** @type {HTMLElement} */ (
    field.closest("[data-command]")
  ).dataset;
  const command = JSON.parse(text);
  const path = (field.dataset.field ?? "").split(".");
  const last = path.pop() ?? "";
  path.reduce((part, name) => part[name], command)[last] = value;
  field.setAttribute("data-edited", "sent");
  send(command, { view });
}

/** Until its change is answered, a field shows what was typed and not what the server has. */
function releaseFields() {
  if (outbox.hasCommands) return;
  for (const field of all('[data-edited="sent"]')) field.removeAttribute("data-edited");
}
