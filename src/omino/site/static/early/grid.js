/** What the early grids of both genres share: a link's digits, edges, and the bare grid. */

/** @import { Scene, Shape } from "../shared/grid-view/scene.js" */

/**
 * Cells are numbered in reading order. An edge is named by the slot that a border on it takes in a
 * saved game: `r7` is on the right of cell 7, and `b7` is below it.
 * @typedef {{ width: number, height: number }} Grid
 * @typedef {Map<string, string>} Slots A saved game's `entries`, such as `v7` to `3`.
 */

/**
 * A puzzle as it is printed, and how input marks it.
 * @typedef {object} Sheet
 * @property {string} path Its link, as Python writes it.
 * @property {Map<number, number>} clues By cell.
 * @property {(blank: any) => object} controls The fields of a view that differ from a blank grid's.
 * @property {(slot: string, held: string) => boolean} holds Whether a player could enter this.
 * @property {(slots: Slots, move: any, cells: number[], edges: string[]) => boolean} enter
 *   Makes a stroke or a key in place. True if that goes on with the move before it.
 * @property {(slots: Slots) => Shape[]} shapes
 * @property {(slots: Slots, cell: number) => string} label
 */

const DIGIT_HEIGHT = 0.71;
export const DIGIT_WIDTH = 0.575;

/**
 * Throws unless something holds. Python then says what is wrong, once it runs.
 * @param {unknown} isSo
 * @returns {asserts isSo}
 */
export function need(isSo) {
  if (!isSo) throw new Error("Only Python can read this.");
}

/**
 * Takes the next digit of a link's body.
 * @param {string[]} rest
 * @param {number} base
 */
export function digit(rest, base) {
  const value = "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(rest.shift() ?? "?");
  need(value >= 0 && value < base);
  return value;
}

/** @param {number} count */
export function upTo(count) {
  return [...Array(count).keys()];
}

/**
 * The upright edges and the level ones, in the order of a link.
 * @param {Grid} grid
 */
export function edgesOf({ width, height }) {
  const upright = upTo(width * height).filter((cell) => (cell + 1) % width > 0);
  return [upright.map((cell) => `r${cell}`), upTo(width * (height - 1)).map((cell) => `b${cell}`)];
}

/**
 * @param {Grid} grid
 * @param {string} edge
 */
export function cellsAt({ width }, edge) {
  const cell = Number(edge.slice(1));
  return [cell, cell + (edge[0] === "r" ? 1 : width)];
}

/**
 * @param {Grid} grid
 * @param {number} cell
 * @returns {[number, number]}
 */
export function centre({ width }, cell) {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

/**
 * @param {string} role
 * @param {number[]} middle
 * @param {string} text
 * @param {number} size
 * @returns {Shape}
 */
export function centredText(role, [x, y], text, size, bold = false) {
  return { kind: "text", role, x, y: y + (size * DIGIT_HEIGHT) / 2, text, size, bold };
}

/**
 * @param {string} role
 * @param {number} weight
 * @param {[number, number][]} points
 * @returns {Shape}
 */
export function line(role, weight, ...points) {
  return { kind: "line", role, points, weight, dash: 0 };
}

/**
 * As `grid_scene` in Python, so that the grid stays put when Python takes over.
 * @param {Grid} grid
 * @param {Shape[]} drawn
 * @param {string[]} roles In the order of painting.
 * @returns {Scene}
 */
export function gridScene({ width, height }, drawn, roles) {
  const shapes = [
    ...upTo(width - 1).map((x) => line("grid-line", 0.018, [x + 1, 0], [x + 1, height])),
    ...upTo(height - 1).map((y) => line("grid-line", 0.018, [0, y + 1], [width, y + 1])),
    line("frame", 0.1, [0, 0], [width, 0], [width, height], [0, height], [0, 0]),
    ...upTo(width).map((col) => centredText("ruler", [col + 0.5, -0.34], `${col + 1}`, 0.32)),
    ...upTo(height).map((row) => centredText("ruler", [-0.36, row + 0.5], `${row + 1}`, 0.32)),
    ...drawn,
  ];
  const [left, top, right, bottom] = [-0.6, -0.6, width + 0.18, height + 0.18];
  shapes.sort((one, other) => roles.indexOf(one.role) - roles.indexOf(other.role));
  return { left, top, width: right - left, height: bottom - top, shapes };
}
