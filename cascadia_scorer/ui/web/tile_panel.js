// Fills in the panel that corrects one tile (ui/parts/tile_panel.py), and sends what is tapped.

import { board, showPicture } from "./board.js";
import { all, onTap, press, root, svg, targetOf, whenever } from "./dom.js";
import { boxAround, keyOf, laidOn, outlineIn, placeOf, pointList, widthOf } from "./geometry.js";
import { here } from "./page.js";
import { send } from "./sender.js";
import { status } from "./status.js";
import { everyEdge } from "./tile_edits.js";
import { band, drawTile, HABITATS, partsOf } from "./tiles.js";
import { showUndo, startUndo } from "./undo.js";

/** @typedef {import("./views.js").TileView} Tile */
/** @typedef {import("./tiles.js").Part} Part */
/** @typedef {import("./geometry.js").Point} Point */

/** The place being corrected. */
let key = "";
/**
 * What the screen showed when the panel was opened; null while it is closed.
 * @type {{ holding: string, sighting: string | null, screen: string, reasons: DOMStringMap } | null}
 */
let opened = null;
/** The stretch of edges that each row of habitats paints. @type {Part[]} */
let parts = [];
let isSteppingThroughDoubts = false;

const panel = () => /** @type {HTMLDialogElement | null} */ (root.querySelector("#tile-panel"));
const currentTile = () => board()?.landscape.tiles.get(key);

export function startTilePanel() {
  startUndo();
  onTap("[data-place]", ({ dataset }) => open(dataset.place ?? "", false));
  root.addEventListener("keydown", (event) => {
    const place = targetOf(event, "[data-place]")?.dataset.place;
    if (!place || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    open(place, false);
  });
  onTap("[data-tile]", ({ dataset }) => ACTIONS[dataset.tile ?? ""](dataset.value ?? ""));
  whenever("board", () => panel()?.open && board()?.view.sighting === opened?.sighting && draw());
  whenever("page", closeIfOvertaken);
  root.addEventListener("close", forgetClosedPanel, true);
}

/** The event comes late, and by then the panel may be open again. @param {Event} event */
function forgetClosedPanel({ target }) {
  if (target === panel() && !panel()?.open) opened = null;
}

/** When another phone's change takes the tile away, the player is told why. */
function closeIfOvertaken() {
  if (!opened) return;
  const [view, { holding, sighting, screen, reasons }] = [board()?.view, opened];
  if (view?.is_editable && view.holding === holding && view.sighting === sighting) return;
  opened = null;
  panel()?.close();
  if (here() !== screen) return;
  const { newPlayer = "", newPhoto = "", finished = "" } = reasons;
  status.tell(view?.holding !== holding ? newPlayer : view.is_editable ? newPhoto : finished, true);
}

/** @type {Record<string, (value: string) => void>} */
const ACTIONS = {
  doubts: () => openNextDoubt(),
  piece(value) {
    send({ type: "set_piece", ...target(), piece: /** @type {Tile["piece"]} */ (value || null) });
  },
  habitat(value) {
    const [row, habitat] = /** @type {[string, Tile["edges"][0]]} */ (value.split(" "));
    const edges = /** @type {[number]} */ (edgesOf(parts[Number(row)]));
    send({ type: "paint_edges", ...target(), edges, habitat });
  },
  turn(value) {
    const steps = /** @type {-1 | 1} */ (Number(value));
    parts = parts.map(({ first, length }) => ({ first: (first + steps + 6) % 6, length }));
    send({ type: "turn_tile", ...target(), steps });
    draw(); // A plain tile looks the same, but its rows have turned.
  },
  split(value) {
    const habitats = [
      ...new Set([...parts.map(({ first }) => currentTile()?.edges[first]), ...HABITATS]),
    ];
    parts = split(value.split("+").map(Number), parts[0].first);
    const edges = everyEdge(
      (edge) => habitats[parts.findIndex((part) => edgesOf(part).includes(edge))] ?? "",
    );
    const old = currentTile();
    const keystone = old && new Set(old.edges).size === parts.length ? old.keystone : null;
    send({ type: "set_face", ...target(), edges, keystone });
  },
  keystone() {
    const tile = currentTile();
    if (tile) send({ type: "set_keystone", ...target(), is_on: !isKeystone(tile) });
  },
  instead() {
    const instead = board()?.landscape.doubts.get(key)?.instead;
    const answer = { ...target(), is_answer: true };
    send(
      instead ? { type: "put_tile", ...answer, ...instead } : { type: "remove_tile", ...answer },
    );
    moveOn();
  },
  remove() {
    send({ type: "remove_tile", ...target() });
    moveOn();
  },
  done() {
    if (board()?.landscape.doubts.has(key)) send({ type: "confirm_tile", ...target() });
    moveOn();
  },
};

/** @param {string} place @param {boolean} isStepping */
function open(place, isStepping) {
  const shown = board();
  if (!shown?.view.is_editable) return;
  const { holding, sighting } = shown.view;
  opened = { holding, sighting, screen: here(), reasons: { ...panel()?.dataset } };
  [key, parts] = [place, []];
  isSteppingThroughDoubts = isStepping;
  draw();
  if (!panel()?.open) panel()?.showModal();
}

function openNextDoubt() {
  const [next] = board()?.landscape.doubts.keys() ?? [];
  if (next) open(next, true);
  else panel()?.close();
}

function moveOn() {
  if (isSteppingThroughDoubts) openNextDoubt();
  else panel()?.close();
}

function target() {
  const { holding = "", sighting = null } = opened ?? {};
  return { game: board()?.view.game ?? "", holding, sighting, place: placeOf(key) };
}

/** @param {Part} part */
function edgesOf({ first, length }) {
  return Array.from({ length }, (_, step) => (first + step) % 6);
}

/** @param {number[]} lengths @param {number} start @returns {Part[]} */
function split(lengths, start) {
  return lengths.map((length, index) => {
    const before = lengths.slice(0, index).reduce((sum, each) => sum + each, 0);
    return { first: (start + before) % 6, length };
  });
}

/** @param {Tile} tile */
function isKeystone(tile) {
  return tile.keystone ?? new Set(tile.edges).size === 1;
}

/** The rows keep their parts while they fit, so that a plain tile can be split again as it was. @param {Tile | undefined} tile */
function fitParts(tile) {
  if (!tile) return split([6], 0);
  const fits = parts.every(
    (part) => new Set(edgesOf(part).map((edge) => tile.edges[edge])).size === 1,
  );
  if (parts.length > 1 && fits) return parts;
  const found = partsOf(tile.edges).sort((one, other) => other.length - one.length);
  return found.length > 1 ? found : split([3, 3], 0);
}

function draw() {
  const [shown, dialog] = [board(), panel()];
  if (!shown || !dialog) return;
  const { tiles, doubts } = shown.landscape;
  const [tile, doubt] = [tiles.get(key), doubts.get(key)];
  const outline = outlineIn(shown.view.map, key); // As it lies in the photo, without the slant.
  parts = fitParts(tile);
  dialog.classList.toggle("has-tile", Boolean(tile));
  dialog.classList.toggle("has-doubt", Boolean(doubt));
  dialog.classList.toggle("has-instead", Boolean(doubt?.answer));
  all("#doubt-answer")[0].textContent = doubt?.answer ?? "";
  all("#close-up")[0].dataset.shows = key;
  all("#doubt-note")[0].textContent = doubt?.note ?? "";
  all("#instead")[0].replaceChildren(
    doubt?.instead ? framed(outline, drawTile(doubt.instead, outline, false)) : "",
  );
  drawCloseUp(shown.view, outline, tile);
  drawChoices(dialog, outline, tile);
  showUndo();
}

/** @param {Point[]} outline */
function ring(outline) {
  return svg("polygon", { class: "ring", points: pointList(outline) });
}

/** @param {import("./views.js").BoardView} view @param {Point[]} flat @param {Tile | undefined} tile */
function drawCloseUp(view, flat, tile) {
  const [holder] = all("#close-up");
  const [, , indexes = [0]] = view.close_ups.find(([q, r]) => keyOf([q, r]) === key) ?? [];
  const looks = indexes.flatMap((index) => view.looks[index] ?? []);
  const seen = JSON.stringify([key, flat, looks.map((look) => look.picture)]);
  if (holder.dataset.seen !== seen) {
    const viewBox = boxAround(flat, widthOf(flat) * 0.3).join(" ");
    holder.replaceChildren(svg("svg", {}));
    holder.dataset.seen = seen;
    for (const look of looks) {
      // Each photo is turned to lie as the drawing beside it does.
      const image = svg("image", { transform: laidOn(outlineIn(look, key), flat) });
      const photo = { class: "photo", viewBox, "aria-hidden": "true" };
      holder.lastChild?.before(svg("svg", photo, image, ring(flat)));
      showPicture(image, look);
    }
  }
  holder.lastChild?.replaceWith(framed(flat, tile ? drawTile(tile, flat, false) : ring(flat)));
}

/** @param {HTMLElement} dialog @param {Point[]} outline @param {Tile | undefined} tile */
function drawChoices(dialog, outline, tile) {
  for (const [index, row] of all("[data-part]", dialog).entries()) {
    const part = parts[index];
    row.hidden = !part;
    if (!part) continue;
    const whole = band(outline, { first: 0, length: 6 }, 1, 0, "var(--line)");
    row.firstElementChild?.replaceChildren(
      framed(outline, whole, band(outline, part, 1, 0, "var(--ink)")),
    );
    for (const button of all("button", row)) {
      press(button, button.dataset.value === `${index} ${tile?.edges[part.first]}`);
    }
  }
  const lengths = tile ? partsOf(tile.edges).map(({ length }) => length) : [];
  /** @type {Record<string, string | null>} */
  const chosen = {
    piece: tile?.piece ?? "",
    split: lengths.sort().reverse().join("+"),
    keystone: tile && isKeystone(tile) ? "" : null,
  };
  for (const [action, value] of Object.entries(chosen)) {
    for (const button of all(`[data-tile="${action}"]`, dialog))
      press(button, button.dataset.value === value);
  }
}

/** @param {Point[]} outline @param {SVGElement[]} shapes */
function framed(outline, ...shapes) {
  return svg("svg", { viewBox: boxAround(outline, 2).join(" "), "aria-hidden": "true" }, ...shapes);
}
