/** Set: the editor. `#/set` goes on with the draft, and `#/set/LINK` opens a puzzle as its next state. */

import { button, iconButton, notice } from "../shared/controls.js";
import { announce, el, fill, messageOf, styles } from "../shared/dom.js";
import { GridView } from "../shared/grid-view/grid-view.js";
import { icon } from "../shared/icons.js";
import { call, PortError } from "../shared/port/port.js";
import { linkOf, playRoute } from "../shared/routes.js";
import { askForNew, askForPuzzle, askForSize, offerExports } from "./dialogs.js";
import { DraftHistory } from "./draft-history.js";
import { EditorToolbar } from "./editor-toolbar.js";
import { FinishPanel } from "./finish-panel.js";
import { ReviewPanel } from "./review-panel.js";
import { TypedNumber } from "./typed-number.js";

/** @import { Diagram } from "../learn/common.js" */
/** @import { Route } from "../shared/routes.js" */
/** @import { Shape } from "../shared/grid-view/scene.js" */
/** @import { Tool } from "./editor-toolbar.js" */
/** @import { Cell } from "../shared/grid-view/strokes.js" */

/**
 * @typedef {object} Draft
 * @property {string} url
 * @property {string} genre
 * @property {{ value: string, label: string }[]} genres
 * @property {boolean} blank
 * @property {number} largest_side
 * @property {string} summary
 * @property {Diagram} diagram
 * @property {Tool[]} tools
 * @property {string[]} difficulties
 * @property {string} finishing
 * @property {string} [note]
 */

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, { parts, signal }) {
  await styles("editor/editor.css");
  const past = new DraftHistory();
  const link = parts.slice(1).join("/");
  let trouble = "";
  /** @type {Draft} */
  let draft;
  try {
    draft = await call("draft", { text: link || past.link }, signal);
  } catch (error) {
    // A request that failed says nothing about the draft, and no blank one may take its place.
    if (link || !(error instanceof PortError) || error.kind === "unreachable") throw error;
    draft = await call("draft", {}, signal);
    trouble = `Your last draft could not be read. ${error.message}`;
  }
  // The link leaves the address, because a reload would open it again and hide the later edits.
  history.replaceState(null, "", "#/set");
  document.title = "Set a puzzle · omino";
  root.classList.add("set");
  const editor = new Editor(root, draft, past, signal);
  if (trouble) editor.warn(trouble);
}

class Editor {
  #draft;
  #past;
  #signal;
  #turn = Promise.resolve();
  #typed = new TypedNumber();
  /**
   * The draft after the first digits of a number that is still being typed.
   * @type {string | null}
   */
  #halfTyped = null;
  #tools = new EditorToolbar(() => this.#markPointing());
  #summary = el("p", { class: "muted small" });
  #message = el("div", { class: "message" });
  #undo = iconButton("undo", "Undo", () => this.#travel(-1));
  #redo = iconButton("redo", "Redo", () => this.#travel(1));
  #play = el("a", { class: "button primary" }, "Play it");
  #steps = el("a", { class: "button" }, icon("steps"), "Steps");
  #gridView = new GridView({
    label: "The draft",
    onStroke: ({ cells }, erasing) => {
      this.#typed.end();
      if (erasing) this.#edit("erase", cells);
      else if (!this.#tools.onlySelects) this.#edit(this.#tools.armed.name, cells);
    },
    onTrace: (stroke, erasing) => {
      const cells = erasing || !this.#tools.onlySelects ? stroke?.cells : [];
      this.#gridView.overlay("trace", (cells ?? []).map(traced));
    },
    onCursor: () => this.#typed.end(),
    onKey: (event, cell) => this.#key(event, cell),
  });
  /** @type {ReviewPanel} */
  #review = new ReviewPanel({
    onDiagram: (diagram) => {
      this.#reviewed = diagram;
      if (!this.#review.element.hidden) this.#paint(diagram);
    },
    onMakeUnique: () => this.#finish.makeUnique(),
    onWanted: () => {
      const card = this.#review.element.hidden ? this.#finish.setback : this.#review.element;
      card.scrollIntoView({ block: "nearest" });
    },
  });
  /** The verdict's picture of the draft. A setback covers both the verdict and its picture. */
  #reviewed;
  /** @type {FinishPanel} */
  #finish;

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {DraftHistory} past
   * @param {AbortSignal} signal
   */
  constructor(root, draft, past, signal) {
    this.#draft = draft;
    this.#past = past;
    this.#signal = signal;
    this.#reviewed = draft.diagram;
    this.#finish = new FinishPanel(draft.difficulties, {
      onFinished: (text, replaces, wanted) => this.#takeFinished(text, replaces, wanted),
      onSetback: (diagram) => {
        this.#review.element.hidden = true;
        this.#paint(diagram ?? this.#draft.diagram);
      },
      onSetbackGone: () => {
        this.#review.element.hidden = false;
        this.#paint(this.#reviewed);
      },
    });
    const take = (/** @type {Draft} */ next) => this.#queue(() => this.#take(next));
    const files = [
      button("New", () => askForNew(this.#draft, take)),
      button("Open", () => askForPuzzle(take)),
      button("Size", () => askForSize(this.#draft, take)),
    ];
    const exporter = button([icon("download"), "Export"], () =>
      this.#queue(() => offerExports(this.#draft.url)),
    );
    const back = el(
      "a",
      { class: "icon-button", href: "#/", "aria-label": "Back to the start" },
      icon("back"),
    );
    const panels = el(
      "div",
      { class: "stack" },
      this.#tools.element,
      this.#finish.element,
      this.#finish.setback,
      this.#review.element,
      el("div", { class: "row uses" }, this.#play, this.#steps, exporter),
    );
    fill(
      root,
      el(
        "header",
        {},
        el("div", {}, el("h1", {}, "Set a puzzle"), this.#summary),
        el("div", { class: "row" }, back, files, this.#undo, this.#redo),
      ),
      el("div", { class: "card set-grid-view" }, this.#gridView.element),
      this.#review.strip,
      el("div", { class: "set-panels" }, panels),
      this.#message,
    );
    this.#gridView.takeKeysFrom(root);
    keepTall(panels, signal);
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    signal.addEventListener("abort", () => {
      this.#review.cancel();
      this.#finish.cancel();
    });
    past.follow(() => this.#queue(() => this.#showLink(past.link)), signal);
    past.add(draft.url);
    this.#show(draft);
  }

  /**
   * @param {string} text
   * @param {"bad" | "plain"} [tone]
   */
  warn(text, tone = "bad") {
    const said = notice(tone, text);
    said.append(iconButton("close", "Dismiss", () => said.remove()));
    fill(this.#message, said);
    if (tone === "plain") announce(text);
  }

  /** With nothing to place, a click chooses the cell to type in. */
  #markPointing() {
    this.#gridView.element.classList.toggle("pointing", this.#tools.onlySelects);
  }

  /**
   * Changes run one at a time, because each starts from the draft that the last one made.
   * @param {() => unknown} change
   */
  #queue(change) {
    this.#turn = this.#turn.then(async () => {
      try {
        await change();
      } catch (error) {
        this.warn(messageOf(error));
      }
      this.#gridView.overlay("trace", []);
    });
    return this.#turn;
  }

  /**
   * @param {string} name
   * @param {object} request
   * @returns {Promise<Draft>}
   */
  #call(name, request) {
    return call(name, request, this.#signal);
  }

  /**
   * @param {string} tool
   * @param {Cell[]} cells
   * @param {boolean} [goesOn] Whether it adds a digit to the last edit, and is undone with that.
   */
  #edit(tool, cells, number = this.#tools.number, goesOn = false) {
    this.#queue(async () => {
      const draft = await this.#call("edit", { url: this.#draft.url, tool, cells, number });
      const changes = draft.url !== this.#draft.url;
      if (changes && goesOn && this.#halfTyped === this.#past.link) this.#past.retract();
      this.#halfTyped = changes ? draft.url : null;
      this.#take(draft);
      const [row, col] = cells[cells.length - 1];
      announce(`Row ${row + 1}, column ${col + 1}: ${draft.diagram.labels[row][col]}`);
    });
  }

  /** @param {number} steps */
  #travel(steps) {
    this.#typed.end();
    this.#queue(async () => {
      const text = this.#past.peek(steps);
      if (!text) return;
      const draft = await this.#call("draft", { text });
      this.#past.move(steps);
      this.#show(draft);
      announce(steps < 0 ? "Undone" : "Redone");
    });
  }

  /** @param {string | undefined} text */
  async #showLink(text) {
    this.#show(await this.#call("draft", { text }));
  }

  /**
   * @param {string} text
   * @param {boolean} replaces Whether it takes an earlier result's place, so that one undo is enough.
   * @param {AbortSignal} wanted An edit that is ahead in the queue aborts it.
   */
  #takeFinished(text, replaces, wanted) {
    return this.#queue(async () => {
      const draft = await this.#call("draft", { text });
      if (wanted.aborted) return;
      if (replaces) this.#past.retract();
      this.#take(draft);
    });
  }

  /** @param {Diagram} diagram */
  #paint(diagram) {
    this.#gridView.paint(diagram.scene, diagram);
  }

  /** @param {Draft} draft */
  #take(draft) {
    if (draft.url === this.#draft.url) return fill(this.#message);
    this.#past.add(draft.url);
    this.#show(draft);
    if (draft.note && this.#past.isKept) this.warn(draft.note, "plain");
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.#draft = draft;
    this.#reviewed = draft.diagram;
    this.#paint(draft.diagram);
    this.#finish.follow(draft, this.#past.peek(-1));
    this.#tools.offer(draft.tools);
    this.#summary.textContent = draft.summary;
    this.#play.href = playRoute(draft.url);
    this.#steps.href = `#/learn/solution/${linkOf(draft.url)}`;
    this.#undo.ariaDisabled = `${!this.#past.peek(-1)}`;
    this.#redo.ariaDisabled = `${!this.#past.peek(1)}`;
    if (this.#past.isKept) fill(this.#message);
    else this.warn("This browser is not keeping your draft. Export it before you leave.");
    if (draft.blank) this.#review.rest();
    else this.#review.start(draft.url);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cell
   */
  #key({ key, timeStamp, ctrlKey, metaKey, altKey }, cell) {
    if (ctrlKey || metaKey || altKey) return false;
    if (key === "Backspace" || key === "Delete") {
      this.#typed.end();
      this.#edit("erase", [cell]);
      return true;
    }
    const tool = this.#tools.all.find((tool) => tool.takes_number);
    if (!tool || !/^\d$/.test(key)) return false;
    const { number, goesOn } = this.#typed.add(key, timeStamp);
    this.#edit(number === 0 ? "erase" : tool.name, [cell], number, goesOn);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const key = event.key.toLowerCase();
    const typing =
      event.target instanceof Element && event.target.closest("dialog, .numbers input");
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    this.#travel(key === "y" || event.shiftKey ? 1 : -1);
  }
}

/**
 * Panels that got shorter would scroll, and move "Another" from under a finger.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
function keepTall(element, signal) {
  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      element.style.minHeight = `${element.offsetHeight}px`;
    }),
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * @param {Cell} cell
 * @returns {Shape}
 */
function traced([row, col]) {
  return { kind: "box", role: "traced", x: col, y: row, width: 1, height: 1 };
}
