/** Under "Solved!": the hints used, the best time, the streak, and a result to share. */

import { button, later } from "../shared/controls.js";
import { dayText } from "../shared/days.js";
import { capitalised, el, fill, graded } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say, withCommas } from "../shared/language.js";
import { preferences } from "../shared/storage/preferences.js";
import { followResults, rankings, resultOf, streaks } from "../shared/storage/results.js";
import { clockText } from "./timer.js";

/** @import { GameController } from "./game-controller.js" */
/** @import { View } from "../shared/port/types.js" */
/** @import { Result } from "../shared/storage/results.js" */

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
    const lines = [standing(result, controller.game.seconds), streakOf(result)];
    const { theme } = controller.view;
    const share = () =>
      later(import("./share-dialogs.js"), ({ openResult }) =>
        openResult(resultText(result, controller.view), controller.view),
      );
    fill(
      row,
      el("div", {}, ...lines.map((line) => line && el("p", {}, line))),
      button([icon("share"), say("share-button")], share, { "aria-label": say("share-result") }),
      theme && el("p", { class: "result-theme" }, theme),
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
    const facts = [timer ? clockText(result.seconds) : "", helpOf(result)].filter(Boolean);
    return facts.length > 0 && say("won-first", { facts: withCommas(facts) });
  }
  const alike = rankings().find((alike) => alike.some(({ url }) => url === result.url));
  const isBest = alike?.[0].url === result.url;
  const news = alike?.length === 1 ? say("won-new-kind") : say("won-best");
  const rank =
    alike && timer && (isBest ? news : say("won-best-is", { time: clockText(alike[0].seconds) }));
  return [capitalised(helpOf(result)), rank].filter(Boolean).join(" · ");
}

/** @param {Result} result */
function helpOf({ hints, aid }) {
  if (aid) return say("won-aid", { aid });
  return hints === null ? "" : say("won-hints", { count: hints });
}

/** @param {Result} result */
function streakOf({ on_time, date }) {
  const { current, since } = streaks();
  return on_time && current > 0 && (date ?? "") >= since
    ? say("won-streak", { count: current })
    : "";
}

/**
 * @param {Result} result
 * @param {View} view
 */
function resultText(result, view) {
  const day = result.date && dayText(result.date);
  const timed = preferences().timer && result.seconds > 0;
  const lines = [
    [day ? `omino, ${day}` : "omino", view.title, graded(view)],
    [
      say("won-solved", { timed, time: clockText(result.seconds) }),
      helpOf(result),
      streakOf(result),
    ],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).join("\n");
}
