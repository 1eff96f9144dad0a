// Takes over the page from Streamlit and starts the app.

import "./board.js";
import "./reveal.js";
import "./tap_picker.js";
import { startCamera } from "./camera.js";
import { startCourier } from "./courier.js";
import { html, root } from "./dom.js";
import { startFields } from "./fields.js";
import { startGroups } from "./groups.js";
import { startPage } from "./page.js";
import { startSharing } from "./sharing.js";
import { startStatus } from "./status.js";
import { startTaps } from "./taps.js";
import { startTilePanel } from "./tile_panel.js";

const STYLES = [
  ...["base", "controls", "frame", "board", "pad", "start", "photo", "players", "cards"],
  ...["result", "history", "wide", "regulars", "groups"],
];

let isStarted = false;

/** Streamlit calls this again whenever it reconnects. @param {string} symbols */
export async function start(symbols) {
  if (isStarted) return;
  isStarted = true;
  await Promise.all(STYLES.map(loadStyle));
  const definitions = html("div", { class: "definitions", "aria-hidden": "true" });
  definitions.innerHTML = symbols;
  root.prepend(definitions);
  document.body.append(root);
  startStatus();
  startTaps();
  startFields();
  startTilePanel();
  startSharing();
  startGroups();
  await startPage();
  startCamera();
  await startCourier();
}

/** @param {string} name */
function loadStyle(name) {
  const link = html("link", { rel: "stylesheet", href: `web/styles/${name}.css` });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}
