/** Paints a scene, and reports what touch, mouse and keyboard do on it. It knows no rules. */

import { el, svg } from "../dom.js";
import { say } from "../language.js";
import { fingers } from "./fingers.js";
import { Layer, viewBox } from "./scene.js";
import { CellTrack, EdgeTrack, edgeBetween, inGrid } from "./strokes.js";
import { Viewport } from "./viewport.js";

/** @import { Point, Scene, Shape } from "./scene.js" */
/** @import { Cell, Grid, Stroke } from "./strokes.js" */

/**
 * A tap is a stroke of one cell. From the keyboard, Space or Enter taps and Shift with the arrows
 * drags. `secondary` is the right mouse button. A grid with no `onStroke` is only to be read.
 * @typedef {object} Listeners
 * @property {(stroke: Stroke, secondary: boolean) => unknown} [onStroke] Called when a stroke ends.
 * @property {(stroke: Stroke | null, secondary: boolean) => unknown} [onTrace] Called when a stroke begins or grows, and with null when it is abandoned.
 * @property {(cell: Cell) => unknown} [onCursor] The cursor moved.
 * @property {() => unknown} [onPanning] The button that lets one finger pan was turned on or off.
 * @property {(event: KeyboardEvent, cell: Cell) => unknown} [onKey] Any other key. Return true if it was used.
 */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let viewsMade = 0;

export class GridView {
  /** @type {"cells" | "edges"} What a stroke collects. */
  aim = "cells";
  /** @type {Cell} */
  cursor = [0, 0];
  /** @type {Grid} */
  #grid = { width: 0, height: 0 };
  /** @type {HTMLElement[][]} */
  #cells = [];
  #id = `grid-view-${++viewsMade}`;
  #scene = new Layer();
  /** @type {Map<string, Layer>} */
  #overlays = new Map();
  #picture = svg("svg", { class: "scene", "aria-hidden": true }, this.#scene.element);
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** Aborts when the last pointer of a gesture lifts. */
  #gesture = new AbortController();
  /** @type {(pointers: Point[]) => void} Has the grid follow them. */
  #follow = () => {};
  /** @type {CellTrack | EdgeTrack | null} */
  #track = null;
  #secondary = false;
  #listeners;
  #table;
  #viewport;

  /** @param {{ label: string } & Listeners} options */
  constructor({ label, ...listeners }) {
    this.#listeners = listeners;
    this.#table = el("div", {
      class: "grid-view-cells",
      role: "grid",
      tabindex: 0,
      "aria-label": label,
      "aria-readonly": listeners.onStroke ? null : true,
      onkeydown: (event) => this.#keyDown(event),
      onkeyup: (event) => event.key === "Shift" && this.#finishKeys(),
      onblur: () => {
        this.element.classList.remove("idle");
        this.#finishKeys();
      },
    });
    const sheet = el("div", {
      class: listeners.onStroke ? "grid-view-sheet live" : "grid-view-sheet",
      oncontextmenu: (event) => event.preventDefault(),
    });
    // Despite `touch-action`, Chromium takes a quick drag for a fling, and swallows the next tap.
    /** @param {TouchEvent} event */
    const claim = (event) =>
      (listeners.onStroke || this.#viewport.zoomed) &&
      this.#pointers.size > 0 &&
      event.cancelable &&
      event.preventDefault();
    sheet.append(this.#picture, this.#table);
    this.#viewport = new Viewport(sheet, () => listeners.onPanning?.());
    const window = this.#viewport.element;
    window.addEventListener("touchmove", claim, { passive: false });
    window.addEventListener("pointerdown", (event) => {
      if (event.target !== window || this.#viewport.zoomed) this.#pointerDown(event);
    });
    this.element = el(
      "div",
      { class: "grid-view" },
      this.#viewport.element,
      this.#viewport.buttons,
    );
  }

  /**
   * @param {Scene} scene
   * @param {Grid & { labels?: string[][] }} grid `labels` says, row by row, what each cell holds.
   */
  paint(scene, { width, height, labels }) {
    if (width !== this.#grid.width || height !== this.#grid.height)
      this.#layCells({ width, height });
    if (this.#picture.getAttribute("viewBox") !== viewBox(scene)) this.#frame(scene);
    this.#scene.paint(scene.shapes);
    this.#cells.forEach((cells, row) => {
      cells.forEach((cell, col) => {
        const holds = labels?.[row]?.[col];
        const label = say(holds ? "board-holds" : "board-cell", {
          row: row + 1,
          column: col + 1,
          holds,
        });
        if (cell.ariaLabel !== label) cell.ariaLabel = label;
      });
    });
  }

  /**
   * Shapes over the scene. They stay until the overlay of that name is painted again.
   * @param {string} name It is also the class of the overlay's group.
   * @param {Shape[]} shapes
   */
  overlay(name, shapes) {
    let layer = this.#overlays.get(name);
    if (!layer) {
      layer = new Layer();
      layer.element.classList.add(name);
      this.#overlays.set(name, layer);
      this.#picture.append(layer.element);
    }
    layer.paint(shapes);
  }

  /** Whether one finger or the mouse drags the grid instead of marking it. */
  get panning() {
    return this.#viewport.panning;
  }

  stopPanning() {
    this.#viewport.setPanning(false);
  }

  /** The cursor stays hidden until the player uses it. */
  focus() {
    this.element.classList.add("idle");
    this.#table.focus({ preventScroll: true });
  }

  /**
   * Keeps the keys working while the focus is on a button around the grid.
   * @param {HTMLElement} screen
   */
  takeKeysFrom(screen) {
    screen.addEventListener("click", ({ detail, target }) => {
      const isButton = target instanceof Element && target.closest("button");
      if (detail > 0 && isButton && !document.querySelector("dialog[open]")) this.focus();
    });
    screen.addEventListener("keydown", (event) => {
      const { key, target, defaultPrevented } = event;
      if (defaultPrevented || !(target instanceof Element) || !target.closest("button, a")) return;
      // These keys keep their usual job: they press the button, or move the focus off it.
      if ([" ", "Enter", "Tab", "Escape"].includes(key)) return;
      this.#keyDown(event);
      if (event.defaultPrevented) this.#table.focus({ preventScroll: true });
    });
  }

  /**
   * Pans a zoomed grid until this cell shows.
   * @param {Cell} cell
   */
  reveal([row, col]) {
    const box = this.#cells[row]?.[col]?.getBoundingClientRect();
    if (box) this.#viewport.bringIntoView([box], "nearest");
  }

  /**
   * Pans a zoomed grid until these cells show, or the middle of them if they do not fit.
   * @param {Cell[]} cells
   */
  revealAll(cells) {
    const boxes = cells.flatMap(
      ([row, col]) => this.#cells[row]?.[col]?.getBoundingClientRect() ?? [],
    );
    if (boxes.length > 0) this.#viewport.bringIntoView(boxes, "middle");
  }

  /** @param {Grid} grid */
  #layCells(grid) {
    this.#grid = grid;
    this.#cells = Array.from({ length: grid.height }, (_, row) =>
      Array.from({ length: grid.width }, (_, col) =>
        el("div", {
          role: "gridcell",
          id: `${this.#id}-${row}-${col}`,
          "data-cell": `${row},${col}`,
        }),
      ),
    );
    this.#table.replaceChildren(...this.#cells.map((cells) => el("div", { role: "row" }, cells)));
    this.#picture.removeAttribute("viewBox");
    this.#placeCursor(inGrid(this.cursor, grid) ? this.cursor : [0, 0]);
  }

  /** @param {Scene} scene */
  #frame(scene) {
    this.#picture.setAttribute("viewBox", viewBox(scene));
    const place = {
      left: `${(-100 * scene.left) / scene.width}%`,
      top: `${(-100 * scene.top) / scene.height}%`,
      width: `${(100 * this.#grid.width) / scene.width}%`,
      height: `${(100 * this.#grid.height) / scene.height}%`,
    };
    Object.assign(this.#table.style, place);
    for (const [side, length] of Object.entries(place)) {
      this.#viewport.sheet.style.setProperty(`--grid-${side}`, length);
    }
    this.#viewport.hold(scene, this.#grid);
  }

  /** @param {Cell} cell */
  #placeCursor(cell) {
    this.#cells[this.cursor[0]]?.[this.cursor[1]]?.classList.remove("cursor");
    this.cursor = cell;
    const element = this.#cells[cell[0]]?.[cell[1]];
    element?.classList.add("cursor");
    this.#table.setAttribute("aria-activedescendant", element?.id ?? "");
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    this.#placeCursor(cell);
    this.#listeners.onCursor?.(cell);
  }

  /** @param {Point} point In cells. */
  #reach(point) {
    if (!this.#track?.reach(point)) return;
    const last = this.#track.stroke.cells.at(-1);
    this.#listeners.onTrace?.(this.#track.stroke, this.#secondary);
    if (last) this.#moveCursor(last);
  }

  #finish() {
    const stroke = this.#track?.finish();
    this.#track = null;
    if (stroke && stroke.cells.length + stroke.edges.length > 0) {
      this.#listeners.onStroke?.(stroke, this.#secondary);
    }
  }

  #drop() {
    if (this.#track) this.#listeners.onTrace?.(null, this.#secondary);
    this.#track = null;
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { x, y, width, height } = this.#table.getBoundingClientRect();
    return [
      ((clientX - x) / width) * this.#grid.width,
      ((clientY - y) / height) * this.#grid.height,
    ];
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    if (event.isPrimary || this.#pointers.size === 0) this.#beginGesture(event);
    this.#viewport.sheet.setPointerCapture(event.pointerId);
    this.element.classList.remove("keyed", "idle");
    this.#drop();
    const isSecond = this.#pointers.size > 1 || !event.isPrimary;
    const isReadOnly = !this.#listeners.onStroke && this.#viewport.zoomed;
    if (isSecond || isReadOnly || event.button === 1 || this.panning) return;
    const track = new (this.aim === "edges" ? EdgeTrack : CellTrack)(this.#grid);
    // A drag from beside the grid pans.
    if (!this.#viewport.shows(event) || !track.canStart(this.#pointOf(event))) return;
    this.#secondary = event.button === 2;
    this.#track = track;
    this.#reach(this.#pointOf(event));
  }

  /**
   * Until it ends, every finger on the page is part of the gesture.
   * @param {PointerEvent} first
   */
  #beginGesture(first) {
    this.#gesture.abort();
    this.#gesture = new AbortController();
    this.#pointers = new Map(first.pointerType === "touch" ? fingers : []);
    this.#pointers.set(first.pointerId, [first.clientX, first.clientY]);
    this.#grip();
    const options = { capture: true, signal: this.#gesture.signal };
    /** @param {PointerEvent} event */
    const join = ({ isPrimary, pointerId, clientX, clientY }) => {
      // A second finger means that the first was the start of a pinch.
      this.#drop();
      if (!isPrimary) this.#pointers.set(pointerId, [clientX, clientY]);
      this.#grip();
    };
    addEventListener("pointerdown", join, options);
    addEventListener("pointermove", (event) => this.#pointerMove(event), options);
    addEventListener("pointerup", (event) => this.#pointerUp(event), options);
    addEventListener("pointercancel", (event) => this.#pointerUp(event), options);
  }

  /** Call it whenever a pointer comes or goes. */
  #grip() {
    this.#follow = this.#viewport.grip([...this.#pointers.values()]);
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    if (this.#track) {
      // Every sample since the last frame is used, so that a fast drag does not cut corners.
      for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
        if (this.#viewport.shows(sample)) this.#reach(this.#pointOf(sample));
      }
    } else this.#follow([...this.#pointers.values()]);
  }

  /** @param {PointerEvent} event */
  #pointerUp(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#pointers.size > 0) this.#grip();
    else {
      this.#gesture.abort();
      if (!this.#track) this.#viewport.letGo();
    }
    if (event.type === "pointercancel") this.#drop();
    else this.#finish();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.key === "Shift" || event.key === "Tab") return;
    this.element.classList.add("keyed");
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if ((plain && this.#ownKey(event)) || this.#listeners.onKey?.(event, this.cursor)) {
      event.preventDefault();
    }
  }

  /** @param {KeyboardEvent} event */
  #ownKey({ key, shiftKey }) {
    const [row, col] = this.cursor;
    const step = ARROWS[key];
    if (step) this.#arrow([row + step[0], col + step[1]], shiftKey);
    else if (key === "Home") this.#arrow([row, 0], false);
    else if (key === "End") this.#arrow([row, this.#grid.width - 1], false);
    else if (key === "+" || key === "=") this.#viewport.zoomIn();
    else if (key === "-") this.#viewport.zoomOut();
    else if (key === "Escape" && this.#track) this.#drop();
    else if ((key === " " || key === "Enter") && this.aim === "cells") {
      if (!this.#track) this.#startKeys();
      this.#finish();
    } else return false;
    this.reveal(this.cursor);
    return true;
  }

  /**
   * @param {Cell} to
   * @param {boolean} dragging
   */
  #arrow(to, dragging) {
    if (!inGrid(to, this.#grid)) return;
    if (!dragging) {
      this.#finishKeys();
      this.#moveCursor(to);
    } else if (this.aim === "edges") {
      this.#listeners.onStroke?.({ cells: [], edges: [edgeBetween(this.cursor, to)] }, false);
    } else {
      if (!this.#track) this.#startKeys();
      this.#reach([to[1] + 0.5, to[0] + 0.5]);
    }
  }

  #startKeys() {
    this.#secondary = false;
    this.#track = new CellTrack(this.#grid);
    this.#reach([this.cursor[1] + 0.5, this.cursor[0] + 0.5]);
  }

  #finishKeys() {
    if (this.#pointers.size === 0) this.#finish();
  }
}
