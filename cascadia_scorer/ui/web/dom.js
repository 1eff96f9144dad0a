// Small helpers for making and finding elements.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

export const root = /** @type {HTMLElement} */ (document.getElementById("cascadia"));

/**
 * What modules tell each other: "page" after a screen is drawn, "outbox" when the outbox changes,
 * "board" after the board is drawn, "aiming" when the live camera opens, "saved" when a host has
 * saved all that it had answered without saving, and "reconnect" when it is worth trying the server again.
 */
const events = new EventTarget();

/** @typedef {"page" | "outbox" | "board" | "aiming" | "saved" | "reconnect"} Happening */

/** @param {Happening} name */
export const announce = (name) => events.dispatchEvent(new Event(name));

/** @param {Happening} name @param {() => void} listener @param {AbortSignal} [signal] */
export const whenever = (name, listener, signal) =>
  events.addEventListener(name, listener, { signal });

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export const all = (selector, within = root) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const targetOf = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/**
 * Handles taps on whatever matches, now or on a later screen.
 * @param {string} selector @param {(target: HTMLElement, event: MouseEvent) => unknown} handle
 */
export function onTap(selector, handle) {
  root.addEventListener("click", (event) => {
    const target = targetOf(event, selector);
    if (target) handle(target, event);
  });
}

export function closeDrawers() {
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
}

/** @param {Element} element @param {boolean} isOn */
export const press = (element, isOn) => element.setAttribute("aria-pressed", String(isOn));

/** Resolves after this long, or sooner if the network comes back. @param {number} milliseconds */
export function pause(milliseconds) {
  const signal = AbortSignal.timeout(milliseconds);
  return new Promise((resolve) => {
    signal.onabort = resolve;
    whenever("reconnect", () => resolve(null), signal);
  });
}

/**
 * @template {Element} Made
 * @param {Made} element @param {Attributes} attributes @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children) if (child) element.append(child);
  return element;
}
