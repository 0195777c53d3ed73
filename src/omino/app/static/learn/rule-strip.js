/** The rules of a puzzle's variants in brief, which stay in sight above its grid. */

import { button } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openVariants } from "./variant-page.js";

/** @import { Variant } from "../shared/port/types.js" */

/**
 * A press opens their rules pages. It is hidden for a plain puzzle.
 * @param {string} genre
 * @param {Variant[]} variants
 */
export function ruleStrip(genre, variants) {
  const rules = variants.map(({ title, brief }) =>
    el("span", {}, el("b", {}, `${title}:`), ` ${brief} `),
  );
  return button([el("span", {}, rules), icon("book")], () => openVariants(genre, variants), {
    class: "rule-strip",
    title: "See the rules, with examples",
    "aria-haspopup": "dialog",
    hidden: variants.length === 0,
  });
}
