/** The editor's top row: what the draft is, undo and redo, and all that acts on the whole draft. */

import { button, iconButton, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { IconName } from "../shared/icons.js" */
/** @typedef {{ label: string, sign: IconName, run: () => unknown }} Command */

export class EditorHeader {
  #summary = el("p", { class: "muted" });
  #undo;
  #redo;

  /**
   * @param {Command[]} commands The first always shows. On a phone the others are in the menu.
   * @param {(steps: number) => unknown} onTravel
   */
  constructor([first, ...others], onTravel) {
    this.#undo = iconButton("undo", "Undo", () => onTravel(-1));
    this.#redo = iconButton("redo", "Redo", () => onTravel(1));
    const menu = iconButton("more", "Menu", () => this.#openMenu(others));
    menu.classList.add("on-phone");
    const back = { class: "icon-button on-phone", href: "#/", "aria-label": "Back to the start" };
    this.element = el(
      "header",
      {},
      el("a", back, icon("back")),
      el("div", {}, el("h1", {}, "Set a puzzle"), this.#summary),
      button(first.label, first.run),
      others.map(({ label, run }) => button(label, run, { class: "button on-desk" })),
      this.#undo,
      this.#redo,
      menu,
    );
  }

  /**
   * @param {string} summary
   * @param {{ canUndo: boolean, canRedo: boolean }} history
   */
  show(summary, { canUndo, canRedo }) {
    this.#summary.textContent = summary;
    this.#summary.title = summary;
    this.#undo.ariaDisabled = `${!canUndo}`;
    this.#redo.ariaDisabled = `${!canRedo}`;
  }

  /** @param {Command[]} commands */
  #openMenu(commands) {
    const items = commands.map(({ label, sign, run }) =>
      button([icon(sign), label], () => {
        dialog.close();
        run();
      }),
    );
    const dialog = openLightDialog(
      "Your draft",
      el("p", { class: "muted small" }, this.#summary.textContent),
      el("div", { class: "sides" }, items),
    );
  }
}
