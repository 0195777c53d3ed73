/** The dialog that lists the player's results, to erase one or all of them. */

import { clockText } from "../play/timer.js";
import { button, confirmed, iconButton, openLightDialog } from "../shared/controls.js";
import { announce, capitalised, el, fill } from "../shared/dom.js";
import { results, sizeOf } from "../shared/storage/results.js";
import { eraseResults } from "../shared/storage/saved-games.js";
import { kindOf } from "./kind-of-result.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { Result } from "../shared/storage/results.js" */

const AT_A_TIME = 20;
const WHAT_GOES =
  "Erasing takes a result out of your best times, calendar and streak. Saved games stay.";

/** @param {Genre[]} genres */
export function offerErasing(genres) {
  const list = el("div", { class: "stack" });
  const all = button("Erase all results", () => erase("Erase all results?", results()));
  const dialog = openLightDialog(
    "Erase results",
    el("p", { class: "muted" }, WHAT_GOES),
    all,
    list,
  );
  let shown = AT_A_TIME;

  /**
   * @param {string} question
   * @param {Result[]} chosen
   */
  async function erase(question, chosen) {
    if (!(await confirmed(question, "This cannot be undone.", "Erase"))) return;
    eraseResults(chosen);
    announce("Erased.");
    if (results().length === 0) return dialog.close();
    paint();
    all.focus({ preventScroll: true });
  }

  /** @param {Result} result */
  function row(result) {
    const name = `${kindOf(result, genres)} ${sizeOf(result).join("×")}`;
    const day = new Date(result.finished).toLocaleDateString("en", { dateStyle: "medium" });
    const facts = [capitalised(result.grade ?? ""), clockText(result.seconds), day];
    return el(
      "li",
      {},
      el("span", {}, el("b", {}, name), el("small", {}, facts.filter(Boolean).join(" · "))),
      iconButton("trash", `Erase ${name} of ${day}`, () =>
        erase(`Erase the result of ${name}?`, [result]),
      ),
    );
  }

  function paint() {
    const newest = results().reverse();
    const left = newest.length - shown;
    const more = () => {
      shown += 4 * AT_A_TIME;
      paint();
    };
    fill(
      list,
      el("ul", { class: "games results" }, newest.slice(0, shown).map(row)),
      left > 0 && button(`Show more (${left})`, more, { class: "button quiet" }),
    );
  }

  paint();
}
