/** Text in which a press on a term shows its meaning. */

import { button, openLightDialog } from "./controls.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ word: string, meaning: string, forms: string[] }} Term */

// A term must not be found inside a longer word. Japanese has no spaces, so only a run of letters
// that have capitals, or a run of katakana, counts as a word.
const WORDS = ["[\\p{LC}\\d]", "[\\p{sc=Katakana}ー]"];
// A line may break after a button, but it should not begin with one of these.
const CLOSING = "[\\p{Pe}\\p{Pf}.,:;?!、。？！]*";

/**
 * Only a term's first use is a button, so that the text stays calm and quick to tab through.
 * @param {string} text
 * @param {Term[]} terms
 * @returns {Child[]}
 */
export function withTerms(text, terms) {
  const byForm = new Map(
    terms.flatMap((term) => term.forms.map((form) => [form.toLowerCase(), term])),
  );
  if (byForm.size === 0) return [text];
  const longestFirst = [...byForm.keys()].sort((one, other) => other.length - one.length);
  const unused = new Set(terms);
  const pieces = text.split(
    new RegExp(`(${longestFirst.map(asWord).join("|")})(${CLOSING})`, "iu"),
  );
  /** @type {Child[]} */
  const children = [pieces[0]];
  for (let at = 1; at < pieces.length; at += 3) {
    const [form, closing, rest] = pieces.slice(at);
    const term = byForm.get(form.toLowerCase());
    const shown = term && unused.delete(term) ? termButton(form, term) : form;
    children.push(
      shown === form ? form + closing : el("span", { class: "glued" }, shown, closing),
      rest,
    );
  }
  return children;
}

/** @param {string} form */
function asWord(form) {
  const starts = WORDS.find((letter) => new RegExp(`^${letter}`, "u").test(form));
  const ends = WORDS.find((letter) => new RegExp(`${letter}$`, "u").test(form));
  const escaped = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return `${starts ? `(?<!${starts})` : ""}${escaped}${ends ? `(?!${ends})` : ""}`;
}

/**
 * @param {string} form
 * @param {Term} term
 */
function termButton(form, { word, meaning }) {
  const define = () => openLightDialog(word, el("p", {}, meaning));
  return button(form, define, { class: "term", "aria-haspopup": "dialog", title: meaning });
}
