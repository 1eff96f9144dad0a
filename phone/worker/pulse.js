// Tells the page that long work, such as a backup or an upgrade, is getting on and has not hung.

const EVERY_MS = 2000;
let last = 0;

export function pulse() {
  if (performance.now() - last < EVERY_MS) return;
  last = performance.now();
  postMessage("pulse");
}
