// <tap-picker>: a photo on which a player marks three tiles. Nothing is sent until they say so.

import { all, onTap, press, root, svg, whenever } from "./dom.js";
import { fillPictures } from "./pictures.js";
import { mark } from "./tiles.js";

const TAPS_NEEDED = 3;
const MARK_PIXELS = 11;

class TapPicker extends HTMLElement {
  /** @type {import("./geometry.js").Point[]} */
  taps = [];
  marks = svg("g", {});
  canvas = svg("svg", {});

  connectedCallback() {
    const { photoRoute, width, height } = this.dataset;
    this.canvas.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.canvas.replaceChildren(
      svg("image", { "data-picture": photoRoute, width, height }),
      this.marks,
    );
    this.style.aspectRatio = `${width} / ${height}`;
    this.replaceChildren(this.canvas);
    fillPictures(this);
    this.onclick = (event) => this.toggleMark(event);
  }

  /** In the photo's pixels, so that a mark keeps its size on the screen. */
  get markRadius() {
    return MARK_PIXELS / (this.canvas.getScreenCTM()?.a ?? 1);
  }

  /** @param {MouseEvent} event */
  toggleMark({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.canvas.getScreenCTM()?.inverse(),
    );
    const isOnPhoto =
      x >= 0 && y >= 0 && x <= Number(this.dataset.width) && y <= Number(this.dataset.height);
    const others = this.taps.filter(([u, v]) => Math.hypot(u - x, v - y) > this.markRadius);
    if (others.length < this.taps.length) this.taps = others;
    else if (isOnPhoto) this.taps = [...this.taps.slice(1 - TAPS_NEEDED), [x, y]];
    this.update();
  }

  update() {
    const radius = this.markRadius;
    this.marks.replaceChildren(
      ...this.taps.map((at, index) => mark("marker", `${index + 1}`, at, radius)),
    );
    for (const button of all("[data-picker-zoom]")) press(button, this.classList.contains("zoom"));
    for (const button of all("[data-needs-taps]")) {
      const command = JSON.parse(button.dataset.command ?? "");
      button.dataset.command = JSON.stringify({ ...command, taps: this.taps });
      button.toggleAttribute("disabled", this.taps.length < TAPS_NEEDED);
    }
  }
}

const picker = () => /** @type {TapPicker | null} */ (root.querySelector("tap-picker"));

customElements.define("tap-picker", TapPicker);
whenever("page", () => picker()?.update());
onTap("[data-picker-zoom]", () => {
  const shown = picker();
  shown?.classList.toggle("zoom");
  shown?.scrollTo(shown.clientWidth / 2, shown.clientHeight / 2);
  shown?.update();
});
