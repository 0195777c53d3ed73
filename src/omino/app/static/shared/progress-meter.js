/** How far a long call has got: one line of words over a bar. Its size never changes. */

import { capitalised, el } from "./dom.js";
import { say } from "./language.js";

/** @import { Progress } from "./port/types.js" */

// Short tries follow each other faster than their words can be read, so the words change slowly.
const WORDS_STAY_MS = 600;

export class ProgressMeter {
  #words = el("p", { class: "muted small" });
  #bar = el("progress", { "aria-label": say("ui-progress") });
  element = el("div", { class: "progress-meter" }, this.#words, this.#bar);
  #doing = "";
  #rest = 0;

  /** Shows work that has reported nothing yet. */
  begin(words = say("ui-starting")) {
    clearTimeout(this.#rest);
    this.#rest = 0;
    this.#words.textContent = words;
    this.#bar.removeAttribute("value");
  }

  /** @param {Progress} progress */
  show({ doing, share }) {
    this.#bar.value = share;
    this.#doing = say("ui-doing", { doing: capitalised(doing) });
    if (!this.#rest) this.#say();
  }

  #say() {
    this.#rest = 0;
    if (this.#words.textContent === this.#doing) return;
    this.#words.textContent = this.#doing;
    this.#rest = setTimeout(() => this.#say(), WORDS_STAY_MS);
  }
}
