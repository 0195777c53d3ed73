/** The dialog that prints a puzzle, with or without its answer. */

import { button, failure, openDialog } from "../shared/controls.js";
import { el, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { noteAnswerShown } from "../shared/storage/help.js";
import { layOut } from "./paper.js";

/** @import { Game } from "../shared/port/types.js" */

/**
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
export function offerPrint(game, leaving) {
  const closed = new AbortController();
  const status = el("div", { hidden: true });
  const buttons = [
    button(say("menu-print-puzzle"), () => prepare(false), { class: "button primary" }),
    button(say("menu-print-both"), () => prepare(true)),
  ];
  const detail = say("menu-print-help");
  const dialog = openDialog(
    say("ui-print"),
    el("p", { class: "muted" }, detail),
    ...buttons,
    status,
  );
  dialog.addEventListener("close", () => closed.abort());

  /** @param {boolean} answer */
  async function prepare(answer) {
    status.hidden = false;
    fill(
      status,
      el("p", { class: "row" }, el("span", { class: "spinner" }), say("menu-print-drawing")),
    );
    try {
      const sheet = await call("sheet", { game, answer }, closed.signal);
      closed.abort();
      dialog.close();
      if (sheet.answer) noteAnswerShown(game.url);
      layOut(sheet, leaving);
      window.print();
    } catch (error) {
      if (!closed.signal.aborted) fill(status, failure(error));
    }
  }
}
