/** Fits a grid into the space that it has, and zooms and pans it. */

import { iconButton } from "../controls.js";
import { el } from "../dom.js";

/** @import { Point } from "./scene.js" */

// These are the sides of cells, in pixels.
const LARGEST_CELL = 92;
const SMALL_CELL = 30;
const ZOOM_STEP = 1.5;
// A grid usually gets this share of the screen's height.
const USUAL_SHARE = 0.7;

export class Viewport {
  /** Whether one finger or the mouse drags the grid instead of marking it. */
  panning = false;
  #size = { width: 1, height: 1 };
  #fitted = LARGEST_CELL;
  #zoom = 1;
  #pan = iconButton("pan", "Drag to move the grid", () => this.#setPanning(!this.panning));

  /** @param {HTMLElement} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.element = el("div", { class: "grid-view-window" }, sheet);
    this.buttons = el(
      "div",
      { class: "grid-view-zoom", role: "group", "aria-label": "Zoom", hidden: true },
      iconButton("minus", "Zoom out", () => this.zoomOut()),
      iconButton("plus", "Zoom in", () => this.zoomIn()),
      iconButton("fit", "Show the whole grid", () => this.zoomBy(0)),
      this.#pan,
    );
    this.#setPanning(false);
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Fitting may show the zoom buttons, which resizes this element again. A ResizeObserver reports
    // that as an error, so the fitting waits for the next frame.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  /** @param {{ width: number, height: number }} size In cells. */
  hold({ width, height }) {
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#zoom = 1;
    this.element.style.setProperty("--across", `${width}`);
    this.element.style.setProperty("--down", `${height}`);
    this.#fit();
  }

  /**
   * A zoomed grid goes on behind what is around it, where no pointer should reach it.
   * @param {PointerEvent} event
   */
  shows({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    return this.#zoom === 1 || (x >= left && x <= right && y >= top && y <= bottom);
  }

  zoomIn() {
    this.zoomBy(ZOOM_STEP);
  }

  zoomOut() {
    this.zoomBy(1 / ZOOM_STEP);
  }

  /**
   * @param {number} factor
   * @param {Point} [around] The place on the screen that stays still.
   */
  zoomBy(factor, around) {
    const window = this.element.getBoundingClientRect();
    const [x, y] = around ?? [window.x + window.width / 2, window.y + window.height / 2];
    const before = this.sheet.getBoundingClientRect();
    this.#zoom = Math.max(1, Math.min(this.#zoom * factor, LARGEST_CELL / this.#fitted));
    this.#apply();
    const after = this.sheet.getBoundingClientRect();
    const grown = after.width / before.width;
    this.panBy(x - after.x - (x - before.x) * grown, y - after.y - (y - before.y) * grown);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    this.element.scrollBy(-right, -down);
  }

  /**
   * Pans only along an axis on which some of the boxes are out of sight, and never scrolls the page.
   * @param {DOMRect[]} boxes
   */
  bringIntoView(boxes) {
    const window = this.element.getBoundingClientRect();
    /** @type {(near: "left" | "top", far: "right" | "bottom") => number} */
    const shift = (near, far) => {
      const first = Math.min(...boxes.map((box) => box[near]));
      const last = Math.max(...boxes.map((box) => box[far]));
      const isSeen = first >= window[near] && last <= window[far];
      return isSeen ? 0 : (window[near] + window[far] - first - last) / 2;
    };
    this.panBy(shift("left", "right"), shift("top", "bottom"));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // A pinch on a trackpad arrives as Ctrl and the wheel.
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.max(-40, Math.min(event.deltaY, 40));
    this.zoomBy(Math.exp(-turn / 100), [event.clientX, event.clientY]);
  }

  #fit() {
    const { offsetWidth, offsetHeight } = this.element;
    if (offsetWidth === 0 || offsetHeight === 0) return;
    const { width, height } = this.#size;
    this.#fitted = Math.min(offsetWidth / width, offsetHeight / height, LARGEST_CELL);
    this.#apply();
  }

  #apply() {
    const zoomed = this.#zoom > 1;
    this.element.style.setProperty("--zoom", `${this.#zoom}`);
    this.element.classList.toggle("zoomed", zoomed);
    // This goes by the screen's height, because the buttons take some of the grid's own.
    const { width, height } = this.#size;
    const usual = Math.min(this.element.offsetWidth / width, (USUAL_SHARE * innerHeight) / height);
    this.buttons.hidden = !zoomed && usual >= SMALL_CELL;
    this.#pan.disabled = !zoomed;
    if (!zoomed) this.#setPanning(false);
  }

  /** @param {boolean} panning */
  #setPanning(panning) {
    this.panning = panning;
    this.#pan.ariaPressed = `${panning}`;
    this.element.classList.toggle("panning", panning);
  }
}
