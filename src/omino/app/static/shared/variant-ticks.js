/** A box to tick for each variant, with its rule. */

import { el } from "./dom.js";
import { say } from "./language.js";

/** @import { Variant } from "./port/types.js" */

/**
 * @param {Variant[]} variants
 * @param {string[]} names Those that start ticked.
 */
export function variantTicks(variants, names) {
  const boxes = variants.map(({ name }) =>
    el("input", { type: "checkbox", checked: names.includes(name) }),
  );
  const rows = variants.map(({ title, brief }, at) =>
    el(
      "label",
      { class: "tick" },
      boxes[at],
      el("span", {}, el("b", {}, title), " ", el("small", { class: "muted" }, brief)),
    ),
  );
  return {
    element: el(
      "div",
      { class: "variant-ticks", role: "group", "aria-label": say("ui-variants") },
      rows,
    ),
    ticked: () => variants.filter((_, at) => boxes[at].checked),
  };
}
