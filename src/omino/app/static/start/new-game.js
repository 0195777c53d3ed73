/** Saves a new game and goes to the play screen, at once or after a wait that can be cancelled. */

import { button, failure, openDialog } from "../shared/controls.js";
import { today } from "../shared/days.js";
import { announce, el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { ProgressMeter } from "../shared/progress-meter.js";
import { playRoute } from "../shared/routes.js";
import { noteFailed, stopMakingAhead, takeReady } from "../shared/storage/ready-puzzles.js";
import { keep } from "../shared/storage/saved-games.js";

/** @import { Opened } from "../shared/port/types.js" */
/** @import { Order } from "../shared/storage/ready-puzzles.js" */

/**
 * @param {Opened} opened
 * @param {AbortSignal} signal
 */
export async function playGame(opened, signal, { replace = false } = {}) {
  await keep(opened.game, opened.view);
  if (!signal.aborted) location[replace ? "replace" : "assign"](`#/p/${opened.view.share}`);
}

/**
 * Plays the puzzle that is kept ready for this order, or else waits for one to be made. A failure
 * is shown in `status`. Returns false if the player gave up waiting.
 * @param {Order} order
 * @param {number} generator The generator's version.
 * @param {HTMLElement} status
 * @param {AbortSignal} leaving
 */
export async function playWhenMade(order, generator, status, leaving) {
  /** @type {(game: Opened["game"], signal: AbortSignal, solved?: boolean) => Promise<void>} */
  const play = async (game, signal, solved = false) => {
    // A code may make the puzzle of a day to come, which gets its date when that day's is opened.
    if ((game.about.date ?? "") > today()) game.about.date = null;
    // A day's puzzle may have been solved from a friend's link, and that solve counts for the day.
    await keep(game, { genre: order.genre, solved }, { anew: !("date" in order) });
    if (!signal.aborted) location.assign(playRoute(game.url));
  };
  stopMakingAhead();
  const ready = takeReady(order, generator);
  if (ready) return play(ready, leaving).then(() => true);
  const cancelled = new AbortController();
  const signal = AbortSignal.any([leaving, cancelled.signal]);
  const meter = new ProgressMeter();
  meter.begin();
  const dialog = openDialog(
    say("form-making"),
    el("p", { class: "muted" }, say("form-longer")),
    meter.element,
    button(say("ui-cancel"), () => dialog.close()),
  );
  dialog.addEventListener("close", () => cancelled.abort());
  fill(status);
  try {
    const name = "date" in order ? "daily" : "make";
    const { game, view } = await call(name, order, signal, (now) => meter.show(now));
    await play(game, signal, view.solved);
    return true;
  } catch (error) {
    const hasFailed = !signal.aborted;
    if (hasFailed && !("date" in order)) noteFailed(order, generator);
    if (hasFailed) fill(status, failure(error));
    else if (!leaving.aborted) announce(say("form-cancelled"));
    dialog.close();
    status.scrollIntoView({ block: "nearest" });
    return hasFailed;
  }
}
