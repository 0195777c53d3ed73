/** The rules of a puzzle's variants in brief, which stay in sight above its grid. */

import { button, later } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";

/** @import { Variant } from "../shared/port/types.js" */

/**
 * A press opens their rules pages. It is hidden for a plain puzzle.
 * @param {string} genre
 * @param {Variant[]} variants
 */
export function ruleStrip(genre, variants) {
  const rules = variants.map(({ title, brief }) =>
    el("span", {}, el("b", {}, say("ui-variant", { title })), ` ${brief} `),
  );
  const open = () =>
    later(import("./variant-page.js"), ({ openVariants }) => openVariants(genre, variants));
  return button([el("span", {}, rules), icon("book")], open, {
    class: "rule-strip",
    title: say("ui-see-rules"),
    "aria-haspopup": "dialog",
    hidden: variants.length === 0,
  });
}
