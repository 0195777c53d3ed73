/** Turns a pointer's track into the cells or the edges that it passed. */

/** @import { Point } from "./scene.js" */

/**
 * @typedef {[number, number]} Cell Its row and column.
 * @typedef {[Cell, Cell]} Edge The cells on its two sides, in reading order.
 * @typedef {{ width: number, height: number }} Grid
 */

/**
 * `cells` is a path of neighbouring cells. A cell that is passed twice is listed twice.
 * `near` is the edge that a tap on a cell all but hit.
 * @typedef {{ cells: Cell[], edges: Edge[], near?: Edge }} Stroke
 */

// A finger must be this far into the next cell, so a wobble along a line paints nothing.
const CELL_SLACK = 0.12;
const CORNER_REACH = 0.42;
const EDGE_REACH = 0.2;

/**
 * @param {Cell} cell
 * @param {Grid} grid
 */
export function inGrid([row, col], { width, height }) {
  return row >= 0 && col >= 0 && row < height && col < width;
}

/**
 * @param {Cell} one
 * @param {Cell} other
 * @returns {Edge}
 */
export function edgeBetween(one, other) {
  return one[0] + one[1] < other[0] + other[1] ? [one, other] : [other, one];
}

/**
 * The steps from one place to another, without the first. A fast pointer skips cells.
 * @param {Cell} from
 * @param {Cell} to
 */
function walk(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  /** @type {Cell[]} */
  const steps = [];
  let [rows, cols] = [0, 0];
  while (rows < Math.abs(down) || cols < Math.abs(right)) {
    if ((rows + 0.5) * Math.abs(right) < (cols + 0.5) * Math.abs(down)) rows += 1;
    else cols += 1;
    steps.push([from[0] + rows * Math.sign(down), from[1] + cols * Math.sign(right)]);
  }
  return steps;
}

/**
 * The cell that a point is in, the cell across its nearest side, and how far away that side is.
 * @param {Point} point
 * @returns {[Cell, Cell, number]}
 */
function nearestSide([x, y]) {
  const [row, col] = [Math.floor(y), Math.floor(x)];
  const [down, right] = [y - row - 0.5, x - col - 0.5];
  const upright = Math.abs(right) >= Math.abs(down);
  return [
    [row, col],
    upright ? [row, col + (right < 0 ? -1 : 1)] : [row + Math.sign(down), col],
    0.5 - Math.max(Math.abs(right), Math.abs(down)),
  ];
}

export class CellTrack {
  /** @type {Stroke} */
  stroke = { cells: [], edges: [] };
  /** @type {Point | undefined} */
  #start;

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
  }

  /** @param {Point} point */
  canStart([x, y]) {
    return inGrid([Math.floor(y), Math.floor(x)], this.grid);
  }

  /**
   * Says whether the stroke grew.
   * @param {Point} point
   */
  reach([x, y]) {
    this.#start ??= [x, y];
    /** @type {Cell} */
    const cell = [Math.floor(y), Math.floor(x)];
    const last = this.stroke.cells.at(-1);
    if (!inGrid(cell, this.grid)) return false;
    if (last) {
      const away = Math.max(Math.abs(y - last[0] - 0.5), Math.abs(x - last[1] - 0.5));
      if (away < 0.5 + CELL_SLACK) return false;
    }
    this.stroke.cells.push(...(last ? walk(last, cell) : [cell]));
    return true;
  }

  finish() {
    if (this.stroke.cells.length === 1 && this.#start) {
      const [cell, other, away] = nearestSide(this.#start);
      if (away < EDGE_REACH && inGrid(other, this.grid))
        this.stroke.near = edgeBetween(cell, other);
    }
    return this.stroke;
  }
}

/** A drag runs from corner to corner along the lines. A tap takes the nearest edge. */
export class EdgeTrack {
  /** @type {Stroke} */
  stroke = { cells: [], edges: [] };
  /** @type {Point | undefined} */
  #start;
  /** @type {Cell | undefined} */
  #corner;

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
  }

  /**
   * A line may begin at the frame, and so a little outside it.
   * @param {Point} point
   */
  canStart([x, y]) {
    const { width, height } = this.grid;
    return Math.max(-x, -y, x - width, y - height) < CORNER_REACH;
  }

  /** @param {Point} point */
  reach([x, y]) {
    this.#start ??= [x, y];
    /** @type {Cell} */
    const corner = [Math.round(y), Math.round(x)];
    if (Math.hypot(y - corner[0], x - corner[1]) > CORNER_REACH) return false;
    const before = this.stroke.edges.length;
    let from = this.#corner ?? corner;
    for (const to of walk(from, corner)) {
      const [row, col] = edgeBetween(from, to)[0];
      this.#add([row, col], from[0] === to[0] ? [row - 1, col] : [row, col - 1]);
      from = to;
    }
    this.#corner = corner;
    return this.stroke.edges.length > before;
  }

  finish() {
    if (this.stroke.edges.length === 0 && this.#start) {
      const [cell, other] = nearestSide(this.#start);
      this.#add(cell, other);
    }
    return this.stroke;
  }

  /**
   * @param {Cell} one
   * @param {Cell} other
   */
  #add(one, other) {
    if (inGrid(one, this.grid) && inGrid(other, this.grid)) {
      this.stroke.edges.push(edgeBetween(one, other));
    }
  }
}
