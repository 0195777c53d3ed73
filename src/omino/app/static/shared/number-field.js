/** A field for a whole number. It takes a Japanese keyboard's full-width digits, as WebKit does not. */

import { el } from "./dom.js";

/** @param {import("./dom.js").Attributes} attributes */
export function numberField(attributes) {
  const field = el("input", { type: "number", inputmode: "numeric", ...attributes });
  /** @param {{ data?: string | null, isComposing?: boolean }} event */
  const narrow = ({ data, isComposing }) => {
    if (isComposing || !data || !/[０-９]/.test(data)) return;
    // Such a field tells neither its text nor its caret, so only editing commands can mend it.
    setTimeout(() => {
      if (!field.validity.badInput || field !== document.activeElement) return;
      for (const _ of data) document.execCommand("delete");
      document.execCommand("insertText", false, data.normalize("NFKC"));
    });
  };
  field.addEventListener("input", narrow);
  field.addEventListener("compositionend", narrow);
  return field;
}
