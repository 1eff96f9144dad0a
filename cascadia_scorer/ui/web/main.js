// Starts the app in the page that ui/browser/document.py writes.

import "./board.js";
import "./last_answer.js";
import "./reveal.js";
import "./tap_picker.js";
import { startCamera } from "./camera.js";
import { root } from "./dom.js";
import { startFields } from "./fields.js";
import { useHost } from "./host.js";
import { startOpening } from "./opening.js";
import { startPage } from "./page.js";
import { startSender } from "./sender.js";
import { startSharing } from "./sharing.js";
import { startStatus } from "./status.js";
import { startTaps } from "./taps.js";
import { startTilePanel } from "./tile_panel.js";
import { startViewfinder } from "./viewfinder/main.js";

/** Resolves once the first screen shows. @param {import("./host.js").Host} host */
export async function start(host) {
  if ("tooOld" in root.dataset) return new Promise(() => {});
  useHost(host);
  startStatus();
  startTaps();
  startFields();
  startTilePanel();
  startSharing();
  startCamera();
  startViewfinder();
  startOpening();
  startSender();
  await startPage();
}
