/** The fields that say how a set is printed. They are the options of `omino book --layout sheet`. */

import { choice, labelled } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { say } from "../shared/language.js";

/**
 * A `per_page` of 0 leaves the number to the layout, and `head_start` is in percent.
 * @typedef {{ per_page: number, head_start: number, answers: boolean, grades: boolean, examples: boolean,
 *   techniques: boolean, large_print: boolean, title: string, introduction: string }} Choices
 */

const PER_PAGE = [0, 1, 2, 4, 6];
const HEAD_STARTS = [0, 10, 25, 50];
const LONGEST = { title: 300, introduction: 20_000 };

/**
 * Whatever is missing or damaged in what was stored gets its default.
 * @param {any} stored
 * @returns {Choices}
 */
export function choicesIn(stored) {
  /** @param {keyof typeof LONGEST} name */
  const text = (name) => (typeof stored[name] === "string" ? stored[name] : "");
  return {
    per_page: PER_PAGE.includes(stored.per_page) ? stored.per_page : 0,
    head_start: HEAD_STARTS.includes(stored.head_start) ? stored.head_start : 0,
    answers: stored.answers !== false,
    grades: stored.grades !== false,
    examples: stored.examples !== false,
    techniques: stored.techniques === true,
    large_print: stored.large_print === true,
    title: text("title"),
    introduction: text("introduction"),
  };
}

/**
 * @param {Choices} choices The fields write to it.
 * @param {HTMLElement} warning It stands under the number of puzzles on a page.
 * @param {() => unknown} onChange
 */
export function choiceFields(choices, warning, onChange) {
  /** @param {Partial<Choices>} changes */
  function change(changes) {
    Object.assign(choices, changes);
    onChange();
  }

  /**
   * @param {"per_page" | "head_start"} name
   * @param {string} legend
   * @param {number[]} numbers
   * @param {(number: number) => string} label
   */
  function numberChoice(name, legend, numbers, label) {
    const options = numbers.map((number) => ({ value: `${number}`, label: label(number) }));
    return choice(legend, name, options, `${choices[name]}`, (chosen) =>
      change({ [name]: Number(chosen) }),
    );
  }

  /**
   * @param {"answers" | "grades" | "examples" | "techniques" | "large_print"} name
   * @param {string} label
   */
  function tick(name, label) {
    const box = el("input", { type: "checkbox", checked: choices[name] });
    box.addEventListener("change", () => change({ [name]: box.checked }));
    return el("label", { class: "row tick" }, box, label);
  }

  /**
   * @param {keyof typeof LONGEST} name
   * @param {string} label
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   */
  function textField(name, label, field) {
    field.value = choices[name];
    field.maxLength = LONGEST[name];
    field.addEventListener("change", () => change({ [name]: field.value }));
    return labelled(label, field);
  }

  return [
    numberChoice("per_page", say("paper-per-page"), PER_PAGE, (count) =>
      count ? `${count}` : say("paper-auto"),
    ),
    warning,
    numberChoice("head_start", say("paper-head-start"), HEAD_STARTS, (share) =>
      say("paper-percent", { share }),
    ),
    tick("examples", say("paper-examples")),
    tick("grades", say("paper-grades")),
    tick("large_print", say("paper-large")),
    tick("techniques", say("paper-techniques")),
    tick("answers", say("paper-answers")),
    textField("title", say("paper-heading"), el("input", { type: "text" })),
    textField("introduction", say("paper-intro"), el("textarea", { rows: 2 })),
  ];
}
