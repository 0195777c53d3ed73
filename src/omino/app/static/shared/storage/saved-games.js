/** Saved games. Each has a key of its own, `omino:game:LINK#N`, so games never disturb each other. */

import { call, PortError } from "../port/port.js";
import { linkOf } from "../routes.js";
import { noteHelp } from "./help.js";
import { askToPersist } from "./persistence.js";
import { noteResult, removeResults } from "./results.js";
import { keysStarting, read, release, remove, stored, write } from "./storage.js";

/** @import { About, Game, Listing, Opened } from "../port/types.js" */
/** @import { Result } from "./results.js" */

/**
 * `game` is the parsed text, which is not checked. Only Python can say whether it is valid.
 * @typedef {{ key: string, text: string, game: Partial<Game> | null }} Save
 */

const PREFIX = "omino:game:";

const deletions = new EventTarget();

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

/**
 * Calls back when a game is deleted, and when another tab saves one.
 * @param {() => unknown} onChange
 * @param {AbortSignal} signal
 */
export function followSaves(onChange, signal) {
  deletions.addEventListener("change", onChange, { signal });
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && onChange(), {
    signal,
  });
}

/** @param {Save} save Its result and its help stay. */
export function deleteSave({ key, game }) {
  noteOutcome(game);
  remove(key);
  deletions.dispatchEvent(new Event("change"));
}

/** A migration: an earlier release may have saved a game without its result, or its help. */
export function backfillResults() {
  for (const { game } of saves()) noteOutcome(game);
}

/** @param {Partial<Game> | null} game It need not be valid. */
function noteOutcome(game) {
  if (typeof game?.url === "string") noteHelp(game.url, game.listing);
  noteResult(game);
}

/**
 * Their solved games stay, and are marked so that they do not record the results again.
 * @param {Result[]} erased
 */
export function eraseResults(erased) {
  const urls = new Set(erased.map(({ url }) => url));
  for (const save of saves()) {
    const { url = "", listing } = save.game ?? {};
    // A higher revision has any tab that shows the game take up the mark.
    if (urls.has(url) && listing?.solved)
      relist(save, { erased: true, revision: listing.revision + 1 });
  }
  removeResults(erased);
}

/**
 * A puzzle's address opens its newest save, so this makes one the newest.
 * @param {Save} [save]
 */
export function promote(save) {
  if (!save?.game?.listing || saves(save.game.url)[0]?.key === save.key) return;
  const current = saves().find(({ key }) => key === save.key);
  if (current) relist(current, { saved: Date.now() });
}

/**
 * Whether a game has a move. One that "Play again" has just begun has none.
 * @param {Save} save
 */
export function isBegun({ game }) {
  return Boolean(game?.at || game?.pending || game?.listing?.solved);
}

/**
 * @param {Save} save As it is stored now.
 * @param {Partial<Listing>} changes
 */
function relist({ key, game }, changes) {
  write(key, JSON.stringify({ ...game, listing: { ...game?.listing, ...changes } }));
}

/** @type {{ url: string, signal: AbortSignal } | null} */
let inPlay = null;

/**
 * The play screen looks after its own game, until the signal aborts.
 * @param {string} url
 * @param {AbortSignal} signal
 */
export function markInPlay(url, signal) {
  if (!signal.aborted) inPlay = { url, signal };
}

/** Once Python runs: finds the games that were finished and left before it could tell. */
export async function settleFinished() {
  for (const save of saves().filter(({ game }) => game?.pending)) {
    const opened = await loaded(save.text);
    if (opened instanceof PortError || !opened.view.solved) continue;
    const { url, listing } = opened.game;
    const isInPlay = inPlay?.url === url && !inPlay.signal.aborted;
    if (isInPlay || read(save.key) !== save.text) continue;
    new Slot(url, save).save(listed(opened, { revision: (listing?.revision ?? 0) + 1 }));
  }
}

/** @param {string} text */
export function parsed(text) {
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
    noteOutcome(game);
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
  const earlier = saves(game.url);
  // However it is made or opened again, a day's puzzle stays that day's.
  const dates = earlier.map((save) => save.game?.about?.date);
  const date = dates.find((day) => typeof day === "string") ?? game.about.date;
  for (const save of earlier) {
    if (anew && save.game?.listing?.solved) continue;
    // A puzzle with no entries resumes its saved game. One with entries resumes only a game with
    // the same entries.
    if (game.entries !== "" && save.game?.entries !== game.entries) continue;
    const old = await loaded(save.text);
    if (old instanceof PortError) continue;
    const about = { ...pooled(old.game.about, game.about), date };
    const merged = listed({ game: { ...old.game, about }, view: old.view }, { saved: Date.now() });
    new Slot(game.url, save).save(merged);
    return;
  }
  const aid = game.entries === "" ? undefined : "position";
  const listing = { revision: 0, ...game.listing, genre, solved, saved: Date.now() };
  new Slot(game.url).save({
    ...game,
    about: { ...game.about, date },
    listing: { aid, ...listing },
  });
}

/**
 * All that either knows. Where both do, the new one stands if it comes with a proof.
 * @param {About} old
 * @param {About} fresh
 * @returns {About}
 */
function pooled(old, fresh) {
  const [under, over] = fresh.status ? [old, fresh] : [fresh, old];
  const known = Object.entries(over).filter(([, value]) => value !== null);
  return { ...under, ...Object.fromEntries(known) };
}
