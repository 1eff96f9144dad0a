// The Streamlit component. It puts our page into the document, and hides all else that is there.

const HOST_STYLES = `
  body > :not(#cascadia) { display: none !important; }
  html, html body { height: auto !important; overflow: visible !important; }
  html, html body { background: var(--paper) !important; }`;

/** Streamlit calls this again whenever it reconnects. @param {{ data: { page: string } }} given */
export default async function mount({ data }) {
  if (document.getElementById("cascadia")) return;
  const page = new DOMParser().parseFromString(data.page, "text/html");
  const root = /** @type {HTMLElement} */ (page.getElementById("cascadia"));
  const sheets = [...page.querySelectorAll('link[rel="stylesheet"]')];
  const scripts = [...page.scripts].map((script) => script.getAttribute("src") ?? "");
  const loaded = sheets.map(
    (sheet) =>
      new Promise((resolve) => {
        sheet.addEventListener("load", resolve);
        sheet.addEventListener("error", resolve);
      }),
  );
  const style = Object.assign(document.createElement("style"), { textContent: HOST_STYLES });
  document.head.append(...page.head.querySelectorAll("link, style, meta[name]"), style);
  document.body.append(root);
  // A dialog of the host's, though hidden, would switch off whatever lies beside it.
  const blocking = ["inert", "aria-hidden"];
  new MutationObserver(() => {
    for (const name of blocking) root.removeAttribute(name);
  }).observe(root, { attributeFilter: blocking });
  await Promise.all(loaded);
  for (const script of scripts) await import(new URL(script, document.baseURI).href);
}
