// Tells a browser that it is too old. It is no module and uses little, so that any can run it.

(() => {
  const root = document.getElementById("cascadia");
  if (!root) return;
  const needs = (root.getAttribute("data-needs") || "").split(" ");
  const isRecent =
    needs.every((name) => !name || name in window) &&
    window.AbortSignal &&
    "timeout" in AbortSignal &&
    CSS.supports("selector(:has(*))") &&
    CSS.supports("color: color-mix(in srgb, red, blue)");
  if (isRecent) return;
  root.setAttribute("data-too-old", "");
  const notice =
    root.querySelector(`.too-old[lang="${navigator.language.slice(0, 2)}"]`) ||
    root.querySelector(".too-old");
  if (notice) notice.removeAttribute("hidden");
})();
