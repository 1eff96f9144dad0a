// Open: whatever the player chooses, pastes or scans goes where it belongs.

import { addPhotos } from "./camera.js";
import { html, onTap, root, targetOf } from "./dom.js";
import { sentGames } from "./history.js";
import { outbox } from "./outbox.js";
import { go, here } from "./page.js";
import { phone } from "./phone.js";
import { readCode } from "./qr_codes.js";
import { status } from "./status.js";

const FRAGMENT = /#G\d[A-Z2-7]*/i;
const PICTURE_STARTS = /^(ÿØ|.PNG|GIF8|BM|II\*|MM.\*|RIFF|....ftyp)/s;
// A smaller file is copied, so that the outbox can store it. A backup is read as it is needed.
const MOST_COPIED_BYTES = 2e6;

const input = html("input", { type: "file", id: "open-file", hidden: true });
/** What was opened last, for when the player wants a game of it that was left out. @type {Blob | null} */
let lastOpened = null;
/** The game to insist on in the file that is being chosen. */
let wanted = "";

export function startOpening() {
  root.append(input);
  onTap("[data-open-file]", () => choose(""));
  onTap("[data-open-again]", ({ dataset: { openAgain = "" } }) =>
    lastOpened ? open(lastOpened, openAgain) : choose(openAgain),
  );
  onTap("[data-keep-sent]", () => keepSentGames(sentGames.fragment));
  input.onchange = () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    openFile(file).catch(() => status.tell(`${file.name}: ${status.labels?.unreadable}`, true));
  };
  root.addEventListener("input", (event) => {
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPasted) targetOf(event, "[data-paste]")?.closest("form")?.requestSubmit();
  });
  root.addEventListener("submit", (event) => {
    const form = targetOf(event, "[data-paste]");
    if (!form) return;
    event.preventDefault();
    const text = form.querySelector("input")?.value ?? "";
    if (text.trim().startsWith("{")) open(new Blob([text]));
    else if (!showSentGame(text)) status.tell(form.dataset.paste ?? "", true);
  });
}

/** Shows the games of a link. False if the text holds no such link. @param {string} text */
export function showSentGame(text) {
  const [fragment = ""] = text.replace(/\s/g, "").match(FRAGMENT) ?? [];
  if (!(fragment || text.includes(sentGames.place))) return false;
  sentGames.fragment = fragment;
  go(`?${sentGames.place}`, false);
  return true;
}

/** Keeps the games of a link without showing them first. @param {string} link */
export const keepSentGames = (link) => open(new Blob([link]));

/** @param {string} game */
function choose(game) {
  wanted = game;
  input.click();
}

/** @param {File} file */
async function openFile(file) {
  if (!(await isPicture(file))) return open(file, wanted);
  const code = await codeIn(file);
  if (!(code && showSentGame(code))) addPhotos([file]);
}

/** By its content, since only a picture's pixels may leave the phone. @param {File} file */
async function isPicture(file) {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return PICTURE_STARTS.test(String.fromCharCode(...start));
}

/** @param {File} file */
async function codeIn(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  return picture && readCode(picture).finally(() => picture.close());
}

/** @param {Blob} file @param {string} insist The id of a game in it, as play/moving has it. */
async function open(file, insist = "") {
  const from = here();
  const content = file.size > MOST_COPIED_BYTES ? file : await file.arrayBuffer();
  const name = file instanceof File ? file.name : undefined;
  lastOpened = file;
  status.dismiss();
  outbox.add({ route: "open", key: phone.key, from, content, name, details: { insist } });
}
