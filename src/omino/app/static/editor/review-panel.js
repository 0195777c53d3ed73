/** The panel that says what is known of the draft. A new draft cancels the search on the last. */

import { button, choice, failure, iconButton } from "../shared/controls.js";
import { announce, el, fill, graded } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { paragraph, say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { noteAnswerShown } from "../shared/storage/help.js";
import { finding } from "./finding.js";
import { keepFocus } from "./keep-focus.js";

/** @import { Diagram } from "../learn/common.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { Finding } from "./finding.js" */

/**
 * @typedef {{ findings: Finding[], timed_out: boolean, diagram: Diagram }} Report
 * @typedef {Report & { status: string, headline: string, grade: string | null, rating: number | null, answers: Diagram[] }} Verdict
 */

/** @type {Record<string, IconName | undefined>} */
const SIGNS = { unique: "check", multiple: "several", none: "barred", unknown: "clock" };

const SECONDS = 10;
const LONGER_SECONDS = 120;
// Cancelling a search ends its worker, which is slow to replace. So a search waits for a pause in
// the edits.
const PAUSE_MS = 300;

export class ReviewPanel {
  #heading = el("h2");
  #message = el("div", { class: "message" });
  #body = el("div", { class: "findings" });
  #viewChoice = el("div");
  #footer = el("div", { class: "row" });
  #details = el("div", { class: "stack" }, this.#body, this.#viewChoice, this.#footer);
  /** It stands in for the details, while there is something else to read. */
  #cover = el("div");
  #advice = el(
    "div",
    { class: "advice stack", role: "group", "aria-label": say("set-advice"), tabindex: 0 },
    this.#message,
    this.#cover,
    this.#details,
  );
  #enlarge = iconButton("down", say("set-enlarge"), () => {
    this.#enlarge.ariaPressed = `${this.element.classList.toggle("enlarged")}`;
  });
  element = el(
    "section",
    { class: "card review", "aria-label": say("set-verdict") },
    el("div", { class: "verdict-strip" }, this.#heading, this.#enlarge),
    this.#advice,
  );
  #job = new AbortController();
  #url = "";
  /** @type {Diagram[]} The draft with its marks, then its answers. */
  #views = [];
  #viewed = 0;
  #listeners;

  /** @param {{ onDiagram: (diagram: Diagram) => unknown, onStatus: (status: string) => unknown, onMakeUnique: () => unknown }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#enlarge.ariaPressed = "false";
    keepFocus(this.element, this.#advice);
  }

  get isCovered() {
    return this.#details.hidden;
  }

  /** @param {HTMLElement | null} cover What to show in place of the details, under the headline. */
  coverWith(cover) {
    fill(this.#cover, cover);
    this.#details.hidden = cover !== null;
    this.#advice.scrollTop = 0;
  }

  /** @param {HTMLElement | null} message It stands above the advice, where it moves nothing else. */
  showMessage(message) {
    fill(this.#message, message);
    if (message) this.#advice.scrollTop = 0;
  }

  /** @param {string} url */
  async start(url, seconds = SECONDS) {
    this.cancel();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#url = url;
    this.#headline("", say("set-checking"));
    this.#advice.scrollTop = 0;
    fill(this.#body);
    this.#busy(say("set-counting"));
    try {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      /** @type {Verdict} */
      const verdict = await call("review", { url, seconds }, signal);
      this.#tell(verdict);
      const late = verdict.status === "unique" && (await this.#findSpares(seconds, signal));
      const longer = () => this.start(url, LONGER_SECONDS);
      const mayHelp = (verdict.timed_out || late) && seconds < LONGER_SECONDS;
      fill(this.#footer, mayHelp && button(say("set-longer"), longer));
    } catch (error) {
      if (!signal.aborted) this.#stop(failure(error));
    }
  }

  /** Shows help in place of a verdict, which would tell a setter nothing about a blank grid. */
  rest() {
    this.cancel();
    const text = say("set-blank-help");
    this.#headline("", say("set-blank"));
    fill(this.#body, el("p", { class: "muted" }, text));
    fill(this.#footer);
  }

  cancel() {
    this.#job.abort();
  }

  /**
   * @param {string} status Empty if there is no verdict.
   * @param {string} words
   */
  #headline(status, words, grade = "") {
    const sign = SIGNS[status];
    this.element.dataset.status = status;
    const badge = grade && el("span", { class: "badge" }, grade);
    fill(this.#heading, sign && icon(sign), el("span", {}, words), badge);
    fill(this.#viewChoice);
    this.#listeners.onStatus(status);
  }

  /** @param {string} work */
  #busy(work) {
    const stop = button(say("set-stop"), () => {
      this.cancel();
      this.#stop(el("p", {}, say("set-cut-short")));
      this.#footer.querySelector("button")?.focus();
    });
    const spinner = el("span", { class: "spinner" });
    fill(this.#footer, spinner, el("span", { class: "muted work" }, work), stop);
  }

  /** @param {HTMLElement} reason */
  #stop(reason) {
    if (!this.element.dataset.status) this.#headline("unknown", say("set-unknown"));
    this.#body.append(reason);
    const again = button(say("set-recheck"), () => this.start(this.#url));
    fill(this.#footer, again);
  }

  /** @param {Verdict} verdict */
  #tell({ status, headline, grade, rating, findings, diagram, answers }) {
    this.#headline(status, headline, graded({ grade, rating }));
    const names = answers.map((_, at) => say("set-answer", { at: at + 1, count: answers.length }));
    const options = [say("set-clues"), ...names].map((label, at) => ({ value: `${at}`, label }));
    fill(
      this.#body,
      status === "multiple" &&
        button(say("set-unique"), this.#listeners.onMakeUnique, { class: "button remedy" }),
      findings.map(finding),
    );
    if (answers.length > 0) {
      const views = choice(say("set-view"), "view", options, "0", (at) => this.#view(Number(at)));
      views.querySelector("legend")?.classList.add("visually-hidden");
      fill(this.#viewChoice, views);
    }
    this.#views = [diagram, ...answers];
    this.#view(0);
    const more = grade ? say("set-grade", { grade: say(`grade-${grade}`) }) : findings[0].text;
    announce(paragraph(say("ui-headline", { text: headline }), more));
  }

  /**
   * Returns whether the time ran out.
   * @param {number} seconds
   * @param {AbortSignal} signal
   */
  async #findSpares(seconds, signal) {
    this.#busy(say("set-spares"));
    /** @type {Report} */
    const { findings, timed_out, diagram } = await call(
      "spares",
      { url: this.#url, seconds },
      signal,
    );
    this.#body.append(...findings.map(finding));
    this.#views[0] = diagram;
    this.#view(this.#viewed);
    return timed_out;
  }

  /** @param {number} at */
  #view(at) {
    this.#viewed = at;
    if (at > 0) noteAnswerShown(this.#url);
    this.#listeners.onDiagram(this.#views[at]);
  }
}
