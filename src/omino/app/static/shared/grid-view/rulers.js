/** The numbers of a zoomed grid's rows and columns, which stay in view while it is panned. */

import { el, fill } from "../dom.js";

/** How thick a ruler is, in pixels. */
export const RULER = 18;
const NUMBER_ROOM = 16;

export class Ruler {
  #along;
  #across;

  /** @param {"left" | "top"} along The side from which it counts. */
  constructor(along) {
    this.#along = along;
    this.#across = along === "left" ? "top" : "left";
    this.element = el("div", { class: `grid-view-ruler from-${along}`, "aria-hidden": true });
  }

  /**
   * Lengths are in pixels, from the window's corner.
   * @param {{ count: number, cell: number, start: number, room: number }} grid It begins at
   *   `start`, of the window's `room`.
   * @param {number} own Where this ruler lies.
   * @param {number} other Where the other one crosses it.
   */
  lay({ count, cell, start, room }, own, other) {
    const every = [1, 2, 5].find((step) => step * cell >= NUMBER_ROOM) ?? 10;
    const numbers = [];
    for (let number = every; number <= count; number += every) {
      const at = start + (number - 0.5) * cell;
      // The other ruler covers the corner.
      if (at < other + RULER || at > room) continue;
      const made = el("span", {}, number);
      made.style[this.#along] = `${at - other}px`;
      numbers.push(made);
    }
    fill(this.element, numbers);
    this.element.style.setProperty(this.#across, `${own}px`);
    this.element.style.setProperty(this.#along, `${other}px`);
  }
}
