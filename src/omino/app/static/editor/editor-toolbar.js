/** The editor's toolbar. Python says which tools a genre has. */

import { button, choice } from "../shared/controls.js";
import { el, fill } from "../shared/dom.js";
import { say, sayAround } from "../shared/language.js";
import { numberField } from "../shared/number-field.js";

/** @typedef {{ name: string, label: string, help: string, takes_number: boolean, takes_path: boolean, key: string | null }} Tool */

const QUICK_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export class EditorToolbar {
  element = el("div", { class: "tools" });
  /** @type {Tool[]} */
  all = [];
  #at = 0;
  /** @type {number | null} */
  #picked = null;
  #help = el("p", { class: "muted tool-help" });
  #number = numberField({
    min: 1,
    placeholder: "10+",
    "aria-label": say("pad-number"),
    oninput: () => this.#refresh(),
  });
  #quick = QUICK_NUMBERS.map((number) =>
    button(number, () => {
      if (this.onlySelects && this.#listeners.onNumber(number)) return;
      this.#picked = this.number === number ? null : number;
      this.#number.value = "";
      this.#refresh();
    }),
  );
  #numbers = el("div", { class: "numbers" }, this.#quick, this.#number);
  #listeners;

  /**
   * @param {object} listeners
   * @param {() => unknown} listeners.onArm
   * @param {(number: number) => boolean} listeners.onNumber A number is pressed while none is chosen. Return true if it was used, and it is then not chosen.
   */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  get armed() {
    return this.all[this.#at];
  }

  get number() {
    return this.#number.value === "" ? this.#picked : this.#number.valueAsNumber;
  }

  /** Whether the tool still lacks its number. */
  get onlySelects() {
    return this.armed.takes_number && this.number === null;
  }

  /** @param {Tool[]} tools */
  offer(tools) {
    if (JSON.stringify(tools) === JSON.stringify(this.all)) return;
    this.all = tools;
    this.#at = 0;
    const options = tools.map(({ label }, at) => ({ value: `${at}`, label }));
    const chooser = choice(say("set-tool"), "tool", options, "0", (at) => {
      this.#at = Number(at);
      this.#refresh();
    });
    chooser.querySelector("legend")?.classList.add("visually-hidden");
    this.element.style.setProperty("--tools", `${tools.length}`);
    const slot = el("div", { class: "tool-slot" }, this.#numbers, this.#help);
    fill(this.element, chooser, slot);
    this.#refresh();
  }

  #refresh() {
    const { help, takes_number } = this.armed;
    fill(
      this.#help,
      sayAround("sentences", {
        first: help,
        next: el("span", { class: "keys" }, keysFor(this.armed)),
      }),
    );
    this.#numbers.hidden = !takes_number;
    this.#quick.forEach((quick, at) => {
      quick.ariaPressed = `${QUICK_NUMBERS[at] === this.number}`;
    });
    this.#listeners.onArm();
  }
}

/** @param {Tool} tool */
function keysFor({ takes_number, takes_path, key }) {
  if (takes_path) return say("set-keys-path");
  if (takes_number) return say("set-keys-number");
  return key ? say("set-keys-either", { key: key.toUpperCase() }) : say("set-keys-space");
}
