/** A Fillomino before Python runs: its link, its picture, and what input writes. It has no rules. */

import { listing, say, withCommas } from "../shared/language.js";
import {
  cellsAt,
  centre,
  centredText,
  DIGIT_WIDTH,
  digit,
  edgesOf,
  line,
  need,
  upTo,
} from "./grid.js";

/** @import { Tool } from "../shared/port/types.js" */
/** @import { Grid, Sheet, Slots } from "./grid.js" */

/** @type {[prefix: string, digits: number, start: number][]} */
const LARGE_CLUES = [
  ["-", 2, 0],
  ["+", 3, 0],
  ["=", 3, 4096],
  ["@", 3, 8192],
  ["%", 3, 8192],
  ["*", 4, 12240],
  ["$", 5, 77776],
];
const LARGEST_CLUE = 77776 + 16 ** 5 - 1;

/** @implements {Sheet} */
export class Fillomino {
  /** @type {Map<number, number>} */
  clues = new Map();
  /** @type {Set<number>} */
  #hidden = new Set();
  /** @type {Set<string>} */
  #borders = new Set();
  #grid;
  #edges;
  #largest;

  /**
   * @param {Grid} grid
   * @param {string} flags
   * @param {string} body
   */
  constructor(grid, flags, body) {
    need(flags === "" || flags === "t");
    this.#grid = grid;
    this.#edges = edgesOf(grid);
    this.#largest = Math.min(grid.width * grid.height, flags ? 3 : LARGEST_CLUE);
    if (body) this.#read([...body]);
    this.path = `fillomino/${flags && "t/"}${grid.width}/${grid.height}/${this.#body()}`;
  }

  /** @param {string[]} rest */
  #read(rest) {
    const area = this.#grid.width * this.#grid.height;
    let cell = 0;
    for (; cell < area; cell += 1) {
      const [prefix, digits, start] = LARGE_CLUES.find(([sign]) => sign === rest[0]) ?? ["", 0, 0];
      if (rest[0] === ".") {
        rest.shift();
        this.#hidden.add(cell);
      } else if (prefix) {
        rest.shift();
        this.clues.set(cell, start + upTo(digits).reduce((sum) => 16 * sum + digit(rest, 16), 0));
      } else {
        const value = digit(rest, 36);
        if (value < 16) this.clues.set(cell, value);
        else cell += value - 16;
      }
      need(this.clues.get(cell) !== 0);
    }
    for (const edges of rest.length > 0 ? this.#edges : []) {
      const fives = upTo(Math.ceil(edges.length / 5)).map(() => digit(rest, 32));
      const bits = fives.map((five) => five.toString(2).padStart(5, "0")).join("");
      need(!bits.includes("1", edges.length));
      for (const edge of edges.filter((_, at) => bits[at] === "1")) this.#borders.add(edge);
    }
    need(cell === area && rest.length === 0);
  }

  #body() {
    const cells = upTo(this.#grid.width * this.#grid.height).map((cell) =>
      this.#hidden.has(cell) ? "." : written(this.clues.get(cell)),
    );
    const borders = (this.#borders.size > 0 ? this.#edges : []).map((edges) => {
      const bits = edges.map((edge) => Number(this.#borders.has(edge))).join("");
      return bits.replace(/.{1,5}/g, (five) =>
        Number.parseInt(five.padEnd(5, "0"), 2).toString(32),
      );
    });
    const runs = cells.join("").replace(/ {1,20}/g, (run) => (15 + run.length).toString(36));
    return runs + borders.join("");
  }

  /** @param {{ tools: Tool[] }} blank */
  controls({ tools }) {
    const large = ascending([...new Set(this.clues.values())].filter((number) => number > 9));
    const numbers = [...upTo(Math.min(9, this.#largest)).map((at) => at + 1), ...large.slice(0, 6)];
    const ofNumbers = numbers.map(String).map((id) => ({
      ...tools[0],
      id,
      label: id,
      name: say("tool-number", { number: id }),
      echo: id,
    }));
    const others = tools.filter(({ id }) => !Number(id));
    return { tools: [...ofNumbers, ...others], largest_number: this.#largest };
  }

  /** @type {Sheet["holds"]} */
  holds(slot, held) {
    if (/[rb]/.test(slot)) return held === "1" && this.#edges.some((all) => all.includes(slot));
    const numbers = ascending([...new Set(held.split(",").map(Number))]);
    return (
      numbers.join() === held &&
      numbers.every((number) => number >= 1 && number <= LARGEST_CLUE) &&
      (slot[0] === "p" || numbers.length === 1) &&
      !this.clues.has(Number(slot.slice(1)))
    );
  }

  /** @type {Sheet["enter"]} */
  enter(slots, { key, tool, again, pencil }, path, edges) {
    const cells = [...new Set(path)];
    const held = slots.get(`v${cells[0]}`);
    const empty = cells.filter((cell) => !this.#number(slots, cell));
    if (key) {
      const longer = Number(`${held}${key}`);
      const goesOn = Boolean(again && !pencil) && longer <= this.#largest;
      if (goesOn) write(slots, cells, longer);
      else if (!Number(key)) this.#rubOut(slots, cells, []);
      else if (pencil) mark(slots, empty, Number(key));
      else write(slots, cells, Number(key));
      return goesOn;
    }
    if (tool === "erase") this.#rubOut(slots, path, edges);
    else if (tool === "border") {
      const free = edges.filter((edge) => !this.#borders.has(edge));
      const removes = slots.has(free[0]);
      for (const edge of free) removes ? slots.delete(edge) : slots.set(edge, "1");
    } else {
      const carries = cells.length > 1 && !(pencil && tool);
      const number = (carries && this.#number(slots, cells[0])) || Number(tool);
      if (number && pencil) mark(slots, empty, number);
      else if (number && held && cells.length === 1) {
        write(slots, cells, Number(held) === number ? 0 : number);
      } else if (number) write(slots, empty, number);
    }
    return false;
  }

  /**
   * A border goes if it is aimed at, if it is crossed, or if its cell has nothing else to lose.
   * @param {Slots} slots
   * @param {number[]} cells
   * @param {string[]} edges
   */
  #rubOut(slots, cells, edges) {
    if (edges.filter((edge) => slots.delete(edge)).length > 0) return;
    const bare = cells.filter((cell) => !slots.has(`v${cell}`) && !slots.has(`p${cell}`));
    const steps = cells.slice(1).map((cell, at) => ascending([cells[at], cell]).join());
    for (const edge of [...slots.keys()].filter((slot) => /[rb]/.test(slot))) {
      const sides = cellsAt(this.#grid, edge);
      if (sides.some((cell) => bare.includes(cell)) || steps.includes(sides.join()))
        slots.delete(edge);
    }
    write(slots, cells, 0);
  }

  /** @type {Sheet["shapes"]} */
  shapes(slots) {
    const grid = this.#grid;
    const shapes = upTo(grid.width * grid.height).flatMap((cell) => this.#inCell(slots, cell));
    for (const edge of this.#edges.flat()) {
      const [one, other] = cellsAt(grid, edge).map((cell) => this.#number(slots, cell));
      const isGiven = this.#borders.has(edge);
      if (!isGiven && !slots.has(edge) && !(one && other && one !== other)) continue;
      const [x, y] = centre(grid, cellsAt(grid, edge)[1]).map((length) => length - 0.5);
      /** @type {(role: string, weight: number) => unknown} */
      const draw = (role, weight) =>
        shapes.push(line(role, weight, [x, y], edge[0] === "r" ? [x, y + 1] : [x + 1, y]));
      if (slots.has(edge)) draw("drawn-border", 0.075);
      if (isGiven) draw("given-border", 0.1);
      else if (one && other && one !== other) draw("border", 0.075);
    }
    return shapes;
  }

  /**
   * @param {Slots} slots
   * @param {number} cell
   */
  #inCell(slots, cell) {
    const [x, y] = centre(this.#grid, cell);
    const [number, isHidden] = [this.#number(slots, cell), this.#hidden.has(cell)];
    const rows = slots.get(`p${cell}`)?.match(/\d+(,\d+){0,2}/g) ?? [];
    const shapes = rows.map((row, at) => {
      const digits = row.length - (row.split(",").length - 1) / 2;
      const size = Math.min(0.27, 0.8 / (digits * DIGIT_WIDTH));
      const down = (at - (rows.length - 1) / 2) * 0.27;
      return centredText("pencil", [x, y + down], row.replaceAll(",", " "), size);
    });
    if (number || isHidden) {
      const [text, isClue] = [`${number || "?"}`, !slots.has(`v${cell}`)];
      const full = isClue ? 0.66 : 0.6;
      const size = text[1] ? Math.min(full * 0.86, 0.76 / (text.length * DIGIT_WIDTH)) : full;
      shapes.push(centredText(isClue ? "clue" : "entry", [x, y], text, size, isClue));
    }
    if (number && isHidden) shapes.push(centredText("clue", [x - 0.34, y - 0.32], "?", 0.24, true));
    return shapes;
  }

  /** @type {Sheet["label"]} */
  label(slots, cell) {
    const [number, marks] = [this.#number(slots, cell), slots.get(`p${cell}`)];
    const sides = Object.entries({
      above: `b${cell - this.#grid.width}`,
      left: `r${cell - 1}`,
      right: `r${cell}`,
      below: `b${cell}`,
    });
    return withCommas([
      this.clues.has(cell) ? say("cell-clue", { number }) : `${number || say("cell-empty")}`,
      this.#hidden.has(cell) && say("cell-question-mark"),
      marks && say("cell-pencilled", { numbers: listing(marks.split(",")) }),
      ...sides.map(
        ([side, edge]) => this.#borders.has(edge) && say("cell-printed-border", { side }),
      ),
      ...sides.map(([side, edge]) => slots.has(edge) && say("cell-border", { side })),
    ]);
  }

  /**
   * It is 0 for an empty cell.
   * @param {Slots} slots
   * @param {number} cell
   */
  #number(slots, cell) {
    return this.clues.get(cell) ?? Number(slots.get(`v${cell}`) ?? 0);
  }
}

/** @param {number | undefined} clue An empty cell is a space, for now. */
function written(clue) {
  if (!clue || clue < 16) return clue?.toString(16) ?? " ";
  const [prefix, digits, start] =
    LARGE_CLUES.find(([sign, length, from]) =>
      "@%".includes(sign) ? clue < 12240 : clue < from + 16 ** length,
    ) ?? LARGE_CLUES[0];
  return prefix + (clue - start).toString(16).padStart(digits, "0");
}

/**
 * @param {Slots} slots
 * @param {number[]} cells
 * @param {number} number 0 erases.
 */
function write(slots, cells, number) {
  for (const cell of cells) {
    slots.delete(`p${cell}`);
    number ? slots.set(`v${cell}`, `${number}`) : slots.delete(`v${cell}`);
  }
}

/**
 * The first cell decides whether the pencil mark is added to all, or taken from all.
 * @param {Slots} slots
 * @param {number[]} cells
 * @param {number} number
 */
function mark(slots, cells, number) {
  /** @param {number} cell */
  const marksIn = (cell) => new Set(slots.get(`p${cell}`)?.split(",").map(Number));
  const removes = marksIn(cells[0]).has(number);
  for (const cell of cells) {
    const marks = marksIn(cell);
    if (removes) marks.delete(number);
    else if (marks.size < 9) marks.add(number);
    marks.size ? slots.set(`p${cell}`, ascending([...marks]).join()) : slots.delete(`p${cell}`);
  }
}

/** @param {number[]} numbers */
function ascending(numbers) {
  return numbers.sort((one, other) => one - other);
}
