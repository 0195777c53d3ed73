/** The editor's top row: what the draft is, undo and redo, and all that acts on the whole draft. */

import { button, iconButton, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";

/** @import { IconName } from "../shared/icons.js" */
/** @typedef {{ label: string, sign: IconName, run: () => unknown, isOffered?: () => boolean }} Command */

export class EditorHeader {
  #summary = el("p", { class: "muted" });
  #others;
  #undo;
  #redo;

  /**
   * @param {Command[]} commands The first always shows. On a phone the others are in the menu.
   * @param {(steps: number) => unknown} onTravel
   */
  constructor([first, ...others], onTravel) {
    this.#others = others.map((command) => ({
      command,
      element: button(command.label, command.run, { class: "button on-desk" }),
    }));
    this.#undo = iconButton("undo", say("ui-undo"), () => onTravel(-1));
    this.#redo = iconButton("redo", say("ui-redo"), () => onTravel(1));
    const menu = iconButton("more", say("ui-menu"), () => this.#openMenu());
    menu.classList.add("on-phone");
    const back = { class: "icon-button on-phone", href: "#/", "aria-label": say("ui-home") };
    this.element = el(
      "header",
      {},
      el("a", back, icon("back")),
      el("div", {}, el("h1", {}, say("set-title")), this.#summary),
      button(first.label, first.run),
      this.#others.map(({ element }) => element),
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
    for (const { command, element } of this.#others)
      element.hidden = command.isOffered?.() === false;
    this.#undo.ariaDisabled = `${!canUndo}`;
    this.#redo.ariaDisabled = `${!canRedo}`;
  }

  #openMenu() {
    const offered = this.#others.filter(({ element }) => !element.hidden);
    const items = offered.map(({ command: { label, sign, run } }) =>
      button([icon(sign), label], () => {
        dialog.close();
        run();
      }),
    );
    const dialog = openLightDialog(
      say("set-yours"),
      el("p", { class: "muted small" }, this.#summary.textContent),
      el("div", { class: "sides" }, items),
    );
  }
}
