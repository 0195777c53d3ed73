/** "Finish it": has the draft composed, and says why if that fails. An edit cancels the search. */

import { button, iconButton } from "../shared/controls.js";
import { announce, el, fill, graded, gradeName, messageOf } from "../shared/dom.js";
import { paragraph, say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { ProgressMeter } from "../shared/progress-meter.js";
import { playRoute } from "../shared/routes.js";
import { finding } from "./finding.js";
import { keepFocus } from "./keep-focus.js";

/** @import { Diagram } from "../learn/common.js" */
/** @import { DraftHistory, Origin } from "./draft-history.js" */
/** @import { Draft } from "./editor-screen.js" */
/** @import { Finding } from "./finding.js" */

/**
 * @typedef {{ url: string, anywhere: boolean, effort: number }} Order What to finish, and how.
 * @typedef {{ finished: string, grade: string, rating: number }} Finished
 * @typedef {{ finished: null, headline: string, findings: Finding[], diagram: Diagram | null, gave_up: boolean }} Unfinished
 */

/**
 * @typedef {object} Listeners
 * @property {(url: string, origin: Origin, replaces: boolean, signal: AbortSignal) => unknown} onFinished `replaces` is true if the draft that shows is an earlier result.
 * @property {(setback: HTMLElement, diagram: Diagram | null) => unknown} onSetback Why the search gave no puzzle, and its picture if it has one.
 * @property {() => unknown} onSetbackGone
 * @property {(text: string) => unknown} onNote
 */

const LONGER = 4;
const MOST_EFFORT = 64;

export class FinishPanel {
  element = el("section", { class: "finish", "aria-label": say("set-finish-area") });
  /** @type {HTMLElement | null} Why the last search gave no puzzle. */
  #setback = null;
  #job = new AbortController();
  #isBusy = false;
  #url = "";
  /** @type {Order | null} The order that gave the draft which shows, if one did. */
  #again = null;
  #difficulty = el("select", {
    "aria-label": say("form-difficulty"),
    onchange: () => {
      this.#past.difficulty = this.#difficulty.value;
    },
  });
  #go = button("", () => this.#start(this.#again ?? this.#order(false)));
  #play = el("a", { class: "button" }, say("set-play"));
  #words = el("p", { class: "muted" });
  #meter = new ProgressMeter();
  #stop = button(say("set-stop"), () => {
    this.cancel();
    this.#listeners.onNote(say("set-stopped"));
  });
  #past;
  #listeners;

  /**
   * @param {string[]} difficulties
   * @param {DraftHistory} past
   * @param {Listeners} listeners
   */
  constructor(difficulties, past, listeners) {
    this.#past = past;
    this.#listeners = listeners;
    fill(
      this.#difficulty,
      el("option", { value: "" }, say("set-any")),
      difficulties.map((value) => el("option", { value }, gradeName(value))),
    );
    const row = [this.#difficulty, this.#meter.element, this.#go, this.#play, this.#stop];
    fill(this.element, this.#words, el("div", { class: "finishing" }, row));
    keepFocus(this.element, this.#go);
  }

  /** @param {Draft} draft The state that the history is at. */
  follow({ url, finishing }) {
    this.cancel();
    this.#dismiss();
    this.#url = url;
    const { origin, difficulty } = this.#past;
    const before = this.#past.peek(-1);
    this.#again =
      origin && before ? { url: before, anywhere: origin.anywhere, effort: origin.effort } : null;
    this.#difficulty.value = difficulty;
    if (this.#difficulty.selectedIndex < 0) this.#difficulty.value = "";
    this.#go.textContent = origin ? say("set-another") : say("set-finish");
    this.#words.textContent = origin ? say("set-result", { grade: graded(origin) }) : finishing;
    this.#play.href = playRoute(url);
  }

  /** @param {boolean} isPlayable Whether playing is now the next thing to do, and not finishing. */
  lead(isPlayable) {
    this.#play.classList.toggle("primary", isPlayable);
    this.#go.classList.toggle("primary", !isPlayable);
  }

  /** Adds clues wherever they are needed, at any grade. */
  makeUnique() {
    this.#start(this.#order(true));
  }

  cancel() {
    this.#job.abort();
    this.#setBusy(false);
  }

  /**
   * @param {boolean} anywhere
   * @returns {Order}
   */
  #order(anywhere) {
    return { url: this.#url, anywhere, effort: 1 };
  }

  /** @param {Order} order */
  async #start(order) {
    if (this.#isBusy) return;
    this.#job = new AbortController();
    const { signal } = this.#job;
    // The difficulty applies only to the buttons that stand beside it, which "Make it unique" does
    // not.
    const heedsGrade = !order.anywhere || order.url !== this.#url;
    const request = { ...order, difficulty: (heedsGrade && this.#difficulty.value) || null };
    this.#meter.begin();
    this.#setBusy(true);
    /** @type {Finished | Unfinished} */
    const reply = await call("finish", request, signal, (now) => this.#meter.show(now)).catch(
      refusal,
    );
    if (signal.aborted) return;
    if (reply.finished === null) this.#explain(reply, order);
    else await this.#deliver(reply, order, signal);
    if (!signal.aborted) this.#setBusy(false);
  }

  /**
   * @param {Finished} result
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async #deliver(result, order, signal) {
    this.#dismiss();
    const { onNote } = this.#listeners;
    if (result.finished === order.url) return onNote(say("set-complete"));
    if (result.finished === this.#url) return onNote(say("set-same"));
    const { finished, grade, rating } = result;
    const origin = { anywhere: order.anywhere, effort: order.effort, grade, rating };
    await this.#listeners.onFinished(finished, origin, order.url !== this.#url, signal);
    announce(say("set-finished", { grade: graded(result) }));
  }

  /**
   * @param {Unfinished} reply
   * @param {Order} order
   */
  #explain({ headline, findings, diagram, gave_up }, order) {
    const longer = () => this.#start({ ...order, effort: order.effort * LONGER });
    // After "Another", the grid keeps the last result, so the draft's cells cannot be shown.
    const showsDraft = order.url === this.#url;
    const told = showsDraft ? findings : findings.slice(0, 1);
    const close = iconButton("close", say("set-to-verdict"), () => {
      this.#dismiss();
      this.#go.focus({ preventScroll: true });
    });
    const mayHelp = gave_up && order.effort < MOST_EFFORT;
    this.#setback = el(
      "section",
      { class: "setback findings", "aria-label": say("set-unfinished") },
      close,
      el("h3", {}, headline),
      told.map(finding),
      mayHelp && button(say("set-longer"), longer),
    );
    this.#listeners.onSetback(this.#setback, showsDraft ? diagram : null);
    announce(paragraph(say("ui-headline", { text: headline }), ...told.map(({ text }) => text)));
  }

  #dismiss() {
    if (!this.#setback) return;
    this.#setback = null;
    this.#listeners.onSetbackGone();
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    // Stop is a button of its own, so that a double tap on this one does not end the search.
    this.#go.ariaDisabled = `${isBusy}`;
    for (const idle of [this.#difficulty, this.#play]) idle.hidden = isBusy;
    for (const busy of [this.#meter.element, this.#stop]) busy.hidden = !isBusy;
    if (this.#setback) this.#setback.inert = isBusy;
  }
}

/**
 * @param {unknown} error
 * @returns {Unfinished}
 */
function refusal(error) {
  const findings = [{ text: messageOf(error), detail: Object(error).detail, items: [] }];
  return {
    finished: null,
    headline: say("set-unfinished"),
    findings,
    diagram: null,
    gave_up: false,
  };
}
