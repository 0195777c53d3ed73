/** The shapes that are painted as soon as a cell or an edge is touched, until Python replies. */

/** @import { Shape } from "../shared/grid-view/scene.js" */
/** @import { Cell, Edge } from "../shared/grid-view/strokes.js" */

const INSET = 0.06;
const TEXT_SIZE = 0.6;
const DIGIT_HEIGHT = 0.71;

/**
 * @param {Cell} cell
 * @param {string | null} text If given, it is painted in place of what the cell held.
 * @returns {Shape[]}
 */
export function cellFeedback([row, col], text) {
  const side = 1 - 2 * INSET;
  const box = { x: col + INSET, y: row + INSET, width: side, height: side };
  if (!text) return [{ kind: "box", role: "touched", ...box }];
  const size = Math.min(TEXT_SIZE, 1.1 / text.length);
  const y = row + 0.5 + (size * DIGIT_HEIGHT) / 2;
  return [
    { kind: "box", role: "covered", ...box },
    { kind: "text", role: "entry", x: col + 0.5, y, text, size },
  ];
}

/**
 * @param {Edge} edge
 * @returns {Shape}
 */
export function edgeFeedback([[firstRow], [row, col]]) {
  const upright = firstRow === row;
  return {
    kind: "line",
    role: "drawn-border",
    points: [[col, row], upright ? [col, row + 1] : [col + 1, row]],
    weight: 0.07,
  };
}
