/** An Evolomino before Python runs: its link, its picture, and what input draws. It has no rules. */

import { say, withCommas } from "../shared/language.js";
import { cellsAt, centre, digit, edgesOf, line, need, upTo } from "./grid.js";

/** @import { Shape } from "../shared/grid-view/scene.js" */
/** @import { Grid, Sheet } from "./grid.js" */

const [DOT, SQUARE] = ["0", "1"];
const LONGEST_GAP = 35;
/** @type {Record<string, string | undefined>} By key, and by tool. */
const SIGNS = { o: SQUARE, 1: SQUARE, square: SQUARE, x: DOT, 0: DOT, ".": DOT, dot: DOT };

/** @implements {Sheet} */
export class Evolomino {
  /** @type {Map<number, number>} 0 is a black cell, and 1 a printed square. */
  clues = new Map();
  /** @type {Map<number, number>} From each cell of an arrow to the next. */
  #next = new Map();
  /** @type {Set<number>} */
  #entered = new Set();
  /** @type {number[][]} */
  #arrows = [];
  #grid;

  /**
   * @param {Grid} grid
   * @param {string} flags
   * @param {string} body
   */
  constructor(grid, flags, body) {
    need(flags === "");
    this.#grid = grid;
    const [rest, area, edges] = [[...body], grid.width * grid.height, edgesOf(grid).flat()];
    const threes = upTo(Math.ceil(area / 3)).map(() => (body ? digit(rest, 27) : 0));
    const kinds = threes.map((three) => three.toString(3).padStart(3, "0")).join("");
    for (const { index } of kinds.matchAll(/[12]/g)) {
      need(index < area);
      this.clues.set(index, Number(kinds[index]) - 1);
    }
    const [backward, forward] = upTo(2).map(() => new Set(body ? readEdges(rest, edges) : []));
    need(rest.length === 0);
    this.#join([
      ...[...backward].map((edge) => cellsAt(grid, edge).reverse()),
      ...[...forward].map((edge) => cellsAt(grid, edge)),
    ]);
    const cells = threes.map((three) => three.toString(27)).join("");
    const arrows = written(edges, backward) + written(edges, forward);
    this.path = `evolmino/${grid.width}/${grid.height}/${cells}${arrows}`;
  }

  /**
   * Arrows that branch, merge, loop or cross a black cell are a damaged link.
   * @param {number[][]} steps
   */
  #join(steps) {
    this.#next = new Map(steps.map(([from, to]) => [from, to]));
    this.#entered = new Set(this.#next.values());
    need(this.#entered.size === steps.length);
    for (const tail of [...this.#next.keys()].filter((cell) => !this.#entered.has(cell))) {
      const arrow = [tail];
      for (let to = this.#next.get(tail); to !== undefined; to = this.#next.get(to)) arrow.push(to);
      this.#arrows.push(arrow);
    }
    need(this.#arrows.flat().length - this.#arrows.length === steps.length);
    need(steps.flat().every((cell) => this.clues.get(cell) !== 0));
  }

  controls() {
    return {};
  }

  /** @type {Sheet["holds"]} */
  holds(slot, held) {
    return slot[0] === "v" && /^[01]$/.test(held) && !this.clues.has(Number(slot.slice(1)));
  }

  /** @type {Sheet["enter"]} */
  enter(slots, { key, tool }, cells) {
    const free = cells.filter((cell) => !this.clues.has(cell));
    const held = slots.get(`v${free[0]}`);
    let sign = SIGNS[key?.toLowerCase() ?? tool];
    if (!key && (tool ?? "cycle") === "cycle") {
      if (!held || this.clues.get(cells[0]) === 1) sign = SQUARE;
      else if (held === SQUARE) sign = DOT;
    } else if (!key && cells.length === 1 && held === sign) sign = undefined;
    for (const cell of tool === "select" ? [] : free) {
      sign ? slots.set(`v${cell}`, sign) : slots.delete(`v${cell}`);
    }
    return false;
  }

  /** @type {Sheet["shapes"]} */
  shapes(slots) {
    const shapes = this.#arrows.flatMap((arrow) => this.#arrow(arrow));
    /** @type {(role: string, cell: number, side: number, weight: number) => unknown} */
    const box = (role, cell, side, weight) => {
      const [x, y] = centre(this.#grid, cell).map((length) => length - side / 2);
      shapes.push({ kind: "box", role, x, y, width: side, height: side, weight });
    };
    for (const [cell, isSquare] of this.clues) {
      isSquare ? box("printed-square", cell, 0.63, 0.04) : box("black-cell", cell, 1, 0);
    }
    for (const [slot, sign] of slots) {
      const cell = Number(slot.slice(1));
      const aside = this.#next.has(cell) || this.#entered.has(cell) ? 0.24 : 0;
      const [x, y] = centre(this.#grid, cell).map((length) => length + aside);
      if (sign === SQUARE) box("drawn-square", cell, 0.63, 0.04);
      else shapes.push({ kind: "circle", role: "dot", x, y, radius: 0.07, weight: 0 });
    }
    return shapes;
  }

  /**
   * @param {number[]} cells
   * @returns {Shape[]}
   */
  #arrow(cells) {
    const points = cells.map((cell) => centre(this.#grid, cell));
    const bends = points
      .slice(1, -1)
      .filter((_, at) => points[at].every((length, axis) => length !== points[at + 2][axis]));
    const [last, head] = points.slice(-2);
    const barbs = [-0.16, 0.16].map((aside) => beyond(last, head, -0.16, aside));
    return [
      line("arrow", 0.055, beyond(points[1], points[0], 0.16), ...bends, beyond(last, head, -0.16)),
      {
        kind: "polygon",
        role: "arrow-head",
        points: [beyond(last, head, 0.21), ...barbs],
        weight: 0,
      },
    ];
  }

  /** @type {Sheet["label"]} */
  label(slots, cell) {
    const clue = ["cell-black", "cell-printed-square"][this.clues.get(cell) ?? -1];
    const held = clue ?? ["cell-dot", "cell-square"][Number(slots.get(`v${cell}`))] ?? "cell-blank";
    const [to, isEntered] = [this.#next.get(cell), this.#entered.has(cell)];
    if (to === undefined) return withCommas([say(held), isEntered && say("cell-arrow-head")]);
    const ways = Math.abs(to - cell) === this.#grid.width ? ["up", "down"] : ["left", "right"];
    const way = ways[Number(to > cell)];
    return withCommas([say(held), say(isEntered ? "cell-arrow" : "cell-arrow-tail", { way })]);
  }
}

/**
 * @param {string[]} rest
 * @param {string[]} edges
 */
function readEdges(rest, edges) {
  const marked = [];
  for (let at = 0; at < edges.length; ) {
    const gap = digit(rest, 36);
    at += gap;
    need(at <= edges.length);
    if (gap < LONGEST_GAP && at < edges.length) marked.push(edges[at++]);
  }
  return marked;
}

/**
 * @param {string[]} edges
 * @param {Set<string>} marked
 */
function written(edges, marked) {
  const bits = edges.map((edge) => Number(marked.has(edge))).join("");
  return bits.replace(/0{35}|0*1|0+/g, (gap) => gap.replace("1", "").length.toString(36));
}

/**
 * A point measured from a cell's centre, facing away from the cell before.
 * @param {number[]} before
 * @param {number[]} middle
 * @param {number} ahead
 * @returns {[number, number]}
 */
function beyond(before, [x, y], ahead, aside = 0) {
  const [right, down] = [x - before[0], y - before[1]];
  return [x + right * ahead - down * aside, y + down * ahead + right * aside];
}
