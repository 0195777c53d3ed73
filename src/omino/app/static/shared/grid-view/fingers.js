/** Where each finger is, anywhere on the page. One finger of a pinch may well miss the grid. */

/** @import { Point } from "./scene.js" */

/** @type {Map<number, Point>} By the pointer's id. */
export const fingers = new Map();

/** @param {PointerEvent} event */
function note({ type, pointerType, pointerId, isPrimary, clientX, clientY }) {
  if (pointerType !== "touch") return;
  if (type === "pointerdown" && isPrimary) fingers.clear();
  if (type === "pointerup" || type === "pointercancel") fingers.delete(pointerId);
  else fingers.set(pointerId, [clientX, clientY]);
}

for (const type of /** @type {const} */ (["down", "move", "up", "cancel"])) {
  addEventListener(`pointer${type}`, note, { capture: true });
}
