/** The dialog that lists the player's results, to erase one or all of them. */

import { clockText } from "../play/timer.js";
import { button, confirmed, iconButton, openLightDialog } from "../shared/controls.js";
import { dayOf, dayText } from "../shared/days.js";
import { announce, el, fill, gradeName } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { results, sizeOf } from "../shared/storage/results.js";
import { eraseResults } from "../shared/storage/saved-games.js";
import { kindOf } from "./kind-of-result.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { Result } from "../shared/storage/results.js" */

const AT_A_TIME = 20;

/** @param {Genre[]} genres */
export function offerErasing(genres) {
  const list = el("div", { class: "stack" });
  const all = button(say("best-erase-all"), () => erase(say("best-erase-all-ask"), results()));
  const dialog = openLightDialog(
    say("best-erase"),
    el("p", { class: "muted" }, say("best-erase-help")),
    all,
    list,
  );
  let shown = AT_A_TIME;

  /**
   * @param {string} question
   * @param {Result[]} chosen
   */
  async function erase(question, chosen) {
    if (!(await confirmed(question, say("games-for-good"), say("best-erase-yes")))) return;
    eraseResults(chosen);
    announce(say("best-erased"));
    if (results().length === 0) return dialog.close();
    paint();
    all.focus({ preventScroll: true });
  }

  /** @param {Result} result */
  function row(result) {
    const name = `${kindOf(result, genres)} ${sizeOf(result).join("×")}`;
    const day = dayText(dayOf(new Date(result.finished)));
    const facts = [gradeName(result.grade), clockText(result.seconds), day];
    return el(
      "li",
      {},
      el("span", {}, el("b", {}, name), el("small", {}, facts.filter(Boolean).join(" · "))),
      iconButton("trash", say("best-erase-one", { name, day }), () =>
        erase(say("best-erase-one-ask", { name }), [result]),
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
      left > 0 && button(say("games-more", { count: left }), more, { class: "button quiet" }),
    );
  }

  paint();
}
