/** What Check found, in as many whole sentences as the panel has room for. */

import { button } from "../shared/controls.js";
import { announce, el } from "../shared/dom.js";
import { paragraph, say } from "../shared/language.js";

/** @import { GridView } from "../shared/grid-view/grid-view.js" */
/** @import { Problem } from "../shared/port/types.js" */

export class ProblemList {
  /** Turns to the sentences that had no room, and from the last of them to the first. */
  more = button("", () => this.#turn(), { class: "button quiet more", hidden: true });
  #items;
  #next = 0;
  #panel;
  #gridView;
  /** @type {Map<HTMLElement, Problem>} */
  #problems = new Map();

  /**
   * @param {Problem[]} problems
   * @param {string | null} opening A sentence before them.
   * @param {HTMLElement} panel
   * @param {GridView} gridView If it is zoomed, it pans to the first sentence, or to one that is tapped.
   */
  constructor(problems, opening, panel, gridView) {
    this.#gridView = gridView;
    this.#panel = panel;
    const worstFirst = [...problems].sort((one, other) => +one.unfinished - +other.unfinished);
    for (const problem of worstFirst) {
      const kind = problem.unfinished ? "unfinished" : "wrong";
      const sign = el("span", { class: kind, "aria-hidden": true });
      const item = el("li", { onclick: () => this.#reveal(problem) }, sign, problem.text);
      this.#problems.set(item, problem);
    }
    const told = [...this.#problems.keys()];
    this.#items = opening ? [el("li", {}, opening), ...told] : told;
    this.element = el("ul", { class: "problems" }, this.#items);
  }

  /** Call it once the list is in the panel. */
  fit() {
    this.#showFrom(0);
  }

  #turn() {
    this.#showFrom(this.#next);
    const shown = this.#items.filter((item) => !item.hidden);
    announce(paragraph(...shown.map((item) => item.textContent)));
  }

  /** @param {number} first */
  #showFrom(first) {
    const [items, panel] = [this.#items, this.#panel];
    for (const [at, item] of items.entries()) item.hidden = at < first;
    panel.classList.remove("crowded");
    let end = items.length;
    while (end > first + 1 && panel.scrollHeight > panel.clientHeight) items[--end].hidden = true;
    panel.classList.toggle("crowded", panel.scrollHeight > panel.clientHeight);
    const left = items.length - end;
    this.#next = left > 0 ? end : 0;
    this.more.hidden = first === 0 && left === 0;
    // A count here would be read as more problems, though a sentence may be of what is unfinished.
    this.more.textContent = left > 0 ? say("ui-next") : say("pane-first");
    const [problem] = items.slice(first, end).flatMap((item) => this.#problems.get(item) ?? []);
    if (problem) this.#reveal(problem);
  }

  /** @param {Problem} problem */
  #reveal({ cells, first }) {
    if (!first) return;
    this.#gridView.revealAll([first, ...cells]);
    // They may not all fit, and this is the one that its sentence names.
    this.#gridView.reveal(first);
  }
}
