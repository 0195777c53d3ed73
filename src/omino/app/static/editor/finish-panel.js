/** "Finish it": has the draft composed, and says why if that fails. An edit cancels the search. */

import { button, choice, iconButton } from "../shared/controls.js";
import { announce, capitalised, el, fill, graded, messageOf } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { call } from "../shared/port/port.js";
import { ProgressMeter } from "../shared/progress-meter.js";
import { finding } from "./finding.js";

/** @import { Diagram } from "../learn/common.js" */
/** @import { Draft } from "./editor-screen.js" */
/** @import { Finding } from "./finding.js" */

/**
 * @typedef {{ url: string, anywhere: boolean, effort: number }} Order What to finish, and how.
 * @typedef {{ finished: string, grade: string, rating: number }} Finished
 * @typedef {{ finished: null, headline: string, findings: Finding[], diagram: Diagram | null, gave_up: boolean }} Unfinished
 */

/**
 * @typedef {object} Listeners
 * @property {(url: string, replaces: boolean, signal: AbortSignal) => unknown} onFinished `replaces` is true if the draft that shows is an earlier result.
 * @property {(diagram: Diagram | null) => unknown} onSetback The setback shows, with its picture if it has one.
 * @property {() => unknown} onSetbackGone
 */

const LONGER = 4;
const MOST_EFFORT = 64;

export class FinishPanel {
  element = el("section", { class: "card stack finish", "aria-label": "Finish" });
  /** Why the last search gave no puzzle. */
  setback = el("section", {
    class: "card stack review",
    "aria-label": "Not finished",
    hidden: true,
  });
  #job = new AbortController();
  #isBusy = false;
  #url = "";
  #difficulty = "";
  #usualWords = "";
  /** @type {{ order: Order, result: Finished } | null} */
  #last = null;
  /** @type {Order | null} The order that gave the draft which shows, if one did. */
  #again = null;
  #go = button("", () => this.#start(this.#again ?? this.#order(false)), {
    class: "button primary",
  });
  #words = el("p", { class: "muted small" });
  #meter = new ProgressMeter();
  #stop = button("Stop", () => {
    this.cancel();
    this.#say("Stopped. Nothing has changed.");
  });
  #listeners;

  /**
   * @param {string[]} difficulties
   * @param {Listeners} listeners
   */
  constructor(difficulties, listeners) {
    this.#listeners = listeners;
    const grades = ["", ...difficulties].map((value) => ({
      value,
      label: capitalised(value || "any"),
    }));
    const choose = (/** @type {string} */ chosen) => {
      this.#difficulty = chosen;
    };
    fill(
      this.element,
      choice("Difficulty", "difficulty", grades, "", choose),
      el("div", { class: "finishing" }, this.#go, this.#words, this.#meter.element, this.#stop),
    );
  }

  /**
   * @param {Draft} draft
   * @param {string | undefined} before The link that an undo would bring back.
   */
  follow({ url, finishing }, before) {
    this.cancel();
    this.#dismiss();
    this.#url = url;
    const { order, result } = this.#last ?? {};
    // The last result is remembered through an undo, so that a redo offers another again.
    const isResult = result?.finished === url && order?.url === before;
    this.#again = (isResult && order) || null;
    this.#go.textContent = isResult ? "Another" : "Finish it";
    this.#usualWords = isResult ? `${graded(result)}. Undo brings back your draft.` : finishing;
    this.#words.textContent = this.#usualWords;
  }

  /** Adds clues wherever they are needed, at any grade. */
  makeUnique() {
    this.element.scrollIntoView({ block: "nearest" });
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
    const request = { ...order, difficulty: (heedsGrade && this.#difficulty) || null };
    this.#meter.begin();
    this.#setBusy(true);
    /** @type {Finished | Unfinished} */
    const reply = await call("finish", request, signal, (now) => this.#meter.show(now)).catch(
      (error) => refusal(messageOf(error)),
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
    if (result.finished === order.url) return this.#say("Your draft needs nothing more.");
    if (result.finished === this.#url) return this.#say("That gave the same puzzle again.");
    this.#last = { order, result };
    await this.#listeners.onFinished(result.finished, order.url !== this.#url, signal);
    announce(`Finished. Grade: ${graded(result)}.`);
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
    const close = iconButton("close", "Back to the verdict", () => {
      this.#dismiss();
      this.#words.textContent = this.#usualWords;
      this.#go.focus({ preventScroll: true });
    });
    fill(
      this.setback,
      el("header", {}, el("h2", { class: "row" }, icon("warning"), headline), close),
      told.map(finding),
      gave_up && order.effort < MOST_EFFORT && button("Search for longer", longer),
    );
    this.setback.hidden = false;
    this.#listeners.onSetback(showsDraft ? diagram : null);
    this.#words.textContent = `${headline}: see below.`;
    announce(`${headline}. ${told.map(({ text }) => text).join(" ")}`);
  }

  #dismiss() {
    if (this.setback.hidden) return;
    this.setback.hidden = true;
    this.#listeners.onSetbackGone();
  }

  /** @param {string} text */
  #say(text) {
    this.#words.textContent = text;
    announce(text);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    const { activeElement } = document;
    const losesFocus = isBusy ? this.setback.contains(activeElement) : activeElement === this.#stop;
    if (losesFocus) this.#go.focus({ preventScroll: true });
    this.#isBusy = isBusy;
    // Stop is a button of its own, so that a double tap on this one does not end the search.
    this.#go.ariaDisabled = `${isBusy}`;
    this.#words.hidden = isBusy;
    this.#meter.element.hidden = !isBusy;
    this.#stop.hidden = !isBusy;
    this.setback.inert = isBusy;
  }
}

/**
 * @param {string} text
 * @returns {Unfinished}
 */
function refusal(text) {
  const findings = [{ text, items: [] }];
  return { finished: null, headline: "Not finished", findings, diagram: null, gave_up: false };
}
