/** Set: the editor. `#/set` goes on with the draft, and `#/set/LINK` opens a puzzle as its next state. */

import { ruleStrip } from "../learn/rule-strip.js";
import { iconButton, notice } from "../shared/controls.js";
import { announce, detailOf, el, errorWords, fill, styles } from "../shared/dom.js";
import { GridView } from "../shared/grid-view/grid-view.js";
import { paragraph, say } from "../shared/language.js";
import { call, PortError } from "../shared/port/port.js";
import { linkOf } from "../shared/routes.js";
import { TypedNumber } from "../shared/typed-number.js";
import { askForNew, askForPuzzle, askForRules, askForSize, offerExports } from "./dialogs.js";
import { DraftHistory } from "./draft-history.js";
import { EditorHeader } from "./editor-header.js";
import { EditorToolbar } from "./editor-toolbar.js";
import { FinishPanel } from "./finish-panel.js";
import { ReviewPanel } from "./review-panel.js";

/** @import { Diagram } from "../learn/common.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Variant } from "../shared/port/types.js" */
/** @import { Route } from "../shared/routes.js" */
/** @import { Shape } from "../shared/grid-view/scene.js" */
/** @import { Origin } from "./draft-history.js" */
/** @import { Command } from "./editor-header.js" */
/** @import { Tool } from "./editor-toolbar.js" */
/** @import { Cell, Stroke } from "../shared/grid-view/strokes.js" */

/**
 * @typedef {object} Draft
 * @property {string} url
 * @property {string} genre
 * @property {{ value: string, label: string }[]} genres
 * @property {Variant[]} variants All that its genre has. Its own are in its diagram.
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
export async function show(root, { parts, signal, carried }) {
  await styles("editor/editor.css");
  // Storage may have refused the draft, so a switch of language must not read it from there.
  carried.past ??= new DraftHistory();
  /** @type {DraftHistory} */
  const past = carried.past;
  const link = parts.slice(1).join("/");
  /** @type {Child[] | null} */
  let trouble = null;
  /** @type {Draft} */
  let draft;
  try {
    draft = await call("draft", { text: link || past.link }, signal);
  } catch (error) {
    // A request that failed says nothing about the draft, and no blank one may take its place.
    if (link || !(error instanceof PortError) || error.kind === "unreachable") throw error;
    draft = await call("draft", {}, signal);
    trouble = [paragraph(say("set-unread"), error.message), detailOf(error)];
  }
  // An earlier release may have spelt the stored link otherwise. Adding it again would drop the redo.
  if (link || trouble || !past.link) past.add(draft.url);
  // The link leaves the address, because a reload would open it again and hide the later edits.
  history.replaceState(null, "", "#/set");
  document.title = `${say("set-title")} · omino`;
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
  /** @type {Cell | null} The cell that was just tapped with no number chosen, and waits for one. */
  #selected = null;
  /** @type {EditorToolbar} */
  #tools = new EditorToolbar({
    onArm: () => this.#markPointing(),
    onNumber: (number) => this.#enter(number),
  });
  #header = new EditorHeader(this.#commands(), (steps) => this.#travel(steps));
  #rules = el("div", { class: "draft-rules" });
  #gridView = new GridView({
    label: say("set-grid"),
    onStroke: (stroke, erasing) => this.#stroke(stroke, erasing),
    onTrace: (stroke, erasing) => {
      const cells = erasing || !this.#tools.onlySelects ? stroke?.cells : [];
      this.#gridView.overlay("trace", (cells ?? []).map(traced));
    },
    onCursor: () => {
      this.#typed.end();
      this.#selected = null;
    },
    onKey: (event, cell) => this.#key(event, cell),
  });
  /** @type {ReviewPanel} */
  #review = new ReviewPanel({
    onDiagram: (diagram) => {
      this.#reviewed = diagram;
      if (!this.#review.isCovered) this.#paint(diagram);
    },
    onMakeUnique: () => this.#finish.makeUnique(),
    onStatus: (status) => this.#finish.lead(status === "unique"),
  });
  /** The verdict's picture of the draft. A setback covers both the advice and its picture. */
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
    this.#finish = new FinishPanel(draft.difficulties, past, {
      onFinished: (...result) => this.#takeFinished(...result),
      onSetback: (setback, diagram) => {
        this.#review.showMessage(null);
        this.#review.coverWith(setback);
        this.#paint(diagram ?? this.#draft.diagram);
      },
      onSetbackGone: () => {
        this.#review.coverWith(null);
        this.#paint(this.#reviewed);
      },
      onNote: (text) => this.warn(text, "plain"),
    });
    fill(
      root,
      this.#header.element,
      el("div", { class: "card set-grid-view" }, this.#rules, this.#gridView.element),
      this.#tools.element,
      this.#review.element,
      this.#finish.element,
    );
    this.#gridView.takeKeysFrom(root);
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    signal.addEventListener("abort", () => {
      this.#review.cancel();
      this.#finish.cancel();
    });
    past.follow(() => this.#queue(() => this.#showLink(past.link)), signal);
    this.#show(draft);
  }

  /**
   * @param {string | Child[]} text
   * @param {"bad" | "plain"} [tone]
   */
  warn(text, tone = "bad") {
    const said = notice(tone, text);
    said.append(iconButton("close", say("ui-dismiss"), () => said.remove()));
    this.#review.showMessage(said);
    if (tone === "plain") announce(said.textContent);
  }

  /** @returns {Command[]} */
  #commands() {
    const take = (/** @type {Draft} */ next) => {
      this.#selected = null;
      this.#queue(() => this.#take(next));
    };
    /** @type {(use: (url: string) => unknown) => () => unknown} It waits for the edits under way. */
    const withUrl = (use) => () => this.#queue(() => use(this.#draft.url));
    const showSteps = (/** @type {string} */ url) =>
      location.assign(`#/learn/solution/draft/${linkOf(url)}`);
    return [
      { label: say("set-new"), sign: "plus", run: () => askForNew(this.#draft, take) },
      { label: say("load-open"), sign: "file", run: () => askForPuzzle(take) },
      { label: say("form-size"), sign: "fit", run: () => askForSize(this.#draft, take) },
      {
        label: say("ui-rules"),
        sign: "book",
        run: withUrl(() => askForRules(this.#draft, take)),
        isOffered: () => this.#draft.variants.length > 0,
      },
      { label: say("games-export"), sign: "download", run: withUrl(offerExports) },
      { label: say("set-steps"), sign: "steps", run: withUrl(showSteps) },
    ];
  }

  /**
   * @param {Stroke} stroke
   * @param {boolean} erasing
   */
  #stroke({ cells, near }, erasing) {
    this.#typed.end();
    if (erasing) this.#edit({ tool: "erase", cells, near });
    else if (!this.#tools.onlySelects) this.#edit({ tool: this.#tools.armed.name, cells, near });
    else if (cells.length === 1) this.#selected = cells[0];
  }

  /**
   * Returns whether a selected cell took the number.
   * @param {number} number
   */
  #enter(number) {
    const cell = this.#selected;
    if (cell) this.#edit({ tool: this.#tools.armed.name, cells: [cell], number });
    return cell !== null;
  }

  /** With nothing to place, a click chooses the cell to type in. */
  #markPointing() {
    this.#selected = null;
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
        this.warn(errorWords(error));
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
   * @param {{ tool: string, number?: number | null } & Omit<Stroke, "edges">} edit
   * @param {boolean} [goesOn] Whether it adds a digit to the last edit, and is undone with that.
   */
  #edit({ tool, cells, near, number = this.#tools.number }, goesOn = false) {
    this.#selected = null;
    this.#queue(async () => {
      const draft = await this.#call("edit", { url: this.#draft.url, tool, cells, near, number });
      const changes = draft.url !== this.#draft.url;
      if (changes && goesOn && this.#halfTyped === this.#past.link) this.#past.retract();
      this.#halfTyped = changes ? draft.url : null;
      this.#take(draft);
      const [row, col] = cells[cells.length - 1];
      const holds = draft.diagram.labels[row][col];
      announce(say("board-holds", { row: row + 1, column: col + 1, holds }));
    });
  }

  /** @param {number} steps */
  #travel(steps) {
    this.#selected = null;
    this.#typed.end();
    this.#queue(async () => {
      const text = this.#past.peek(steps);
      if (!text) return;
      const draft = await this.#call("draft", { text });
      this.#past.move(steps);
      this.#show(draft);
      announce(steps < 0 ? say("set-undone") : say("set-redone"));
    });
  }

  /** @param {string | undefined} text */
  async #showLink(text) {
    this.#show(await this.#call("draft", { text }));
  }

  /**
   * @param {string} text
   * @param {Origin} origin
   * @param {boolean} replaces Whether it takes an earlier result's place, so that one undo is enough.
   * @param {AbortSignal} wanted An edit that is ahead in the queue aborts it.
   */
  #takeFinished(text, origin, replaces, wanted) {
    return this.#queue(async () => {
      const draft = await this.#call("draft", { text });
      if (wanted.aborted) return;
      if (replaces) this.#past.retract();
      this.#take(draft, origin);
    });
  }

  /** @param {Diagram} diagram */
  #paint(diagram) {
    this.#gridView.paint(diagram.scene, diagram);
  }

  /**
   * @param {Draft} draft
   * @param {Origin} [origin]
   */
  #take(draft, origin) {
    if (draft.url === this.#draft.url) return this.#review.showMessage(null);
    this.#past.add(draft.url, origin);
    this.#show(draft);
    if (draft.note && this.#past.isKept) this.warn([draft.note, detailOf(draft)], "plain");
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.#draft = draft;
    this.#reviewed = draft.diagram;
    this.#paint(draft.diagram);
    fill(this.#rules, ruleStrip(draft.genre, draft.diagram.variants));
    this.#finish.follow(draft);
    this.#tools.offer(draft.tools);
    const [canUndo, canRedo] = [-1, 1].map((steps) => this.#past.peek(steps) !== undefined);
    this.#header.show(draft.summary, { canUndo, canRedo });
    if (this.#past.isKept) this.#review.showMessage(null);
    else this.warn(say("set-unkept"));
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
      this.#edit({ tool: "erase", cells: [cell] });
      return true;
    }
    const keyed = this.#tools.all.find((tool) => tool.key === key.toLowerCase());
    if (keyed) {
      this.#typed.end();
      this.#edit({ tool: keyed.name, cells: [cell] });
      return true;
    }
    const tool = this.#tools.all.find((tool) => tool.takes_number);
    if (!tool || !/^\d$/.test(key)) return false;
    const { number, goesOn } = this.#typed.add(key, timeStamp);
    this.#edit({ tool: number === 0 ? "erase" : tool.name, cells: [cell], number }, goesOn);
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
 * @param {Cell} cell
 * @returns {Shape}
 */
function traced([row, col]) {
  return { kind: "box", role: "traced", x: col, y: row, width: 1, height: 1 };
}
