/** The best time for each genre, variant, size and grade, with the hints that it took. */

import { clockText } from "../play/timer.js";
import { capitalised, el, fill } from "../shared/dom.js";
import { followResults, rankings, sizeOf } from "../shared/storage/results.js";
import { kindOf } from "./kind-of-result.js";

/** @import { Result } from "../shared/storage/results.js" */
/** @import { Offer } from "./new-puzzle-form.js" */

const WHAT_COUNTS =
  "Only a first solve counts, and not one for which the answer was shown or printed.";

/**
 * It is hidden until there is a time to show.
 * @param {Offer} about
 * @param {AbortSignal} signal
 */
export function bestTimesCard({ genres, difficulties }, signal) {
  const card = el("section", { class: "card stack", "aria-label": "Best times" });

  /** @type {(one: Result[], other: Result[]) => number} */
  function smallerFirst([one], [other]) {
    const area = (/** @type {Result} */ result) => sizeOf(result).reduce((x, y) => x * y, 1);
    const tier = (/** @type {Result} */ { grade }) =>
      difficulties.indexOf(grade ?? "") + 1 || difficulties.length + 1;
    return area(one) - area(other) || tier(one) - tier(other);
  }

  function paint() {
    const all = rankings().sort(smallerFirst);
    const titles = all.map(([best]) => kindOf(best, genres));
    const tables = [...new Set(titles)].sort().map((title) =>
      table(
        title,
        all.filter((_, at) => titles[at] === title),
      ),
    );
    card.hidden = all.length === 0;
    const note = el("p", { class: "muted small" }, WHAT_COUNTS);
    fill(card, el("h2", {}, "Best times"), tables, note);
  }

  paint();
  followResults(paint, signal);
  return card;
}

/**
 * @param {string} title
 * @param {Result[][]} kinds
 */
function table(title, kinds) {
  const heads = ["Puzzle", "Best", "Hints", "Solved"].map((h) => el("th", { scope: "col" }, h));
  const rows = kinds.map((alike) => {
    const [best] = alike;
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, `${sizeOf(best).join("×")} ${capitalised(best.grade ?? "")}`),
      el("td", {}, el("b", {}, clockText(best.seconds))),
      el("td", { title: best.hints === null ? "Not counted" : null }, best.hints ?? "–"),
      el("td", {}, alike.length),
    );
  });
  return el(
    "table",
    { class: "best-times" },
    el("caption", {}, title),
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}
