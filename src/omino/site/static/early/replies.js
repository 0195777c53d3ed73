/**
 * Stands in for `open`, `load`, `move` and `view` until Python runs. It paints and judges nothing
 * more than was entered. The moves are saved as `pending`, and Python makes them for real.
 */

import { isEmbedded } from "../embed/embed.js";
import { blankOf, release, summaries } from "../release.js";
import { say } from "../shared/language.js";
import { linkOf } from "../shared/routes.js";
import { Evolomino } from "./evolomino.js";
import { Fillomino } from "./fillomino.js";
import { gridScene, need, upTo } from "./grid.js";

/** @import { Cell, Edge } from "../shared/grid-view/strokes.js" */
/** @import { Game, Opened, Show } from "../shared/port/types.js" */
/** @import { Blank } from "../release.js" */
/** @import { Grid, Sheet, Slots } from "./grid.js" */

/**
 * @typedef {{ grid: Grid, sheet: Sheet, blank: Blank, url: string, flags: string }} Puzzle
 * @typedef {[slot: string, before: string, after: string][]} Changes
 * @typedef {{ slots: Slots, history: Changes[], at: number }} Play
 */

// Only the flag `t` is read. A link with any other variant, or with holes, waits for Python.
const LINK = /^(fillomino|evolo?mino)\/(?:([a-z])\/)?(\d+)\/(\d+)(?:\/([^/]*)\/?)?$/;
// A link that ends a sentence may take its punctuation along, as `shared` in Python also allows.
const SENTENCE_END = /[.,;:!?)\]>"'”’…]$/;
const LARGEST_SIDE = 200;

/**
 * Null if only Python can answer, as for a link or a save that may be damaged.
 * @param {string} name
 * @param {any} request
 * @returns {Opened | null}
 */
export function earlyReply(name, request) {
  try {
    if (name === "open") return opened(request.share);
    need(["load", "move", "view"].includes(name));
    const game = typeof request.game === "string" ? JSON.parse(request.game) : request.game;
    // Only Python knows how far a game has got, which other screens show.
    const isShownInFrame = name === "load" && isEmbedded();
    need(
      name !== "load" || game.entries === "" || isShownInFrame || location.hash.startsWith("#/p/"),
    );
    // A solved game is locked. A frame shows it all the same, so as not to start the engine.
    need(!game.listing?.solved || isShownInFrame);
    return reply(puzzleAt(linkOf(game.url)), game, request.move, request.show);
  } catch {
    return null;
  }
}

/**
 * @param {string} share
 * @returns {Opened}
 */
function opened(share) {
  try {
    need(share.startsWith("1/"));
    const puzzle = puzzleAt(share.slice(2));
    return reply(puzzle, { ...puzzle.blank.game, url: puzzle.url });
  } catch {
    need(SENTENCE_END.test(share) && !/\/\d+\/\d+\/?.$/.test(share));
    return opened(share.slice(0, -1));
  }
}

/**
 * @param {string} link
 * @returns {Puzzle}
 */
function puzzleAt(link) {
  const [, name, flags = "", across, down, body = ""] = LINK.exec(link) ?? [];
  const grid = { width: Number(across), height: Number(down) };
  need(Object.values(grid).every((side) => side >= 1 && side <= LARGEST_SIDE));
  const sheet = new (name === "fillomino" ? Fillomino : Evolomino)(grid, flags, body);
  const blank = blankOf(name === "fillomino" ? name : "evolomino");
  const start = blank.game.url.slice(0, -linkOf(blank.game.url).length);
  return { grid, sheet, blank, flags, url: start + sheet.path.replace(/\.$/, "./") };
}

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @param {any} [move]
 * @param {Show} [show]
 * @returns {Opened}
 */
function reply(puzzle, game, move, show) {
  const { grid, sheet, blank, url, flags } = puzzle;
  const play = resumed(puzzle, game);
  for (const earlier of game.pending ?? []) make(puzzle, play, earlier);
  const changed = Boolean(move) && make(puzzle, play, move);
  const { slots, history, at } = play;
  /** @type {<T>(of: (cell: number) => T) => T[][]} */
  const byRow = (of) =>
    upTo(grid.height).map((row) => upTo(grid.width).map((col) => of(row * grid.width + col)));
  const { code, grade, rating = null, date } = game.about;
  const values = [...slots.keys()].filter((slot) => slot[0] === "v").length;
  const variants = blank.variants.filter(({ link_word }) => link_word === flags);
  const short_title = say("puzzle-title", { genre: say(`genre-${blank.view.genre}`), ...grid });
  const view = {
    ...blank.view,
    ...grid,
    ...sheet.controls(blank.view),
    ...{ url, share: `1/${linkOf(url)}`, code, grade, rating, date },
    summary: summaries()[url] ?? "",
    title: flags
      ? say("puzzle-title-with-variants", { title: short_title, variants: variants[0].title })
      : short_title,
    short_title,
    variants,
    scene: gridScene(grid, sheet.shapes(slots), release.roles),
    labels: byRow((cell) => sheet.label(slots, cell)),
    fixed: byRow((cell) => sheet.clues.has(cell)),
    solved: Boolean(game.listing?.solved),
    setback: null,
    can_undo: at > 0,
    can_redo: at < history.length,
    can_restart: slots.size > 0,
    moves: at,
    progress: values / Math.max(1, grid.width * grid.height - sheet.clues.size),
    check: show?.check ? { text: say("engine-needed"), problems: [] } : null,
    selection: show?.selected ? say("engine-needed") : null,
  };
  if (!changed) return { game, view, changed, said: "" };
  const [row, col] = move.cell ?? move.cells?.[0] ?? [];
  const place = { row: row + 1, column: col + 1, more: 0 };
  const said =
    row === undefined ? "" : say("said-cell", { ...place, label: view.labels[row][col] });
  return { game: { ...game, pending: [...(game.pending ?? []), move] }, view, changed, said };
}

/**
 * A save is checked whole, because moves must not be added to one that Python will refuse.
 * @param {Puzzle} puzzle
 * @param {any} game
 * @returns {Play}
 */
function resumed({ grid, sheet, blank, url }, game) {
  const { at, seconds, about } = game;
  const { format, version } = /** @type {any} */ (blank.game);
  need(game.format === format && game.version === version && game.url === url);
  need(Number.isInteger(at) && at >= 0 && at <= game.history.length);
  need(typeof seconds === "number" && seconds >= 0 && seconds < 1e12);
  for (const name of Object.keys(blank.game.about)) {
    const kind = { rating: "number", filled: "number", tally: "object" }[name] ?? "string";
    need((about[name] ?? null) === null || typeof about[name] === kind);
  }
  need(!Array.isArray(about.tally) && Object.values(about.tally ?? {}).every(Number.isInteger));
  /** @type {(text: string, form: RegExp) => Changes} */
  const read = (text, form) =>
    (text === "" ? [] : text.split(" ")).map((word) => {
      const [, slot, ...held] = form.exec(word) ?? [];
      need(Number(slot.slice(1)) < grid.width * grid.height);
      need(held.every((one) => one === "" || sheet.holds(slot, one)));
      return [slot, held[0], held[1]];
    });
  /** @type {Play} */
  const play = {
    slots: new Map(),
    history: game.history.map((/** @type {string} */ text) =>
      read(text, /^([vprb](?:0|[1-9]\d*))=([\d,]*)>([\d,]*)$/),
    ),
    at,
  };
  change(play.slots, read(game.entries, /^([vprb](?:0|[1-9]\d*))=()([\d,]+)$/));
  for (const to of [0, play.history.length, at]) goTo(play, to);
  return play;
}

/**
 * Returns whether the move changed anything.
 * @param {Puzzle} puzzle
 * @param {Play} play
 * @param {any} move
 */
function make({ grid, sheet, blank }, play, move) {
  if (move.kind === "undo" || move.kind === "redo") {
    const to = play.at + (move.kind === "undo" ? -1 : 1);
    if (to < 0 || to > play.history.length) return false;
    goTo(play, to);
    return true;
  }
  need(["stroke", "key", "restart"].includes(move.kind));
  /** @param {Cell} cell */
  const numbered = ([row, col]) => {
    need(row >= 0 && row < grid.height && col >= 0 && col < grid.width);
    return row * grid.width + col;
  };
  /** @type {number[]} */
  const cells = (move.key ? [move.cell] : (move.cells ?? [])).map(numbered);
  if (move.key && (sheet.clues.has(cells[0]) || !blank.view.keys.includes(move.key))) return false;
  const edges = (move.edges ?? []).map(
    (/** @type {Edge} */ edge) =>
      (edge[0][0] === edge[1][0] ? "r" : "b") + Math.min(...edge.map(numbered)),
  );
  const after = new Map(move.kind === "restart" ? [] : play.slots);
  const goesOn = move.kind !== "restart" && sheet.enter(after, move, cells, edges);
  const inCell = [`v${cells[0]}`, `p${cells[0]}`];
  // A second digit is part of the move before it.
  if (goesOn && play.history[play.at - 1]?.every(([slot]) => inCell.includes(slot))) {
    goTo(play, play.at - 1);
    play.history.length = play.at;
  } else if (between(play.slots, after).length === 0) return false;
  const changes = between(play.slots, after);
  if (changes.length > 0) {
    play.history.splice(play.at, play.history.length, changes);
    goTo(play, play.at + 1);
  }
  return true;
}

/**
 * @param {Slots} before
 * @param {Slots} after
 * @returns {Changes}
 */
function between(before, after) {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((slot) => before.get(slot) !== after.get(slot))
    .map((slot) => [slot, before.get(slot) ?? "", after.get(slot) ?? ""]);
}

/**
 * @param {Play} play
 * @param {number} to How many moves are then made.
 */
function goTo(play, to) {
  for (; play.at < to; play.at += 1) change(play.slots, play.history[play.at]);
  for (; play.at > to; play.at -= 1) {
    change(
      play.slots,
      play.history[play.at - 1].map(([slot, before, after]) => [slot, after, before]),
    );
  }
}

/**
 * @param {Slots} slots
 * @param {Changes} changes
 */
function change(slots, changes) {
  for (const [slot, before, after] of changes) {
    need((slots.get(slot) ?? "") === before);
    after ? slots.set(slot, after) : slots.delete(slot);
  }
}
