/** Saved games. Each has a key of its own, `omino:game:LINK#N`, so games never disturb each other. */

import { call, PortError } from "../port/port.js";
import { linkOf } from "../routes.js";
import { askToPersist } from "./persistence.js";
import { addResults, noteResult, results } from "./results.js";
import { keysStarting, read, release, stored, write } from "./storage.js";

/** @import { Game, Listing, Opened } from "../port/types.js" */

/**
 * `game` is the parsed text, which is not checked. Only Python can say whether it is valid.
 * @typedef {{ key: string, text: string, game: Partial<Game> | null }} Save
 */

export const PREFIX = "omino:game:";
const BUNDLE = { format: "omino-games", version: 1 };

/**
 * Lists the saves, newest first. Those that cannot be read have no date, and come before all
 * others.
 * @param {string} [url] Only the saves of this puzzle.
 * @returns {Save[]}
 */
export function saves(url) {
  const found = keysStarting(url ? `${PREFIX}${linkOf(url)}#` : PREFIX).map((key) => {
    const text = read(key) ?? "";
    return { key, text, game: parsed(text) };
  });
  /** @param {Save} save */
  const time = (save) => Number(save.game?.listing?.saved) || Number.MAX_SAFE_INTEGER;
  return found.sort((one, other) => time(other) - time(one));
}

/** A migration: a game that was solved before results were kept has none yet. */
export function backfillResults() {
  for (const { game } of saves()) noteResult(game);
}

/** @param {string} text */
function parsed(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/**
 * The game, or the port's reason for refusing it. Other failures are thrown.
 * @param {unknown} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<Opened | PortError>}
 */
export async function loaded(game, signal) {
  try {
    return await call("load", { game }, signal);
  } catch (error) {
    if (error instanceof PortError && error.kind !== "unreachable") return error;
    throw error;
  }
}

/**
 * @param {Partial<Game> | null} one
 * @param {Partial<Game> | null} other
 */
export function samePlay(one, other) {
  /** @param {Partial<Game> | null} game */
  const play = (game) =>
    JSON.stringify([game?.url, game?.entries, game?.history, game?.at, game?.pending]);
  return play(one) === play(other);
}

/** @param {string} url */
function freeKey(url) {
  for (let copy = 1; ; copy += 1) {
    const key = `${PREFIX}${linkOf(url)}#${copy}`;
    if (read(key) === null) return key;
  }
}

/**
 * Adds `listing` to a game, so that saves can be sorted without a call to Python.
 * @param {Opened} opened
 * @param {Partial<Listing>} [changes]
 * @returns {Game}
 */
export function listed({ game, view }, changes) {
  const known = { genre: view.genre, solved: view.solved };
  return {
    ...game,
    listing: { saved: Date.now(), revision: 0, ...game.listing, ...known, ...changes },
  };
}

/** The storage key under which this tab saves a game. It never overwrites another tab's moves. */
export class Slot {
  /** @type {string | null} */
  #seen = null;
  /** Whether the last write reached the browser's storage. */
  safe = true;

  /**
   * @param {string} url
   * @param {Save} [save] Without one, the slot is new.
   */
  constructor(url, save) {
    this.key = save?.key ?? freeKey(url);
    if (save) this.#seen = read(save.key) === save.text ? stored(save.key) : save.text;
  }

  /** Returns the text that another tab has stored here since this tab last looked, or null. */
  news() {
    const text = stored(this.key);
    return text === this.#seen ? null : text;
  }

  /** @param {string} news */
  acknowledge(news) {
    this.#seen = news;
  }

  /**
   * Returns true if the game had to move to a new key, because another tab had changed this one.
   * @param {Game} game
   */
  save(game) {
    const news = this.news();
    const moved = news !== null && !this.#onlyRetimed(news);
    if (moved) this.moveAside(game.url);
    const text = JSON.stringify(game);
    this.safe = write(this.key, text);
    if (this.safe) this.#seen = text;
    if (game.at > 0 || game.pending) askToPersist();
    noteResult(game);
    return moved;
  }

  /** @param {string} url */
  moveAside(url) {
    release(this.key);
    this.key = freeKey(url);
    this.#seen = null;
  }

  /** @param {string} news */
  #onlyRetimed(news) {
    /** @param {string} text */
    const untimed = (text) => JSON.stringify({ ...parsed(text), seconds: 0, listing: 0, about: 0 });
    return this.#seen !== null && untimed(news) === untimed(this.#seen);
  }
}

/**
 * Stores a game so that its puzzle's address opens it. Nothing that is saved already is lost.
 * @param {Game} game
 * @param {{ genre: string, solved: boolean }} state
 * @param {{ anew?: boolean }} [how] With `anew`, a solved game is not resumed.
 */
export async function keep(game, { genre, solved }, { anew = false } = {}) {
  for (const save of saves(game.url)) {
    if (anew && save.game?.listing?.solved) continue;
    // A puzzle with no entries resumes its saved game. One with entries resumes only a game with
    // the same entries.
    if (game.entries !== "" && save.game?.entries !== game.entries) continue;
    const old = await loaded(save.text);
    if (old instanceof PortError) continue;
    const about = game.about.code ? game.about : old.game.about;
    const merged = listed({ game: { ...old.game, about }, view: old.view }, { saved: Date.now() });
    new Slot(game.url, save).save(merged);
    return;
  }
  const aid = game.entries === "" ? undefined : "position";
  const listing = { revision: 0, ...game.listing, genre, solved, saved: Date.now() };
  new Slot(game.url).save({ ...game, listing: { aid, ...listing } });
}

/** Every save and result, as one file's text. A save that is not even JSON goes in as a string. */
export function exported() {
  const games = saves().map((save) => save.game ?? save.text);
  const solved = results();
  return `${JSON.stringify({ ...BUNDLE, games, ...(solved.length > 0 && { results: solved }) })}\n`;
}

/**
 * Adds the games and results in an exported file, or one saved game, beside those that are here.
 * @param {string} text
 */
export async function imported(text) {
  const file = bundled(text);
  const refusals = /** @type {string[]} */ ([]);
  const tally = { added: 0, present: 0, refusals, results: addResults(file.results, refusals) };
  for (const game of file.games) {
    const opened = await loaded(game);
    if (opened instanceof PortError) {
      tally.refusals.push(opened.message);
    } else if (await isSaved(opened.game)) {
      tally.present += 1;
    } else {
      new Slot(opened.game.url).save(listed(opened));
      tally.added += 1;
    }
  }
  return tally;
}

/**
 * Whether a file is for `imported`, in any version.
 * @param {string} text
 */
export function holdsGames(text) {
  return ["omino-game", BUNDLE.format].includes(parsed(text)?.format);
}

/** @param {Game} game */
async function isSaved(game) {
  for (const save of saves(game.url).filter((save) => samePlay(save.game, game))) {
    if (!((await loaded(save.text)) instanceof PortError)) return true;
  }
  return false;
}

/**
 * @param {string} text
 * @returns {{ games: unknown[], results: unknown[] }}
 */
function bundled(text) {
  const file = parsed(text);
  if (file?.format === "omino-game") return { games: [file], results: [] };
  if (file?.format === BUNDLE.format && file.version > BUNDLE.version) {
    throw new Error("This file was exported by a newer version of omino.");
  }
  if (file?.format === BUNDLE.format && Array.isArray(file.games)) {
    return { games: file.games, results: Array.isArray(file.results) ? file.results : [] };
  }
  throw new Error("This is not a file of saved games.");
}
