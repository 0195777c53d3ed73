/** The panel that says what is known of the draft. A new draft cancels the search on the last. */

import { button, choice, notice } from "../shared/controls.js";
import { announce, el, fill, graded, messageOf } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { call } from "../shared/port/port.js";
import { finding } from "./finding.js";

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
  element = el("section", { class: "card stack review", "aria-label": "Verdict" });
  /** The headline again, for a screen on which the panel may be scrolled out of sight. */
  strip = button([], () => this.#listeners.onWanted(), { class: "button verdict-strip" });
  #heading = el("h2", { class: "row" });
  #body = el("div", { class: "stack" });
  #footer = el("div", { class: "row" });
  #job = new AbortController();
  #url = "";
  /** @type {Diagram[]} The draft with its marks, then its answers. */
  #views = [];
  #viewed = 0;
  #listeners;

  /** @param {{ onDiagram: (diagram: Diagram) => unknown, onMakeUnique: () => unknown, onWanted: () => unknown }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.element.append(this.#heading, this.#body, this.#footer);
  }

  /** @param {string} url */
  async start(url, seconds = SECONDS) {
    this.cancel();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#url = url;
    this.#headline("", "Checking…");
    fill(this.#body);
    this.#busy("Counting the answers");
    try {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      /** @type {Verdict} */
      const verdict = await call("review", { url, seconds }, signal);
      this.#tell(verdict);
      const late = verdict.status === "unique" && (await this.#findSpares(seconds, signal));
      const longer = () => this.start(url, LONGER_SECONDS);
      const mayHelp = (verdict.timed_out || late) && seconds < LONGER_SECONDS;
      fill(this.#footer, mayHelp && button("Search for longer", longer));
    } catch (error) {
      if (!signal.aborted) this.#stop(notice("bad", messageOf(error)));
    }
  }

  /** Shows help in place of a verdict, which would tell a setter nothing about a blank grid. */
  rest() {
    this.cancel();
    const text = "After each edit, omino says here whether the puzzle has exactly one answer.";
    this.#headline("", "A blank grid");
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
    const parts = () => [sign && icon(sign), words, grade && el("span", { class: "badge" }, grade)];
    this.element.dataset.status = status;
    this.strip.dataset.status = status;
    fill(this.#heading, parts());
    fill(
      this.strip,
      parts(),
      el("span", { class: "visually-hidden" }, ". Show the details"),
      icon("down"),
    );
  }

  /** @param {string} work */
  #busy(work) {
    const stop = button("Stop", () => {
      this.cancel();
      this.#stop(el("p", {}, "The search was stopped before it could tell."));
      this.#footer.querySelector("button")?.focus();
    });
    const spinner = el("span", { class: "spinner" });
    fill(this.#footer, spinner, el("span", { class: "muted small work" }, work), stop);
  }

  /** @param {HTMLElement} reason */
  #stop(reason) {
    if (!this.element.dataset.status) this.#headline("unknown", "Unknown");
    this.#body.append(reason);
    const again = button("Check again", () => this.start(this.#url));
    fill(this.#footer, again);
  }

  /** @param {Verdict} verdict */
  #tell({ status, headline, grade, rating, findings, diagram, answers }) {
    this.#headline(status, headline, graded({ grade, rating }));
    const names = answers.map((_, at) => (answers.length > 1 ? `Answer ${at + 1}` : "Answer"));
    const options = ["Clues", ...names].map((label, at) => ({ value: `${at}`, label }));
    fill(
      this.#body,
      answers.length > 0 && choice("Show", "view", options, "0", (at) => this.#view(Number(at))),
      findings.map(finding),
      status === "multiple" && button("Make it unique", this.#listeners.onMakeUnique),
    );
    this.#views = [diagram, ...answers];
    this.#view(0);
    announce(`${headline}. ${grade ? `Grade: ${grade}.` : findings[0].text}`);
  }

  /**
   * Returns whether the time ran out.
   * @param {number} seconds
   * @param {AbortSignal} signal
   */
  async #findSpares(seconds, signal) {
    this.#busy("Looking for spare clues");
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
    this.#listeners.onDiagram(this.#views[at]);
  }
}
