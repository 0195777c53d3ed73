/** A black-and-white sheet, which print.css shows in place of the screen. */

import { el } from "../shared/dom.js";
import { picture } from "../shared/grid-view/scene.js";
import { say } from "../shared/language.js";
import { call } from "../shared/port/port.js";

/** @import { Scene } from "../shared/grid-view/scene.js" */
/** @import { GameController } from "./game-controller.js" */

/** @typedef {{ title: string, caption: string, rules: string[], puzzle: Scene, answer: Scene | null, answer_key: string }} Sheet */

/**
 * Has the browser's own Print give the sheet too. It cannot wait for a call, so the sheet is
 * fetched ahead. If that fails, the screen is printed, in its light colours.
 * @param {GameController} controller
 * @param {Promise<unknown>} described Resolves when the game has its grade, which is in the caption.
 * @param {AbortSignal} leaving
 */
export async function keepSheetReady(controller, described, leaving) {
  /** @type {Sheet | null} */
  let sheet = null;
  const supply = () => sheet && !document.querySelector("body > .paper") && layOut(sheet, leaving);
  addEventListener("beforeprint", supply, { signal: leaving });
  const fetched = () => call("blank_sheet", { game: controller.game }, leaving).catch(() => sheet);
  const { status } = controller.game.about;
  sheet = await fetched();
  await described;
  if (controller.game.about.status !== status) sheet = await fetched();
}

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} leaving
 */
export function layOut({ title, caption, rules, puzzle, answer, answer_key }, leaving) {
  /** @type {(heading: string, scene: Scene, ...under: Node[]) => HTMLElement} */
  const page = (heading, scene, ...under) => {
    const grid = picture(scene, heading);
    grid.style.setProperty("--across", `${scene.width}`);
    return el("section", {}, el("h1", {}, heading), el("p", {}, caption), grid, under);
  };
  const paper = el(
    "div",
    { class: "paper inked" },
    page(
      title,
      puzzle,
      el(
        "ol",
        {},
        rules.map((rule) => el("li", {}, rule)),
      ),
    ),
    answer && page(say("pane-printed", { title }), answer, el("p", {}, answer_key)),
  );
  document.querySelector("body > .paper")?.remove();
  document.body.append(paper);
  // Phones fire `afterprint` before they have drawn the sheet, so it stays until the next input.
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => paper.remove(), { once: true });
  }
  leaving.addEventListener("abort", () => paper.remove());
}
