/** Fits a grid into the space that it has, and zooms and pans it. */

import { iconButton } from "../controls.js";
import { el } from "../dom.js";
import { say } from "../language.js";
import { RULER, Ruler } from "./rulers.js";

/** @import { Point, Scene } from "./scene.js" */
/** @import { Grid } from "./strokes.js" */

// These are the sides of cells, in pixels.
const LARGEST_CELL = 92;
const SMALL_CELL = 30;
const ZOOM_STEP = 1.5;
// A pinch that ends with less zoom than this was a slip of the fingers.
const LEAST_ZOOM = 1.15;
// A grid usually gets this share of the screen's height.
const USUAL_SHARE = 0.7;
// Marks on the frame reach this far beyond it, in cells.
const FRAME_ROOM = 0.2;

export class Viewport {
  /** Whether one finger or the mouse drags the grid instead of marking it. */
  panning = false;
  #scene = { left: 0, top: 0, width: 1, height: 1 };
  /** @type {Grid} */
  #grid = { width: 1, height: 1 };
  /** The side of a cell when the whole grid shows. */
  #fitted = LARGEST_CELL;
  #zoom = 1;
  /** @type {Point} Where a zoomed sheet's corner is in the window. */
  #corner = [0, 0];
  #rulers = [new Ruler("left"), new Ruler("top")];
  /** How much of the window the rulers cover. A scene without rulers gets none. */
  #ruled = 0;
  #pan = iconButton("pan", say("board-pan"), () => this.setPanning(!this.panning));
  #onPanning;

  /**
   * @param {HTMLElement} sheet
   * @param {() => unknown} onPanning
   */
  constructor(sheet, onPanning) {
    this.sheet = sheet;
    this.#onPanning = onPanning;
    const rulers = this.#rulers.map(({ element }) => element);
    this.element = el("div", { class: "grid-view-window" }, sheet, rulers);
    this.buttons = el(
      "div",
      { class: "grid-view-zoom", role: "group", "aria-label": say("board-zoom"), hidden: true },
      iconButton("minus", say("board-out"), () => this.zoomOut()),
      iconButton("plus", say("board-in"), () => this.zoomIn()),
      iconButton("fit", say("board-whole"), () => this.#zoomBy(0)),
      this.#pan,
    );
    this.#pan.ariaPressed = "false";
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Fitting may show the zoom buttons, which resizes this element again. A ResizeObserver reports
    // that as an error, so the fitting waits for the next frame.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  /**
   * @param {Scene} scene
   * @param {Grid} grid
   */
  hold({ left, top, width, height, shapes }, grid) {
    const isSame = width === this.#scene.width && height === this.#scene.height;
    this.#scene = { left, top, width, height };
    this.#grid = grid;
    this.#ruled = shapes.some(({ role }) => role === "ruler") ? RULER : 0;
    this.element.classList.toggle("ruled", this.#ruled > 0);
    if (!isSame) this.#place(1, [0, 0]);
    this.element.style.setProperty("--across", `${width}`);
    this.element.style.setProperty("--down", `${height}`);
    this.#fit();
  }

  /**
   * A zoomed grid goes on behind its rulers and what is around it, where no pointer should reach it.
   * @param {PointerEvent} event
   */
  shows({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = this.#inSight();
    return !this.zoomed || (x >= left && x <= right && y >= top && y <= bottom);
  }

  zoomIn() {
    this.#zoomBy(ZOOM_STEP);
  }

  zoomOut() {
    this.#zoomBy(1 / ZOOM_STEP);
    this.letGo();
  }

  /**
   * Takes hold of the grid, and gives a function that makes it follow the same pointers. Each call
   * starts again from this hold, so nothing adds up: not a rounding, a stop at an edge, or the
   * moment in which only one of two fingers has reported its move.
   * @param {Point[]} from Places on the screen.
   */
  grip(from) {
    const [zoom, sheet, start] = [this.#zoom, this.sheet.getBoundingClientRect(), spanOf(from)];
    /** @type {(to: Point[], factor?: number) => void} */
    return (to, factor = 1) => {
      const { x, y, apart } = spanOf(to);
      const wanted = zoom * factor * (start.apart > 0 ? apart / start.apart : 1);
      const allowed = Math.max(1, Math.min(wanted, LARGEST_CELL / this.#fitted));
      const [grown, window] = [allowed / zoom, this.element.getBoundingClientRect()];
      this.#place(allowed, [
        x - (start.x - sheet.x) * grown - window.x,
        y - (start.y - sheet.y) * grown - window.y,
      ]);
    };
  }

  letGo() {
    if (this.#zoom < LEAST_ZOOM) this.#place(1, [0, 0]);
  }

  /**
   * Pans a zoomed grid, but only along an axis on which some of the boxes are out of sight.
   * @param {DOMRect[]} boxes
   * @param {"middle" | "nearest"} to Where they are brought.
   */
  bringIntoView(boxes, to) {
    const sight = this.#inSight();
    /** @type {(near: "left" | "top", far: "right" | "bottom") => number} */
    const shift = (near, far) => {
      const before = sight[near] - Math.min(...boxes.map((box) => box[near]));
      const after = sight[far] - Math.max(...boxes.map((box) => box[far]));
      if (before <= 0 && after >= 0) return 0;
      const middle = (before + after) / 2;
      if (to === "middle") return middle;
      // Half of the next cell shows too, if there is room.
      const spare = (this.#fitted * this.#zoom) / 2;
      return before > 0 ? Math.min(before + spare, middle) : Math.max(after - spare, middle);
    };
    this.#panBy(shift("left", "right"), shift("top", "bottom"));
  }

  /** @param {boolean} panning */
  setPanning(panning) {
    if (panning === this.panning) return;
    this.panning = panning;
    this.#pan.ariaPressed = `${panning}`;
    this.element.classList.toggle("panning", panning);
    this.#onPanning();
  }

  #inSight() {
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    return { left: left + this.#ruled, top: top + this.#ruled, right, bottom };
  }

  /**
   * @param {number} factor
   * @param {Point} [around] The place on the screen that stays still.
   */
  #zoomBy(factor, around) {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const still = [around ?? /** @type {Point} */ ([x + width / 2, y + height / 2])];
    this.grip(still)(still, factor);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #panBy(right, down) {
    this.#place(this.#zoom, [this.#corner[0] + right, this.#corner[1] + down]);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && !this.zoomed) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : SMALL_CELL;
    const [right, down] = [event.deltaX * unit, event.deltaY * unit];
    // A pinch on a trackpad arrives as Ctrl and the wheel.
    if (event.ctrlKey) {
      const turn = Math.max(-40, Math.min(down, 40));
      this.#zoomBy(Math.exp(-turn / 100), [event.clientX, event.clientY]);
    } else if (event.shiftKey) this.#panBy(-right - down, 0);
    else this.#panBy(-right, -down);
  }

  #fit() {
    const window = this.element.getBoundingClientRect();
    if (window.width === 0 || window.height === 0) return;
    const { width, height } = this.#scene;
    const largest = getComputedStyle(this.element).getPropertyValue("--largest-cell");
    const across = window.width / width;
    this.#fitted = Math.min(across, window.height / height, Number.parseFloat(largest));
    // The buttons take some of the grid's own height, so neither that nor the zoom may decide this.
    this.buttons.hidden = Math.min(across, (USUAL_SHARE * innerHeight) / height) >= SMALL_CELL;
    if (this.buttons.hidden) this.setPanning(false);
    this.#panBy(0, 0);
  }

  /**
   * @param {number} zoom
   * @param {Point} wanted The sheet's corner goes as near to this as its edges allow.
   */
  #place(zoom, wanted) {
    this.#zoom = zoom;
    this.sheet.style.setProperty("--zoom", `${zoom}`);
    this.element.classList.toggle("zoomed", this.zoomed);
    this.#pan.disabled = !this.zoomed;
    if (!this.zoomed) {
      this.sheet.style.translate = "";
      return this.setPanning(false);
    }
    const [window, cell] = [this.element.getBoundingClientRect(), this.#fitted * zoom];
    const { left, top, width, height } = this.#scene;
    /** @type {(at: number, start: number, length: number, room: number) => number} */
    const stopped = (at, start, length, room) => {
      // The first row and column must be able to come out from under the rulers.
      const clear = this.#ruled && Math.max(0, this.#ruled + (FRAME_ROOM + start) * cell);
      const flush = room - length * cell;
      return Math.max(Math.min(flush, 0), Math.min(at, Math.max(flush, clear)));
    };
    this.#corner = [
      stopped(wanted[0], left, width, window.width),
      stopped(wanted[1], top, height, window.height),
    ];
    const sharp = this.#corner.map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
    this.sheet.style.translate = `${sharp[0]}px ${sharp[1]}px`;
    const [x, y] = [this.#corner[0] - left * cell, this.#corner[1] - top * cell];
    const [beside, above] = [x, y].map((at) => Math.max(0, at - FRAME_ROOM * cell - RULER));
    const [columns, rows] = this.#rulers;
    columns.lay({ count: this.#grid.width, cell, start: x, room: window.width }, above, beside);
    rows.lay({ count: this.#grid.height, cell, start: y, room: window.height }, beside, above);
  }
}

/**
 * The middle of the first two pointers, and how far apart they are.
 * @param {Point[]} pointers
 */
function spanOf([one, other = one]) {
  const apart = Math.hypot(one[0] - other[0], one[1] - other[1]);
  return { x: (one[0] + other[0]) / 2, y: (one[1] + other[1]) / 2, apart };
}
