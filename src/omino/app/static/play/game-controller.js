/**
 * Joins a game to its grid and toolbar. It turns input into moves, and sends them to Python in
 * order.
 */

import { announce, messageOf } from "../shared/dom.js";
import { GridView } from "../shared/grid-view/grid-view.js";
import { call } from "../shared/port/port.js";
import { TypedNumber } from "../shared/typed-number.js";
import { Toolbar } from "./toolbar.js";
import { cellFeedback, edgeFeedback } from "./touch-feedback.js";

/** @import { Scene, Shape } from "../shared/grid-view/scene.js" */
/** @import { Cell, Stroke } from "../shared/grid-view/strokes.js" */
/** @import { Game, Move, Opened, Show, Tool, View } from "../shared/port/types.js" */

/**
 * @typedef {object} Listeners
 * @property {AbortSignal} signal
 * @property {(reply: Opened) => unknown} [onChange] A move changed the game.
 * @property {(view: View, cause?: "settled") => unknown} [onView] A view was painted, after a move or not.
 * @property {() => unknown} [onPanning] The button that lets one finger pan was turned on or off.
 * @property {(error: unknown) => unknown} [onError]
 * @property {() => Promise<unknown>} [beforeMove] Runs before each move, and may replace the game with another tab's.
 */

export class GameController {
  /** @type {Show} */
  #show = {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Set<Shape[]>} What is painted for the moves that have no reply yet. */
  #feedback = new Set();
  /** @type {{ stroke: Stroke, previewed: number, preview?: View } | null} The drag under way. */
  #drag = null;
  #previewing = false;
  /** @type {{ scene: Scene, labels: string[][] } | null} */
  #cover = null;
  /** @type {{ scene: Scene, labels: string[][] } | null} The view with a part of a hint on it. */
  #illustrated = null;
  /** @type {Scene | null} */
  #painted = null;
  #typed = new TypedNumber();
  /** @type {Cell | null} The cell that was tapped with no tool armed, and waits for its number. */
  #chosen = null;
  #listeners;

  /**
   * @param {Opened} opened
   * @param {Listeners} listeners
   */
  constructor({ game, view }, listeners) {
    this.game = game;
    this.view = view;
    this.#listeners = listeners;
    this.toolbar = new Toolbar(view, {
      onArm: () => this.#armed(),
      useOnce: (tool) => this.#useOnce(tool),
    });
    this.gridView = new GridView({
      label: view.title,
      onTrace: (stroke, secondary) => this.#trace(stroke, secondary),
      onStroke: (stroke, secondary) => this.#stroke(stroke, secondary),
      onCursor: (cell) => this.#cursorMoved(cell),
      onKey: (event, cell) => this.#key(event, cell),
      onPanning: () => listeners.onPanning?.(),
    });
    this.#armed();
    this.#paint();
  }

  /**
   * Runs a task once all earlier moves have their replies, and before any later one is sent.
   * @param {() => unknown} task
   */
  inTurn(task) {
    this.#waiting += 1;
    this.gridView.element.ariaBusy = "true";
    this.#queue = this.#queue
      .then(task)
      .catch((error) => this.#fail(error))
      .finally(() => {
        this.#waiting -= 1;
        if (this.#waiting === 0) this.gridView.element.ariaBusy = null;
      });
    return this.#queue;
  }

  /**
   * A move is finished even if the user leaves the screen, so that it is saved. A solved puzzle
   * takes no more moves.
   * @param {Move} move
   * @param {Shape[]} [feedback]
   */
  move(move, feedback = []) {
    if (this.#cover || this.view.solved) return this.#queue;
    if (move.kind !== "key") this.#typed.end();
    this.#choose(null);
    this.#feedback.add(feedback);
    this.#paintFeedback();
    return this.inTurn(async () => {
      try {
        await this.#listeners.beforeMove?.();
        // The move before this one may have finished the puzzle.
        if (this.view.solved) return;
        /** @type {Opened} */
        const reply = await call("move", { game: this.game, move });
        if (reply.changed) this.replace(reply);
        if (reply.said && !this.#listeners.signal.aborted) announce(reply.said);
        if (reply.changed) this.#listeners.onChange?.(reply);
      } finally {
        this.#feedback.delete(feedback);
        this.#paint();
      }
    });
  }

  /**
   * Marks the grid until the next move.
   * @param {Show} show
   */
  show(show) {
    return this.inTurn(async () => {
      if (JSON.stringify(show) === JSON.stringify(this.#show)) return;
      const { view } = await call("view", { game: this.game, show }, this.#listeners.signal);
      this.replace({ game: this.game, view }, show);
      if (view.selection) announce(view.selection);
    });
  }

  /** Has Python make the moves that were only painted while it started. */
  settle() {
    return this.inTurn(async () => {
      await this.#listeners.beforeMove?.();
      const wasPending = Boolean(this.game.pending);
      /** @type {Opened} */
      const reply = await call("load", { game: this.game });
      this.replace(reply, {}, "settled");
      if (wasPending) this.#listeners.onChange?.(reply);
    });
  }

  /** Whether the view shows a check or a hint's marks. */
  get marked() {
    return Boolean(this.#show.check || this.#show.marks);
  }

  /**
   * @param {Opened} opened
   * @param {Show} [show] What the view was asked to show.
   * @param {"settled"} [cause] Given when Python has only caught up with moves that were already painted.
   */
  replace({ game, view }, show = {}, cause = undefined) {
    this.game = game;
    this.view = view;
    this.#show = show;
    this.#illustrated = null;
    if (this.#drag) this.#drag = { stroke: this.#drag.stroke, previewed: 0 };
    this.#paint();
    this.#listeners.onView?.(view, cause);
  }

  /**
   * Shows another scene in place of the game, which takes no moves until it is uncovered.
   * @param {{ scene: Scene, labels: string[][] } | null} cover
   */
  cover(cover) {
    this.#cover = cover;
    this.toolbar.element.inert = cover !== null;
    this.#paint();
  }

  /**
   * Shows a page of a hint on the grid, until the next view.
   * @param {{ scene: Scene, labels: string[][] }} grid
   */
  illustrate(grid) {
    this.#illustrated = grid;
    this.#paint();
  }

  #paint() {
    const { scene, labels } = this.#cover ?? this.#drag?.preview ?? this.#illustrated ?? this.view;
    if (scene !== this.#painted) {
      this.gridView.paint(scene, { width: this.view.width, height: this.view.height, labels });
    }
    this.#painted = scene;
    this.#paintFeedback();
  }

  #paintFeedback() {
    const dragged = this.#drag ? this.#feedbackOf(this.#drag.stroke, this.#drag.previewed) : [];
    this.gridView.overlay("feedback", [...this.#feedback, dragged].flat());
  }

  /**
   * @param {Stroke} stroke
   * @param {number} [from] How many of its cells are painted already.
   */
  #feedbackOf({ cells, edges }, from = 0) {
    // Only the game knows what a drag carries, so only a tap shows its text at once.
    const plain = cells.length === 1 && !this.toolbar.pencil;
    const text = plain ? (this.toolbar.tool?.echo ?? null) : null;
    const open = cells.slice(from).filter((cell) => !this.#isFixed(cell));
    return [...open.flatMap((cell) => cellFeedback(cell, text)), ...edges.map(edgeFeedback)];
  }

  /** @param {Cell} cell */
  #isFixed([row, col]) {
    return this.view.fixed[row]?.[col] ?? true;
  }

  #armed() {
    const { tool } = this.toolbar;
    this.gridView.aim = tool?.on === "edges" ? "edges" : "cells";
    this.gridView.stopPanning();
    this.#choose(null);
    if (this.#show.selected) this.show({});
  }

  /** @param {Cell | null} cell */
  #choose(cell) {
    this.#chosen = cell;
    this.gridView.element.classList.toggle("chosen", cell !== null);
  }

  /**
   * Uses a tool on the chosen cell, and says whether there was one. The tool is not armed, or else
   * a tap that was meant to choose the next cell would write in it.
   * @param {Tool} tool
   */
  #useOnce({ id, on, echo }) {
    const [cell, { pencil }] = [this.#chosen, this.toolbar];
    if (!cell || on !== "cells") return false;
    const feedback = cellFeedback(cell, pencil ? null : echo);
    this.move({ kind: "stroke", tool: id, cells: [cell], pencil }, feedback);
    // Pencil marks come several to a cell.
    if (pencil) this.#choose(cell);
    return true;
  }

  /** @param {boolean} secondary */
  #takesStrokes(secondary) {
    return !(secondary || this.#cover || this.view.solved) && this.toolbar.tool?.on !== "nothing";
  }

  /**
   * @param {Stroke} stroke
   * @returns {Move}
   */
  #moveOf({ cells, edges, near }) {
    const tool = this.toolbar.tool?.id ?? null;
    if (edges.length > 0) return { kind: "stroke", tool, edges };
    const aimed = tool === "erase" && near ? { edges: [near] } : {};
    return { kind: "stroke", tool, cells: [...cells], ...aimed, pencil: this.toolbar.pencil };
  }

  /**
   * @param {Stroke | null} stroke
   * @param {boolean} secondary
   */
  #trace(stroke, secondary) {
    if (!stroke || !this.#takesStrokes(secondary)) {
      this.#drag = null;
      this.#paint();
      return;
    }
    this.#drag ??= { stroke, previewed: 0 };
    this.#paintFeedback();
    this.#preview();
  }

  /** Calls are stateless, so the drag so far can be tried as a move and then thrown away. */
  async #preview() {
    const drag = this.#drag;
    const length = drag?.stroke.cells.length ?? 0;
    if (!drag || length < 2 || length === drag.previewed || this.#previewing) return;
    this.#previewing = true;
    const request = { game: this.game, move: this.#moveOf(drag.stroke) };
    // If this fails the feedback stays, and the move itself will report why.
    const reply = await call("move", request).catch(() => null);
    this.#previewing = false;
    if (!reply) return;
    if (drag === this.#drag) {
      drag.previewed = length;
      drag.preview = reply.view;
      this.#paint();
    }
    this.#preview();
  }

  /**
   * @param {Stroke} stroke
   * @param {boolean} secondary
   */
  #stroke(stroke, secondary) {
    const previewed = this.#drag?.previewed;
    this.#drag = null;
    if (secondary && !this.#cover) this.show({ selected: this.gridView.cursor });
    if (!this.#takesStrokes(secondary)) return;
    if (this.toolbar.tool || stroke.cells.length !== 1) {
      this.move(this.#moveOf(stroke), this.#feedbackOf(stroke, previewed));
      return;
    }
    // A second tap lets the cell go.
    this.#choose(this.#chosen || this.#isFixed(stroke.cells[0]) ? null : stroke.cells[0]);
    this.#paint();
  }

  /** @param {Cell} cell */
  #cursorMoved(cell) {
    this.#typed.end();
    if (`${cell}` !== `${this.#chosen}`) this.#choose(null);
    if (this.toolbar.tool?.on === "nothing" && !this.#cover) this.show({ selected: cell });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cell
   */
  #key(event, cell) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (this.view.keys.includes(key)) {
      if (event.repeat) return true;
      const [isDigit, printed] = [/^\d$/.test(key), this.view.tools.map(({ id }) => id)];
      if (!isDigit) this.#typed.end();
      const again = isDigit && this.#typed.add(key, event.timeStamp, printed).goesOn;
      const { pencil } = this.toolbar;
      const text = this.view.tools.find(({ id }) => id === key)?.echo ?? null;
      const feedback = this.#isFixed(cell) ? [] : cellFeedback(cell, again || pencil ? null : text);
      this.move({ kind: "key", key, cell, again, pencil }, feedback);
    } else if (key === "p") {
      this.#typed.end();
      this.toolbar.togglePencil();
    } else if (key === "b") {
      this.toolbar.toggleTool("border");
    } else if (key === "s") {
      this.toolbar.toggleTool("shade");
    } else if (key === "v") {
      this.toolbar.toggleTool("select");
      this.#cursorMoved(cell);
    } else return false;
    return true;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#listeners.signal.aborted) return;
    if (this.#listeners.onError) this.#listeners.onError(error);
    else announce(messageOf(error));
  }
}
