/** The play screen's toolbar. The chosen tool decides what a tap or a drag does. */

import { button, later } from "../shared/controls.js";
import { announce, capitalised, el, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";

/** @import { IconName } from "../shared/icons.js" */
/** @import { Tool, View } from "../shared/port/types.js" */

/** @type {Record<string, IconName | undefined>} Any other tool shows its label. */
const ICONS = {
  erase: "eraser",
  border: "border",
  shade: "shade",
  cycle: "cycle",
  square: "square",
  dot: "dot",
  select: "select",
};
const MOST_COLUMNS = 7;

export class Toolbar {
  element = el("div", { class: "toolbar", role: "group", "aria-label": say("pad-tools") });
  /** @type {Tool | null} */
  tool = null;
  pencil = false;
  /** @type {Map<HTMLElement, () => boolean>} Each button, and whether it is pressed. */
  #buttons = new Map();
  #view;
  #listeners;

  /**
   * @param {View} view
   * @param {{ onArm: () => unknown, useOnce: (tool: Tool) => boolean }} listeners A tool that is
   *   pressed is armed only if `useOnce` has no use for it.
   */
  constructor(view, listeners) {
    this.#view = view;
    this.#listeners = listeners;
    this.tool = view.tools.find((tool) => tool.id === view.tool) ?? null;
    this.element.classList.toggle("with-numbers", view.largest_number !== null);
    const [numbers, others] = [true, false].map((wanted) =>
      view.tools.filter((tool) => /^\d+$/.test(tool.id) === wanted),
    );
    for (const tool of numbers ?? []) this.#addTool(tool);
    if (view.largest_number !== null) this.#addLargerNumber(view.largest_number);
    for (const tool of others ?? []) this.#addTool(tool);
    if (view.pencil) {
      const pencil = this.#add(
        say("pad-marks"),
        () => this.pencil,
        () => this.togglePencil(),
      );
      pencil.append(icon("pencil"), caption(say("pad-pencil")));
    }
    const rows = Math.ceil(this.#buttons.size / MOST_COLUMNS);
    this.element.style.setProperty("--columns", `${Math.ceil(this.#buttons.size / rows)}`);
    this.#markPressed();
  }

  togglePencil() {
    if (!this.#view.pencil) return;
    this.pencil = !this.pencil;
    if (this.pencil && this.tool?.on === "edges") this.#arm(null);
    this.#markPressed();
    announce(say("pad-marks-now", { on: this.pencil }));
  }

  /**
   * Turns a tool on or off, if this puzzle has it.
   * @param {string} id
   */
  toggleTool(id) {
    const tool = this.#view.tools.find((tool) => tool.id === id);
    if (!tool) return;
    this.#toggle(tool);
    announce(say("pad-tool-now", { tool: capitalised(tool.name), on: this.tool === tool }));
  }

  /** @param {Tool} tool */
  #toggle(tool) {
    const first = this.#view.tools.find(({ id }) => id === this.#view.tool) ?? null;
    this.#arm(this.tool === tool ? first : tool);
  }

  /** @param {Tool | null} tool */
  #arm(tool) {
    this.tool = tool;
    if (tool?.on === "edges") this.pencil = false;
    this.#markPressed();
    this.#listeners.onArm();
  }

  #markPressed() {
    for (const [button, pressed] of this.#buttons) button.ariaPressed = `${pressed()}`;
  }

  /**
   * @param {string} name
   * @param {() => boolean} pressed
   * @param {() => unknown} onclick
   */
  #add(name, pressed, onclick) {
    const made = button([], onclick, { "aria-label": name, title: name });
    this.#buttons.set(made, pressed);
    return this.element.appendChild(made);
  }

  /** @param {Tool} tool */
  #addTool(tool) {
    const made = this.#add(
      tool.name,
      () => this.tool === tool,
      () => this.#listeners.useOnce(tool) || this.#toggle(tool),
    );
    const sign = ICONS[tool.id];
    made.dataset.tool = tool.id;
    fill(made, sign ? [icon(sign), caption(tool.caption ?? tool.name)] : tool.label);
  }

  /** @param {number} largest */
  #addLargerNumber(largest) {
    /** @type {Tool | undefined} */
    let chosen;
    const made = this.#add(
      say("pad-number"),
      () => this.tool === chosen,
      async () => {
        const id = await later(import("./number-dialog.js"), ({ askedNumber }) =>
          askedNumber(largest, chosen?.id ?? ""),
        );
        if (typeof id !== "string") return;
        const listed = this.#view.tools.find((tool) => tool.id === id);
        /** @type {Tool} */
        const tool = listed ?? { id, label: id, name: id, caption: null, on: "cells", echo: id };
        if (this.#listeners.useOnce(tool)) return;
        if (!listed) {
          chosen = tool;
          made.ariaLabel = say("pad-number-now", { number: id });
          fill(made, el("span", { class: "larger" }, `${id}…`));
        }
        this.#arm(tool);
      },
    );
    fill(made, icon("ellipsis"), caption(say("pad-another")));
  }
}

/** @param {string} words */
function caption(words) {
  return el("span", { class: "caption" }, words);
}
