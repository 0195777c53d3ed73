/** Text in which a press on a term shows its meaning. */

import { button, openLightDialog } from "./controls.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ word: string, meaning: string, forms: string[] }} Term */

/**
 * Only a term's first use is a button, so that the text stays calm and quick to tab through.
 * @param {string} text
 * @param {Term[]} terms
 * @returns {Child[]}
 */
export function withTerms(text, terms) {
  const byForm = new Map(terms.flatMap((term) => term.forms.map((form) => [form, term])));
  const longestFirst = [...byForm.keys()].sort((one, other) => other.length - one.length);
  const escaped = longestFirst.map((form) => form.replace(/[^\w ]/g, "\\$&"));
  const unused = new Set(terms);
  return text.split(new RegExp(`\\b(${escaped.join("|")})\\b`, "i")).map((piece) => {
    const term = byForm.get(piece.toLowerCase());
    if (!term || !unused.delete(term)) return piece;
    const define = () => openLightDialog(term.word, el("p", {}, term.meaning));
    return button(piece, define, { class: "term", "aria-haspopup": "dialog", title: term.meaning });
  });
}
