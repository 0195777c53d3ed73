/** The parts of a reason, laid on a grid, and the key to their marks. Python draws them all. */

import { el } from "../dom.js";
import { picture } from "./scene.js";

/** @import { Scene, Shape } from "./scene.js" */
/** @import { Cell } from "./strokes.js" */

/**
 * @typedef {object} Part
 * @property {number} step Its step's place among the steps.
 * @property {string} title
 * @property {string | null} lesson
 * @property {string} text
 * @property {Cell[]} cells
 * @property {Shape[]} shapes
 * @property {[number, number, string][]} remarks What it adds to the labels of cells.
 * @property {number[]} key Places in the key of all the marks.
 * @typedef {{ parts: Part[], key: { scene: Scene, meaning: string }[], roles: string[] }} Reasons
 */

// These would be taken for a part's own marks, or would lie under them.
const LEFT_OUT = ["done-shade", "done-flag", "pencil"];

/**
 * @param {{ scene: Scene, labels: string[][] }} grid
 * @param {Reasons} reasons
 * @param {Part} part
 */
export function withPart(grid, { roles }, part) {
  const kept = grid.scene.shapes.filter(({ role }) => !LEFT_OUT.includes(role));
  const order = new Map(roles.map((role, place) => [role, place]));
  const shapes = [...kept, ...part.shapes].sort(
    (one, other) => (order.get(one.role) ?? 0) - (order.get(other.role) ?? 0),
  );
  const labels = grid.labels.map((row) => [...row]);
  for (const [row, col, words] of part.remarks) labels[row][col] += `, ${words}`;
  return { scene: { ...grid.scene, shapes }, labels };
}

/**
 * @param {Reasons} reasons
 * @param {Part} part
 */
export function keyTo({ key }, part) {
  const items = part.key.map((at) => el("li", {}, picture(key[at].scene), key[at].meaning));
  return el("ul", { class: "marks-key", "aria-label": "Key to the marks" }, items);
}
