/** Puzzles that are made in the background and kept, so that nobody waits for the next one. */

import { dayAfter, today } from "../days.js";
import { call, PortError } from "../port/port.js";
import { starting } from "../port/transport.js";
import { preferences } from "./preferences.js";
import { results } from "./results.js";
import { saves } from "./saved-games.js";
import { readJson, release, write } from "./storage.js";

/** @import { Game, Genre } from "../port/types.js" */

/**
 * @typedef {{ genre: string, date: string }
 *   | { genre: string, size: number[], difficulty: string, options: object, code?: string }} Order
 *   What `daily` or `make` takes.
 * @typedef {{ order: string, generator: number, game: Game | null }} Kept
 *   With no game, the order failed, and is not tried again until the player asks for it.
 */

const KEY = "omino:ready:1";
// Two days' puzzles, and those of a few settings. The oldest go first.
const MOST_KEPT = 10;
// Making ahead waits this long, so that it does not slow the screen that has just opened.
const REST_MS = 1500;
// Nobody asked for this work, so it must not run a battery down.
const LONGEST_MS = 120_000;

/** @type {AbortController | null} */
let making = null;

/**
 * Takes the game that is ready for an order, if there is one. No game is given twice.
 * @param {Order} order
 * @param {number} generator
 */
export function takeReady(order, generator) {
  if ("code" in order && order.code?.trim()) return null;
  const all = kept(generator);
  const found = all.find((one) => one.order === nameOf(order));
  if (found) store(all.filter((one) => one !== found));
  return found?.game ?? null;
}

/** Makes what is wanted and not yet kept, one puzzle at a time. It goes on from screen to screen. */
export async function makeAhead() {
  // With one core, the time would be taken from moves and hints.
  if (making || navigator.hardwareConcurrency < 2) return;
  const mine = new AbortController();
  making = mine;
  try {
    await starting();
    await new Promise((rested) => setTimeout(rested, REST_MS));
    const { genres, generator } = await call("about", {}, mine.signal);
    for (;;) {
      const names = kept(generator).map(({ order }) => order);
      const order = wanted(genres).find((order) => !names.includes(nameOf(order)));
      if (!order) break;
      if (!add(order, generator, await made(order, mine.signal))) break;
    }
  } catch {
    // It was stopped, or Python is out of reach. The next screen tries again.
  }
  if (making === mine) making = null;
}

/**
 * An order that has just failed is not tried again in the background.
 * @param {Order} order
 * @param {number} generator
 */
export function noteFailed(order, generator) {
  if (!kept(generator).some((one) => one.order === nameOf(order))) add(order, generator, null);
}

/**
 * Returns whether the browser had room.
 * @param {Order} order
 * @param {number} generator
 * @param {Game | null} game
 */
function add(order, generator, game) {
  const others = kept(generator).filter((one) => one.order !== nameOf(order));
  return store([...others, { order: nameOf(order), generator, game }]);
}

/** Gives way to a puzzle that the player is waiting for. */
export function stopMakingAhead() {
  making?.abort();
  making = null;
}

/**
 * The next puzzle of the settings that the form will show, then today's and tomorrow's.
 * @param {Genre[]} genres
 * @returns {Order[]}
 */
function wanted(genres) {
  const { genre: liked, size: sides, difficulty, options } = preferences();
  const { name, default_size } = genres.find(({ name }) => name === liked) ?? genres[0];
  const size = sides ? sides.split("x").map(Number) : [default_size, default_size];
  const begun = new Set([
    ...saves().map(({ game }) => `${game?.listing?.genre} ${game?.about?.date}`),
    ...results().map(({ genre, date }) => `${genre} ${date}`),
  ]);
  const dailies = [today(), dayAfter(today())]
    .flatMap((date) => genres.map(({ name }) => ({ genre: name, date })))
    .filter(({ genre, date }) => !begun.has(`${genre} ${date}`));
  return [{ genre: name, size, difficulty, options: options[name] ?? {} }, ...dailies];
}

/**
 * @param {Order} order
 * @param {AbortSignal} stopped
 * @returns {Promise<Game | null>} Null if it cannot be made, or not in time.
 */
async function made(order, stopped) {
  stopped.throwIfAborted();
  const work = new AbortController();
  const end = () => work.abort();
  const limit = setTimeout(end, LONGEST_MS);
  stopped.addEventListener("abort", end);
  try {
    return (await call("make_ahead", order, work.signal)).game;
  } catch (error) {
    const isUnreachable = error instanceof PortError && error.kind === "unreachable";
    if (stopped.aborted || isUnreachable) throw error;
    return null;
  } finally {
    clearTimeout(limit);
  }
}

/** @param {Order} order */
function nameOf(order) {
  if ("date" in order) return `${order.genre} ${order.date}`;
  const options = JSON.stringify(Object.entries(order.options).sort());
  return `${order.genre} ${order.size.join("x")} ${order.difficulty} ${options}`;
}

/**
 * Another generator's puzzle is left out: its code would not make it again, and it would not be
 * everyone's puzzle of the day.
 * @param {number} generator
 * @returns {Kept[]}
 */
function kept(generator) {
  const all = readJson(KEY);
  /** @param {any} game */
  const isSound = (game) => game === null || (typeof game?.url === "string" && game.about);
  return Array.isArray(all)
    ? all.filter((one) => one?.generator === generator && isSound(one.game))
    : [];
}

/**
 * Returns whether the browser had room. If not, there is nothing to warn the player of.
 * @param {Kept[]} all
 */
function store(all) {
  const isStored = write(KEY, JSON.stringify(all.slice(-MOST_KEPT)));
  release(KEY);
  return isStored;
}
