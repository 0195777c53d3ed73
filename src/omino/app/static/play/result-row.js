/** Under "Solved!": the hints used, the best time, the streak, and a result to share. */

import { button } from "../shared/controls.js";
import { noonOf } from "../shared/days.js";
import { capitalised, el, fill, graded } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { preferences } from "../shared/storage/preferences.js";
import { followResults, rankings, resultOf, streaks } from "../shared/storage/results.js";
import { openResult } from "./share-dialogs.js";
import { clockText } from "./timer.js";

/** @import { GameController } from "./game-controller.js" */
/** @import { View } from "../shared/port/types.js" */
/** @import { Result } from "../shared/storage/results.js" */

const AIDS = { answer: "answer seen", position: "begun from a position" };

/**
 * It fills when the solved game is saved, and again if the grade comes later.
 * @param {GameController} controller
 * @param {AbortSignal} signal
 */
export function resultRow(controller, signal) {
  const row = el("div", { class: "result" });
  function paint() {
    const result = resultOf(controller.game.url);
    if (!result) return fill(row);
    const lines = [
      standing(result, controller.game.seconds),
      streakOf(result),
      controller.view.theme,
    ];
    const share = () => openResult(resultText(result, controller.view), controller.view);
    fill(
      row,
      el("div", {}, ...lines.map((line) => line && el("p", {}, line))),
      button([icon("share"), "Share"], share, { "aria-label": "Share your result" }),
    );
  }
  // The move that solved the game has saved it by then.
  queueMicrotask(paint);
  followResults(paint, signal);
  return row;
}

/**
 * @param {Result} result
 * @param {number} seconds Of the game that shows, which may be a later one.
 */
function standing(result, seconds) {
  const { timer } = preferences();
  if (Math.abs(seconds - result.seconds) > 1) {
    const first = [timer && clockText(result.seconds), helpOf(result)].filter(Boolean).join(", ");
    return first && `First solve: ${first}`;
  }
  const alike = rankings().find((alike) => alike.some(({ url }) => url === result.url));
  const isBest = alike?.[0].url === result.url;
  const news = alike?.length === 1 ? "Your first of this kind" : "Your best time!";
  const rank = alike && timer && (isBest ? news : `Your best is ${clockText(alike[0].seconds)}`);
  return [capitalised(helpOf(result)), rank].filter(Boolean).join(" · ");
}

/** @param {Result} result */
function helpOf({ hints, aid }) {
  if (aid) return AIDS[aid] ?? "";
  return hints === null ? "" : `${hints || "no"} ${hints === 1 ? "hint" : "hints"}`;
}

/** @param {Result} result */
function streakOf({ on_time, date }) {
  const { current, since } = streaks();
  return on_time && current > 0 && (date ?? "") >= since ? `${current}-day streak` : "";
}

/**
 * @param {Result} result
 * @param {View} view
 */
function resultText(result, view) {
  const day = result.date && noonOf(result.date).toLocaleDateString("en", { dateStyle: "medium" });
  const time = preferences().timer && result.seconds > 0 && ` in ${clockText(result.seconds)}`;
  const lines = [
    [day ? `omino, ${day}` : "omino", view.title, graded(view)],
    [`Solved${time || ""}`, helpOf(result), streakOf(result)],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).join("\n");
}
