/** Asks for a number that the toolbar has no button for. */

import { labelled, openDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { numberField } from "../shared/number-field.js";

/**
 * @param {number} max
 * @param {string} value
 * @returns {Promise<string | null>}
 */
export function askedNumber(max, value) {
  const input = numberField({ min: 1, max, value, required: true });
  const form = el(
    "form",
    {
      class: "stack",
      onsubmit: (event) => {
        event.preventDefault();
        dialog.close(`${input.valueAsNumber}`);
      },
    },
    labelled(say("pad-range", { max }), input),
    el("button", { class: "button primary" }, say("pad-use")),
  );
  const dialog = openDialog(say("pad-number"), form);
  input.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue || null));
  });
}
