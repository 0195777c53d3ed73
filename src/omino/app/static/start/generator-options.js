/** The "More" part of the new-puzzle form. Python lists the options, so none is named here. */

import { labelled } from "../shared/controls.js";
import { capitalised, el, gradeName } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { numberField } from "../shared/number-field.js";

/** @import { Genre, GeneratorOption } from "../shared/port/types.js" */

/** @typedef {Record<string, string | number | boolean>} OptionValues */

export class GeneratorOptions {
  #fields;

  /**
   * @param {Genre} genre
   * @param {Record<string, unknown> | undefined} remembered Values that do not fit the options are ignored.
   * @param {(difficulties: string[]) => unknown} onNarrowed A choice was made that suits only these.
   */
  constructor({ name, options }, remembered, onNarrowed) {
    const own = options.filter(({ kind }) => kind !== "variants");
    this.#fields = own.map((option) => {
      const value = remembered?.[option.name];
      const input = inputFor(option, fits(option, value) ? value : option.default);
      input.addEventListener("change", () => {
        const suited = option.difficulties?.[input.value];
        if (suited) onNarrowed(suited);
      });
      return { option, input };
    });
    // A remembered option changes the puzzle, so it must not be out of sight.
    const open = Object.keys(this.changed()).length > 0;
    const rows = this.#fields.map(({ option, input }) => row(name, option, input));
    this.element = el(
      "details",
      { class: "generator-options", open, hidden: own.length === 0 },
      el("summary", {}, say("form-more")),
      el("div", { class: "stack" }, rows),
    );
    // The browser can point out an invalid field only if that field shows.
    this.element.addEventListener("invalid", () => this.element.setAttribute("open", ""), true);
  }

  /**
   * The options that are neither blank nor at their defaults.
   * @returns {OptionValues}
   */
  changed() {
    const entries = this.#fields.flatMap(({ option, input }) => {
      const value = readInput(option, input);
      const usual = option.kind === "flag" ? Boolean(option.default) : option.default;
      return value === "" || value === usual ? [] : [[option.name, value]];
    });
    return Object.fromEntries(entries);
  }
}

/**
 * Whether a stored value suits an option, which another release may have declared differently.
 * @param {GeneratorOption} option
 * @param {unknown} value
 */
function fits({ kind, choices, least }, value) {
  if (kind === "choice") return choices.some((choice) => choice === value);
  if (kind === "number") return Number.isInteger(value) && Number(value) >= (least ?? -Infinity);
  return typeof value === (kind === "flag" ? "boolean" : "string");
}

/**
 * @param {GeneratorOption} option
 * @param {unknown} value
 */
function inputFor(option, value) {
  const text = `${value ?? ""}`;
  switch (option.kind) {
    case "choice":
      return selectFor(option, text);
    case "number":
      return numberField({ min: option.least, value: text });
    case "flag":
      return el("input", { type: "checkbox", checked: value === true });
    default:
      return el("input", { autocomplete: "off", autocapitalize: "off", value: text });
  }
}

/**
 * Choices that suit only some difficulties stand under the first of those.
 * @param {GeneratorOption} option
 * @param {string} chosen
 */
function selectFor({ choices, choice_labels, default: usual, blank, difficulties }, chosen) {
  const item = (/** @type {string} */ value) =>
    el(
      "option",
      { value, selected: value === chosen },
      capitalised(value ? choice_labels[value] : blank),
    );
  const groups = [...Map.groupBy(choices, (choice) => difficulties?.[choice][0])];
  const items = groups.flatMap(([grade, members]) => {
    /** @type {HTMLElement[]} */
    const listed = members.map(item);
    return grade ? [el("optgroup", { label: gradeName(grade) }, listed)] : listed;
  });
  return el("select", {}, usual === null && item(""), items);
}

/**
 * A blank field gives the empty string.
 * @param {GeneratorOption} option
 * @param {HTMLInputElement | HTMLSelectElement} input
 */
function readInput({ kind }, input) {
  if (kind === "flag") return input.matches(":checked");
  return kind === "number" && input.value !== "" ? Number(input.value) : input.value;
}

/**
 * @param {string} genre
 * @param {GeneratorOption} option
 * @param {HTMLElement} input
 */
function row(genre, { name, label, help, kind }, input) {
  const id = `help-${genre}-${name}`;
  input.setAttribute("aria-describedby", id);
  const field =
    kind === "flag" ? el("label", { class: "row tick" }, input, label) : labelled(label, input);
  return el("div", {}, field, el("p", { id, class: "muted small help" }, help));
}
