/** The parts of a reason, laid on a grid, and the key to their marks. Python draws them all. */

import { button, openLightDialog } from "../controls.js";
import { el } from "../dom.js";
import { say, withCommas } from "../language.js";
import { withTerms } from "../terms.js";
import { picture } from "./scene.js";

/** @import { Child } from "../dom.js" */
/** @import { Term } from "../terms.js" */
/** @import { Scene, Shape } from "./scene.js" */
/** @import { Cell } from "./strokes.js" */

/**
 * @typedef {object} Part
 * @property {number} step Its step's place among the steps.
 * @property {string} name Its technique, for the middle of a line.
 * @property {string} title
 * @property {string} heading Its title in words that need no lesson.
 * @property {string | null} lesson
 * @property {string} text
 * @property {string} supposition The start of its text that says what is supposed, if any.
 * @property {Scene | null} beside Shapes that stand side by side.
 * @property {Cell[]} cells
 * @property {Shape[]} shapes
 * @property {[number, number, string][]} remarks What it adds to the labels of cells.
 * @property {number[]} key Places in the key of all the marks.
 * @typedef {{ scene: Scene, meaning: string }} KeyEntry
 * @typedef {{ parts: Part[], key: KeyEntry[], terms: Term[], roles: string[], aim?: string }} Reasons
 */

// These would be taken for a part's own marks, or would lie under them.
const LEFT_OUT = ["done-shade", "region-shade", "done-flag", "pencil", "struck-number", "strike"];

// Shapes that are less wide than this, for their height, leave room for the key beside them.
const NARROW = 1.5;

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
  for (const [row, col, next] of part.remarks) {
    labels[row][col] = withCommas([labels[row][col], next]);
  }
  return { scene: { ...grid.scene, shapes }, labels };
}

/**
 * All of a part that is not on the grid: its words, its shapes side by side, and the key.
 * @param {Reasons} reasons
 * @param {Part} part
 * @param {Child} [lead] What goes before its words.
 */
export function pageOf({ key, terms }, { text, supposition, beside, key: used }, lead) {
  const supposed = supposition && el("strong", { class: "supposition" }, supposition);
  return el(
    "div",
    { class: "reason" },
    el("p", {}, lead, supposed, withTerms(text.slice(supposition.length), terms)),
    beside && sideBySide(beside),
    keyTo(used.map((at) => key[at])),
  );
}

/** @param {KeyEntry[]} entries */
export function keyTo(entries) {
  const items = entries.map(({ scene, meaning }) => el("li", {}, picture(scene), meaning));
  return el("ul", { class: "marks-key", "aria-label": say("board-key") }, items);
}

/**
 * They are small on a phone, so a press shows them larger.
 * @param {Scene} scene
 */
function sideBySide(scene) {
  const title = say("board-shapes");
  const texts = scene.shapes.flatMap((shape) => (shape.kind === "text" ? [shape.text] : []));
  const label = withCommas([title, ...texts.filter((text) => /\D/.test(text))]);
  const enlarge = () => openLightDialog(title, picture(scene, label));
  const made = button(picture(scene, label), enlarge, {
    class: "beside",
    "aria-haspopup": "dialog",
  });
  made.style.setProperty("--across", `${scene.width}`);
  made.style.setProperty("--down", `${scene.height}`);
  made.classList.toggle("narrow", scene.width < NARROW * scene.height);
  return made;
}
