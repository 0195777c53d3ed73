/** Paints the pages that Python has laid out. */

import { el } from "../shared/dom.js";
import { picture } from "../shared/grid-view/scene.js";
import { say } from "../shared/language.js";

/** @import { Scene } from "../shared/grid-view/scene.js" */

/**
 * @typedef {{ puzzle: Scene, answer: Scene }} Grids
 * @typedef {{ side?: keyof Grids, index: number, scene?: Scene, x: number, y: number, cell: number }} Place
 * @typedef {{ scene: Scene, grids: Place[] }} Page
 */

/**
 * @param {Page} page
 * @param {Grids[]} drawn For each puzzle of the set.
 */
export function painted({ scene, grids }, drawn) {
  const words = picture(scene);
  words.removeAttribute("aria-hidden");
  for (const line of words.querySelectorAll("text")) {
    line.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  const pictures = grids.map(({ side, index, scene: sent, x, y, cell }) => {
    const own = sent ?? drawn[index][side ?? "puzzle"];
    const grid = picture(own, side && say("paper-grid", { side, at: index + 1 }));
    grid.style.left = `${(100 * x) / scene.width}%`;
    grid.style.top = `${(100 * y) / scene.height}%`;
    grid.style.width = `${(100 * cell * own.width) / scene.width}%`;
    return grid;
  });
  return el("section", { class: "page inked" }, el("div", {}, words, pictures));
}
