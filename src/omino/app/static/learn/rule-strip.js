/** The rules of a puzzle's variants in brief, which stay in sight above its grid. */

import { button } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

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
  // A first visit should not wait for this file. If it does not arrive, guard.js says so.
  const open = () =>
    import("./variant-page.js").then(
      ({ openVariants }) => openVariants(genre, variants),
      () => dispatchEvent(new Event("dropped")),
    );
  return button([el("span", {}, rules), icon("book")], open, {
    class: "rule-strip",
    title: "See the rules, with examples",
    "aria-haspopup": "dialog",
    hidden: variants.length === 0,
  });
}
