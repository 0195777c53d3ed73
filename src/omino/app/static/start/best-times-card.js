/** The best time for each genre, variant, size and grade, with the hints that it took. */

import { clockText } from "../play/timer.js";
import { el, fill, gradeName } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { followResults, rankings, sizeOf } from "../shared/storage/results.js";
import { kindOf } from "./kind-of-result.js";

/** @import { Result } from "../shared/storage/results.js" */
/** @import { Offer } from "./new-puzzle-form.js" */

/**
 * It is hidden until there is a time to show.
 * @param {Offer} about
 * @param {AbortSignal} signal
 */
export function bestTimesCard({ genres, difficulties }, signal) {
  const card = el("section", { class: "card stack", "aria-label": say("best-title") });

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
    const note = el("p", { class: "muted small" }, say("best-counts"));
    fill(card, el("h2", {}, say("best-title")), tables, note);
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
  const heads = ["best-puzzle", "best-time", "best-hints", "best-solved"].map((id) =>
    el("th", { scope: "col" }, say(id)),
  );
  const rows = kinds.map((alike) => {
    const [best] = alike;
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, `${sizeOf(best).join("×")} ${gradeName(best.grade)}`),
      el("td", {}, el("b", {}, clockText(best.seconds))),
      el("td", { title: best.hints === null ? say("best-uncounted") : null }, best.hints ?? "–"),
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
