// <tile-board>: a landscape over its photo, to look at closely and to tap.

import "./names.js";
import { corrected } from "./corrections.js";
import { all, announce, onTap, press, root, svg, targetOf, whenever } from "./dom.js";
import {
  boxAround,
  inset,
  keyOf,
  middle,
  neighbours,
  outlineIn,
  pointList,
  widthOf,
} from "./geometry.js";
import { fillPictures } from "./pictures.js";
import { status } from "./status.js";
import { drawTile, mark } from "./tiles.js";

/** @typedef {import("./views.js").BoardView} BoardView */
/** @typedef {"straight" | "map" | "zoom" | "adding" | "bare"} Tool */

/** @type {Tool[]} */
const STYLED_TOOLS = ["map", "zoom", "bare"];
const HOLD_MS = 350;
// Room for a new map to grow into without changing its scale.
const SMALLEST_MAP = ["-2,0", "2,0", "0,-1", "0,1"];
const FEWEST_TILES_TO_FRAME = 5;

export class TileBoard extends HTMLElement {
  static observedAttributes = ["data-view"];

  /** @type {Set<Tool>} */
  tools = new Set();
  /** The `data-light` of the button that is on. @type {string | null} */
  light = null;
  picture = svg("image", {});
  layer = svg("g", {});
  spotlight = svg("g", {});
  canvas = svg("svg", {}, this.picture, this.layer, this.spotlight);
  /** Each place's drawing, by all that it shows. @type {Map<string, SVGElement>} */
  places = new Map();
  /** What was last drawn, so that nothing is drawn twice. */
  drawn = "";

  /** @type {BoardView | null} */
  parsed = null;

  get view() {
    this.parsed ??= /** @type {BoardView} */ (JSON.parse(this.dataset.view ?? ""));
    return this.parsed;
  }

  get landscape() {
    return corrected(this.view);
  }

  get viewpoint() {
    const { photo, straight, map } = this.view;
    return this.tools.has("map")
      ? map
      : ((this.tools.has("straight") ? straight : null) ?? photo ?? map);
  }

  attributeChangedCallback() {
    const before = this.parsed;
    this.parsed = null;
    // A photo can be added or removed far down the page, and the result is up here.
    const pictures = (/** @type {BoardView} */ view) => view.looks.map((it) => it.picture).join();
    if (before && pictures(before) !== pictures(this.view)) window.scrollTo(0, 0);
  }

  connectedCallback() {
    this.replaceChildren(this.canvas);
    if (
      this.view.is_editable &&
      !this.view.sighting &&
      this.view.tiles.length < FEWEST_TILES_TO_FRAME
    ) {
      this.tools.add("adding");
    }
  }

  /** @param {Tool} tool @param {boolean} isOn */
  use(tool, isOn = !this.tools.has(tool)) {
    if (isOn) this.tools.add(tool);
    else this.tools.delete(tool);
    this.update();
    if (tool === "zoom") this.scrollTo(this.clientWidth / 2, this.clientHeight / 2);
  }

  update() {
    const lights = all("[data-light]");
    if (!lights.some(({ dataset }) => dataset.light === this.light)) this.light = null;
    for (const button of lights) press(button, button.dataset.light === this.light);
    for (const button of all("[data-tool]")) {
      press(button, this.tools.has(/** @type {Tool} */ (button.dataset.tool)));
    }
    for (const tool of STYLED_TOOLS) this.classList.toggle(tool, this.tools.has(tool));
    const landscape = this.landscape;
    const { tiles, doubts } = landscape;
    const look = [
      this.viewpoint,
      this.tools.has("adding"),
      this.light,
      this.view.lit,
      this.view.is_editable,
    ];
    const drawing = JSON.stringify([[...tiles], [...doubts], look]);
    const isNew = drawing !== this.drawn;
    if (isNew) this.draw(landscape);
    this.drawn = drawing;
    if (isNew) announce("board");
  }

  /** Takes the height that leaves all down to the Nature count above the buttons at the foot. */
  fit() {
    const [last, foot] = [all(".check .in-view").at(-1), all("footer.actions")[0]];
    if (!last || !foot) return;
    const fold = document.documentElement.clientHeight - foot.offsetHeight - scrollY;
    const makeRoomFor = (/** @type {Element} */ row) => {
      const room = this.offsetHeight + fold - row.getBoundingClientRect().bottom;
      this.style.setProperty("--room", `${Math.floor(room)}px`);
    };
    makeRoomFor(last);
    // The next row may wait below the fold, but must not be cut in two by it.
    const [next] = all(".nature.unsure");
    const { top = 0, bottom = 0 } = next?.getBoundingClientRect() ?? {};
    if (next && top < fold && bottom > fold) makeRoomFor(next);
  }

  /** @param {import("./corrections.js").Landscape} landscape */
  draw(landscape) {
    const { tiles, doubts } = landscape;
    const { viewpoint } = this;
    const around = tiles.size ? [...tiles.keys()].flatMap(neighbours) : ["0,0"];
    const free = this.tools.has("adding") ? around : [];
    const keys = [...new Set([...free, ...doubts.keys(), ...tiles.keys()])];
    const spare = !viewpoint.picture && tiles.size < FEWEST_TILES_TO_FRAME ? SMALLEST_MAP : [];
    const framed = [...keys, ...spare, ...(keys.length ? [] : ["0,0"])].map((key) =>
      outlineIn(viewpoint, key),
    );
    const box = boxAround(framed.flat(), widthOf(framed[0]) * 0.15);
    this.canvas.setAttribute("viewBox", box.join(" "));
    this.style.aspectRatio = `${box[2]} / ${box[3]}`;
    showPicture(this.picture, viewpoint);
    const lit = /** @type {[number, number][]} */ (
      this.light ? JSON.parse(this.light) : this.view.lit
    );
    const look = JSON.stringify([viewpoint, this.view.is_editable]);
    const wanted = new Map(
      keys.map((key) => [JSON.stringify([key, tiles.get(key), doubts.get(key), look]), key]),
    );
    // A correction changes one place, so the others are left as they are.
    for (const [drawn, element] of this.places) {
      if (wanted.delete(drawn)) continue;
      element.remove();
      this.places.delete(drawn);
    }
    for (const [drawn, key] of wanted) {
      const element = this.place(key, landscape);
      this.places.set(drawn, element);
      // Tiles lie over the free places, which overlap them in a loose landscape.
      this.layer[tiles.has(key) ? "append" : "prepend"](element);
    }
    const outlines = lit.map((place) => outlineIn(viewpoint, keyOf(place)));
    this.spotlight.replaceChildren(...spotlight(outlines, box));
  }

  /** @param {string} key @param {import("./corrections.js").Landscape} landscape */
  place(key, { tiles, doubts }) {
    const [tile, outline] = [tiles.get(key), outlineIn(this.viewpoint, key)];
    const size = widthOf(outline);
    const { is_editable: isEditable } = this.view;
    const unseen = doubts.get(key)?.unseen ?? [];
    // The reader's guess at what it could not see is not drawn.
    const seen = tile && unseen.includes("piece") ? { ...tile, piece: null } : tile;
    return svg(
      "g",
      {
        class: `place ${tile ? "tile" : "free"}`,
        "data-place": key,
        role: isEditable ? "button" : "img",
        tabindex: isEditable && "0",
        "aria-label": describe(seen),
      },
      seen
        ? drawTile(seen, outline, Boolean(this.viewpoint.picture))
        : mark("plus", "+", middle(outline), size * 0.18),
      unseen.length > 0 &&
        svg("polygon", {
          class: "veil",
          points: pointList(inset(outline, unseen.includes("habitats") ? 1 : 0.6)),
        }),
      svg("polygon", { class: "hit", points: pointList(outline) }),
      doubts.has(key) &&
        mark(
          "doubt",
          "?",
          tile && !unseen.length ? inset(outline, 0.62)[5] : middle(outline),
          size * 0.2,
        ),
    );
  }
}

export const board = () => /** @type {TileBoard | null} */ (root.querySelector("tile-board"));

/** @param {SVGImageElement} image @param {import("./views.js").Viewpoint} viewpoint */
export function showPicture(image, { picture, size }) {
  if (image.dataset.picture !== picture) image.removeAttribute("href");
  if (!picture) return image.removeAttribute("data-picture");
  image.dataset.picture = picture;
  image.setAttribute("width", String(size[0]));
  image.setAttribute("height", String(size[1]));
  if (image.parentElement) fillPictures(image.parentElement);
}

/** @param {import("./views.js").TileView | undefined} tile */
function describe(tile) {
  const { names = {}, add_tile: add = "", tile: label = "" } = status.labels ?? {};
  if (!tile) return add;
  const shown = [tile.piece, ...new Set(tile.edges)].map((kind) => kind && names[kind]);
  return `${label}: ${shown.filter(Boolean).join(", ")}`;
}

/** Dims all but these outlines. @param {import("./geometry.js").Point[][]} outlines @param {number[]} box */
function spotlight(outlines, [left, top, width, height]) {
  if (!outlines.length) return [];
  const reach = Math.max(width, height);
  const everything = `M${left - reach},${top - reach}h${3 * reach}v${3 * reach}h${-3 * reach}z`;
  const holes = outlines.map((outline) => `M${pointList(inset(outline, 0.97))}z`).join("");
  return [
    svg("path", { class: "shade", d: everything + holes }),
    svg("path", { class: "lit", d: holes }),
  ];
}

/** Holding the board, or the Photo button, shows the bare photo. A tap on the button keeps it. */
function watchForHolds() {
  let timer = 0;
  let isHeld = false;
  const release = () => {
    clearTimeout(timer);
    if (isHeld) board()?.use("bare", false);
  };
  root.addEventListener("pointerdown", (event) => {
    isHeld = false;
    if (!targetOf(event, 'tile-board, [data-tool="bare"]') || !board()?.viewpoint.picture) return;
    timer = setTimeout(() => {
      isHeld = true;
      board()?.use("bare", true);
    }, HOLD_MS);
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  root.addEventListener("contextmenu", (event) => isHeld && event.preventDefault());
  root.addEventListener(
    "click",
    (event) => isHeld && event.detail > 0 && event.stopPropagation(),
    true,
  );
}

customElements.define("tile-board", TileBoard);
watchForHolds();
whenever("page", () => {
  board()?.update();
  board()?.fit();
});
screen.orientation?.addEventListener("change", () => requestAnimationFrame(() => board()?.fit()));
// After the courier has sent the tap, so that the server works while the phone draws.
whenever("outbox", () => queueMicrotask(() => board()?.update()));
onTap("[data-tool]", (button) => {
  board()?.use(/** @type {Tool} */ (button.dataset.tool));
  if (!button.closest("dialog")) return;
  button.closest("dialog")?.close();
  scrollTo(0, 0);
});
onTap("[data-light]", (button) => {
  const [shown, { dataset }] = [board(), button];
  if (!shown) return;
  shown.light = shown.light === dataset.light ? null : (dataset.light ?? null);
  shown.update();
  button.closest("dialog")?.close();
  shown.scrollIntoView({ block: "nearest" });
});
