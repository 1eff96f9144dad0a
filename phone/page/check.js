// "Check this phone", in Settings. Its report is in English, since it is for whoever mends the app.

import { all, html, whenever } from "../../web/dom.js";
import { checkCamera } from "./camera_check.js";
import { core } from "./core.js";
import { button } from "./parts.js";
import { after, VERSION } from "./site.js";
import { loadWords, words } from "./words.js";

/** Lines for the report that only the start can know. @type {Record<string, unknown>} */
export const facts = {};

export function startCheck() {
  whenever("page", async () => {
    await loadWords(document.documentElement.lang);
    const [slot] = all("#phone-check");
    if (!slot || slot.lang === document.documentElement.lang) return;
    slot.lang = document.documentElement.lang;
    slot.replaceChildren(checkButton(slot));
  });
}

/** @param {HTMLElement} slot */
function checkButton(slot) {
  return button("secondary", words.check, async () => {
    const bar = html("progress", { "aria-label": words.checking });
    slot.replaceChildren(html("p", { role: "status" }, words.checking, bar));
    const camera = await checkCamera(slot);
    const app = await checkApp();
    const faults = [...app.faults, !camera.works && words.check_no_camera].filter(Boolean);
    const verdicts = faults.length ? faults : [words.check_passed];
    const lines = { ...app.lines, ...camera.lines };
    const said = html("p", { role: "status", class: "verdict" }, verdicts.join(" "));
    slot.replaceChildren(said, ...(await report(lines)), checkButton(slot));
    said.scrollIntoView({ block: "start" });
  });
}

async function checkApp() {
  try {
    const { right, tiles, readSeconds, saveSeconds, isReloaded, pythonBytes } = await core.check();
    return {
      faults: [right < tiles && words.check_misread, !isReloaded && words.check_unsaved],
      lines: {
        Sample: `${right} of ${tiles} tiles right`,
        "Reading it": `${readSeconds.toFixed(2)} s`,
        "Saving and drawing it": `${saveSeconds.toFixed(2)} s`,
        "Saved and reloaded": isReloaded,
        "Memory for Python": megabytes(pythonBytes),
      },
    };
  } catch (error) {
    return { faults: [words.check_misread], lines: { Error: error } };
  }
}

/** The report, and a button to copy it. @param {Record<string, unknown>} findings */
export async function report(findings) {
  const asked = Promise.all([navigator.storage?.estimate?.(), navigator.storage?.persisted?.()]);
  const [room, isPersistent] = (await Promise.race([asked.catch(() => null), after(2000)])) ?? [];
  const lines = {
    "Cascadia Scorer": VERSION,
    ...findings,
    "Workers that died": core.deaths.join("; "),
    ...facts,
    Storage: room && `${megabytes(room.usage)} of ${megabytes(room.quota)}`,
    "Persistent storage": isPersistent,
    "On the home screen": matchMedia("(display-mode: standalone)").matches,
    Cores: navigator.hardwareConcurrency,
    Browser: navigator.userAgent,
  };
  const text = Object.entries(lines)
    .filter(([, value]) => value != null && value !== "")
    .map(([name, value]) => `${name}: ${value === true ? "yes" : value || "no"}`)
    .join("\n");
  const field = html(
    "textarea",
    { readonly: true, rows: 9, lang: "en", "aria-label": words.report },
    text,
  );
  const copy = button("secondary", words.copy, async () => {
    field.select(); // Where there is no clipboard, it is ready to be copied by hand.
    await navigator.clipboard?.writeText(text).then(
      () => copy.replaceChildren(words.copied),
      () => {},
    );
  });
  return [field, copy];
}

/** @param {number} bytes */
function megabytes(bytes = 0) {
  return `${Math.round(bytes / 1e6)} MB`;
}
