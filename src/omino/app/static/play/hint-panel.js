/** The panel under the grid. It shows hints, help, what Check found, the answer and "Solved!". */

import { button, confirmed, iconButton } from "../shared/controls.js";
import { announce, el, errorWords, fill, graded, messageOf } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { language, paragraph, say, withMessages } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { countHint, noteAnswerSeen } from "./help-taken.js";
import { fitPage } from "./page-fit.js";
import { ProblemList } from "./problem-list.js";
import { resultRow } from "./result-row.js";
import { rulesCards, wantsRules } from "./rules-card.js";
import { clockText } from "./timer.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { GameController } from "./game-controller.js" */
/** @import { Page } from "./hint-pages.js" */
/** @import { Timer } from "./timer.js" */
/** @import { Hint, Move, Welcome } from "../shared/port/types.js" */

/**
 * A hint's page, and the grid that it speaks of. It is stored, so it holds none of the hint's words.
 * @typedef {{ at: number, entries: string, again: boolean }} Bookmark
 */

/** @type {{ question: string, hint: Hint } | null} Kept, so that coming back from a lesson is quick. */
let latest = null;

export class HintPanel {
  element = el("section", { class: "hint-panel", "aria-label": say("pane-name"), tabindex: 0 });
  /** @type {{ hint: Hint, pages: Page[], at: number } | null} */
  #hinting = null;
  /** Whether the hint was asked to go past dots. */
  #again = false;
  /** @type {string | null} The entries at which a hint that gives only dots was last read. */
  #dotsReadAt = null;
  /** Aborts when the panel moves on to something else. */
  #topic = new AbortController();
  #onward = el("a", { class: "button primary", href: "#/" }, say("won-another"));
  #more = el("a", { href: "#/" }, say("pane-more"));
  #controller;
  #timer;
  #welcome;

  /**
   * @param {GameController} controller
   * @param {Timer} timer
   * @param {AbortSignal} signal
   * @param {() => unknown} playAgain
   * @param {Welcome} [welcome]
   */
  constructor(controller, timer, signal, playAgain, welcome) {
    this.playAgain = playAgain;
    this.#welcome = welcome;
    this.#controller = controller;
    this.#timer = timer;
    signal.addEventListener("abort", () => this.#topic.abort());
    this.element.addEventListener("keydown", (event) => {
      const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!turn || event.altKey || !this.#hinting) return;
      event.preventDefault();
      this.turn(turn);
    });
    this.#reset();
  }

  get showsAnswer() {
    return this.element.dataset.topic === "answer";
  }

  get waits() {
    return this.element.dataset.topic === "waiting";
  }

  /** @returns {Bookmark | null} */
  get bookmark() {
    if (!this.#hinting) return null;
    return { at: this.#hinting.at, entries: this.#controller.game.entries, again: this.#again };
  }

  /**
   * @param {{ label: string, href: string }} way Where a solved puzzle leads.
   * @param {string} more The address of more puzzles.
   */
  leadTo({ label, href }, more) {
    this.#more.href = more;
    Object.assign(this.#onward, { textContent: label, href });
  }

  /** @param {Bookmark} bookmark */
  async reopen({ at, entries, again }) {
    if (entries !== this.#controller.game.entries) return;
    this.#again = again;
    const hint = latest?.question === this.#question() ? latest.hint : await this.#askedHint(again);
    if (hint) await this.#open(hint, at);
  }

  #question() {
    const { url, entries } = this.#controller.game;
    return JSON.stringify([url, entries, this.#again, language]);
  }

  /**
   * @param {boolean} again
   * @returns {Promise<Hint | null>}
   */
  async #askedHint(again) {
    this.#again = again;
    const hint = await this.#asked("hint", say("pane-looking"), { again });
    latest = hint && { question: this.#question(), hint };
    return hint;
  }

  /** Shows what the panel holds when nothing was asked for: help, a welcome or "Solved!". */
  #reset() {
    const { solved, help, selection, setback, genre } = this.#controller.view;
    this.#newTopic();
    if (solved) this.#finish();
    else if (this.#controller.gridView.panning) this.#say("help", el("p", {}, say("pane-panning")));
    else if (selection) this.#say("help", el("p", {}, selection));
    else if (setback) this.#say("setback", el("p", {}, setback));
    else if (this.#welcome && wantsRules(genre)) this.#introduce(this.#welcome);
    else this.#say("help", el("p", {}, help));
  }

  /** Lays out again what was not asked for, and leaves anything else as it is. */
  refresh() {
    if (["help", "setback", "welcome"].includes(this.element.dataset.topic ?? "")) this.#reset();
  }

  /** A new view with no marks means that the game has moved on, so any hint or check is cleared. */
  onView() {
    if (!this.#controller.marked) this.#reset();
  }

  dismiss() {
    this.#reset();
    this.#controller.show({});
  }

  /** @param {unknown} error */
  fail(error) {
    this.#newTopic();
    this.#card("bad", "warning", say("pane-failed"), el("p", {}, errorWords(error)));
    announce(messageOf(error));
  }

  async check() {
    await this.#controller.show({ check: true });
    const { check, solved } = this.#controller.view;
    if (!check) return;
    this.#newTopic();
    const texts = [...new Set(check.problems.map(({ text }) => text))];
    announce(paragraph(check.text, ...texts.slice(0, 3)));
    if (solved) return this.#finish();
    const isSound = check.problems.every(({ unfinished }) => unfinished);
    const opening = isSound ? check.text : null;
    const list = new ProblemList(check.problems, opening, this.element, this.#controller.gridView);
    // A heading is the same sentence without its full stop, in any script.
    const heading = check.text.replace(/\p{Sentence_Terminal}$/u, "");
    if (isSound) this.#card("plain", "check", say("play-check"), list.more, list.element);
    else this.#card("bad", "warning", heading, list.more, list.element);
    list.fit();
  }

  /**
   * Opens a hint at its start, or turns to the next page of the one that shows. A player need not
   * draw dots, so after a move that has nothing else comes a hint that goes past them.
   */
  async hint() {
    const shown = this.#hinting;
    if (shown && (shown.pages[shown.at + 1] || !onlyDots(shown.hint))) return this.turn(1);
    if (this.waits) return;
    if (this.#controller.view.solved) return this.dismiss();
    await this.#newHint({ again: this.#dotsReadAt === this.#controller.game.entries });
  }

  /** @param {{ again?: boolean, atItsReason?: boolean }} how */
  async #newHint({ again = false, atItsReason = false }) {
    const hint = await this.#askedHint(again);
    if (!hint) return;
    countHint(this.#controller);
    await this.#open(hint, atItsReason && hint.kind === "step" ? 1 : 0);
  }

  /**
   * A player who takes a whole hint and asks for more wants no nudge, so the next opens at its reason.
   * @param {Move} move
   * @param {MouseEvent} event
   */
  async #makeAndGoOn(move, { detail }) {
    const { entries } = this.#controller.game;
    await this.#controller.move(move);
    if (this.#controller.view.solved || this.#controller.game.entries === entries) return;
    await this.#newHint({ atItsReason: true });
    if (detail === 0) this.#focusOnward();
  }

  /**
   * @param {Hint} hint
   * @param {number} at
   */
  async #open(hint, at) {
    const { signal } = this.#topic;
    try {
      const { pagesOf } = await withMessages(import("./hint-pages.js"));
      const pages = await pagesOf(hint, this.#controller.view.genre, {
        turn: (by) => this.turn(by),
        make: (move) => this.#controller.move(move),
        makeAndGoOn: (move, event) => this.#makeAndGoOn(move, event),
      });
      if (signal.aborted) return;
      this.#hinting = { hint, pages, at: Math.min(at, pages.length - 1) };
    } catch (error) {
      // A file did not arrive. guard.js says so, and tries again.
      dispatchEvent(new Event("dropped"));
      return this.fail(error);
    }
    await this.turn(0);
  }

  /** @param {number} by How many pages of the hint to go forward, or back if it is negative. */
  async turn(by) {
    const hinting = this.#hinting;
    if (!hinting || hinting.at + by < 0) return;
    const at = hinting.at + by;
    if (!hinting.pages[at]) return this.#focusOnward();
    hinting.at = at;
    if (!hinting.pages[at + 1] && onlyDots(hinting.hint))
      this.#dotsReadAt = this.#controller.game.entries;
    const { topic, title, body, said, marks, cells, grid } = hinting.pages[at];
    await this.#controller.show({ marks });
    if (hinting !== this.#hinting || hinting.at !== at) return;
    if (grid) this.#controller.illustrate(grid(this.#controller.view));
    this.#card(topic, topic === "bad" ? "warning" : "hint", title, ...body);
    announce(said);
    this.#controller.gridView.revealAll(cells);
  }

  #focusOnward() {
    this.element.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  }

  async answer() {
    const detail = say("pane-kept");
    if (!(await confirmed(say("pane-ask"), detail, say("pane-show")))) return;
    const answer = await this.#asked("answer", say("pane-solving"));
    if (!answer) return;
    noteAnswerSeen(this.#controller);
    const hide = button(say("pane-hide"), () => this.dismiss(), { class: "button primary" });
    this.#card(
      "answer",
      "eye",
      say("pane-answer"),
      el("p", {}, answer.text),
      el("div", { class: "row" }, hide),
    );
    this.#controller.cover(answer);
    announce(answer.text);
    hide.focus();
  }

  /**
   * The reply to a long call, or null if it failed or the player moved on.
   * @param {string} name
   * @param {string} waiting
   */
  async #asked(name, waiting, more = {}) {
    await this.#controller.show({});
    const signal = this.#newTopic();
    const cancel = button(say("ui-cancel"), () => this.dismiss(), { class: "button quiet" });
    this.#say("waiting", el("span", { class: "spinner" }), el("p", {}, waiting), cancel);
    try {
      return await call(name, { game: this.#controller.game, ...more }, signal);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return null;
    }
  }

  /** @param {Welcome} welcome */
  #introduce(welcome) {
    for (const card of rulesCards(welcome, this.#controller.view, this.#more, () =>
      this.#reset(),
    )) {
      this.#say("welcome", ...card);
      if (!this.element.matches(".crowded")) return;
    }
  }

  #finish() {
    const { view } = this.#controller;
    const { shown, seconds } = this.#timer;
    const facts = [graded(view), shown && seconds > 0 && clockText(seconds)];
    this.#say(
      "solved",
      el("span", { class: "medal" }, icon("check")),
      el("div", {}, el("h2", {}, say("won-title")), el("p", {}, facts.filter(Boolean).join(" · "))),
      resultRow(this.#controller, this.#topic.signal),
      el("div", { class: "row onward" }, button(say("won-again"), this.playAgain), this.#onward),
    );
  }

  /** Words that would be cut off take the toolbar's room. */
  #makeRoom() {
    const { element } = this;
    element.classList.remove("crowded");
    const words = element.querySelector(".words") ?? element;
    element.classList.toggle("crowded", words.scrollHeight > words.clientHeight);
    // It stays tall to the end of the hint, so that the buttons do not move to and fro.
    if (words !== element && element.matches(".crowded")) element.classList.add("tall");
    fitPage(words);
  }

  #newTopic() {
    if (this.showsAnswer) this.#controller.cover(null);
    this.#hinting = null;
    this.element.classList.remove("tall");
    this.#topic.abort();
    this.#topic = new AbortController();
    return this.#topic.signal;
  }

  /**
   * @param {string} topic
   * @param {IconName} sign
   * @param {Child | Child[]} title
   * @param {...Child} body
   */
  #card(topic, sign, title, ...body) {
    const close = iconButton("close", say("ui-dismiss"), () => this.dismiss());
    this.#say(topic, el("h2", {}, icon(sign), title), ...body, close);
  }

  /**
   * @param {string} topic
   * @param {...Child} content
   */
  #say(topic, ...content) {
    const hadFocus = this.element.contains(document.activeElement);
    const wentBack = document.activeElement?.matches(".back");
    this.element.dataset.topic = topic;
    fill(this.element, content);
    this.element.scrollTop = 0;
    this.#makeRoom();
    if (!hadFocus) return;
    // The button that had the focus is gone, and a keyboard would start again from the top.
    const next =
      (wentBack && this.element.querySelector(".back")) || this.element.querySelector(".primary");
    if (next instanceof HTMLElement) next.focus();
    else this.#controller.gridView.focus();
  }
}

/** @param {Hint} hint */
function onlyDots({ kind, stages }) {
  const entries = /** @type {number[][] | undefined} */ (stages.at(-1)?.move?.entries) ?? [];
  return kind === "step" && entries.length > 0 && entries.every(([, , value]) => value === 0);
}
