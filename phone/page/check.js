// "Check this phone", in Settings. Its report is in English, since it is for whoever mends the app.

import { all, html, whenever } from "../../web/dom.js";
import { core } from "./core.js";
import { button } from "./parts.js";
import { shortcuts } from "./shortcuts.js";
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
    slot.replaceChildren(checkButton(slot), ...slowReaderNote());
  });
}

/** @param {HTMLElement} slot */
function checkButton(slot) {
  return button("secondary", words.check, async () => {
    const bar = html("progress", { "aria-label": words.checking });
    slot.replaceChildren(html("p", { role: "status" }, words.checking, bar));
    const { verdicts, lines } = await check();
    const said = html("p", { role: "status", class: "verdict" }, verdicts.join(" "));
    slot.replaceChildren(said, ...slowReaderNote(), ...(await report(lines)), checkButton(slot));
    said.scrollIntoView({ block: "start" });
  });
}

async function check() {
  try {
    const { right, tiles, seconds, isReloaded } = await core.check();
    const { pythonBytes, networkBytes } = await core.memory();
    const faults = [right < tiles && words.check_misread, !isReloaded && words.check_unsaved];
    return {
      verdicts: faults.some(Boolean) ? faults.filter(Boolean) : [words.check_passed],
      lines: {
        Sample: `${right} of ${tiles} tiles right, in ${seconds.toFixed(1)} s`,
        "Saved and reloaded": isReloaded,
        Memory: `${megabytes(pythonBytes)} for Python, ${megabytes(networkBytes)} for networks`,
      },
    };
  } catch (error) {
    return { verdicts: [words.check_misread], lines: { Error: error } };
  }
}

function slowReaderNote() {
  if (shortcuts.isUsed("fast engine")) return [];
  const tryAgain = () => {
    shortcuts.forgive("fast engine");
    shortcuts.forgive("snapshot");
    location.reload();
  };
  return [html("p", {}, words.slow_reader), button("secondary", words.try_fast, tryAgain)];
}

/** The report, and a button to copy it. @param {Record<string, unknown>} findings */
export async function report(findings) {
  const asked = Promise.all([navigator.storage?.estimate?.(), navigator.storage?.persisted?.()]);
  const [room, isPersistent] = (await Promise.race([asked.catch(() => null), after(2000)])) ?? [];
  const lines = {
    "Cascadia Scorer": VERSION,
    ...findings,
    Engine: core.engineName,
    "The fast engine failed": shortcuts.failures["fast engine"],
    "The snapshot failed": shortcuts.failures.snapshot,
    ...facts,
    Storage: room && `${megabytes(room.usage)} of ${megabytes(room.quota)}`,
    "Persistent storage": isPersistent,
    "On the home screen": matchMedia("(display-mode: standalone)").matches,
    "Cross-origin isolated": crossOriginIsolated,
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
