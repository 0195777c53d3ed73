/**
 * The first solve of each puzzle, under `omino:result:1:LINK`. It outlives the saved game, and the
 * calendar, the streak and the best times are all worked out from these.
 */

import { dayAfter, dayOf, today } from "../days.js";
import { say } from "../language.js";
import { linkOf } from "../routes.js";
import { helpWith, joined } from "./help.js";
import { keysStarting, readJson, remove, write } from "./storage.js";

/** @import { Game } from "../port/types.js" */

/**
 * @typedef {object} Result
 * @property {string} url
 * @property {string} genre
 * @property {string | null} grade
 * @property {number} seconds
 * @property {number | null} hints Null if the game began before hints were counted.
 * @property {"answer" | "position" | null} aid The player saw the answer, or began from a position.
 * @property {number} finished In milliseconds since 1970.
 * @property {string | null} date The day whose puzzle it is.
 * @property {boolean} on_time Whether it was solved on that day.
 */

const PREFIX = "omino:result:1:";
// A puzzle that is finished just after midnight still counts for its day.
const GRACE_MS = 3600 * 1000;

const changes = new EventTarget();

/**
 * Calls back when a result is added or erased, in this tab or another.
 * @param {() => unknown} onChange
 * @param {AbortSignal} signal
 */
export function followResults(onChange, signal) {
  changes.addEventListener("change", onChange, { signal });
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && onChange(), {
    signal,
  });
}

/** @returns {Result[]} Oldest first. */
export function results() {
  const all = keysStarting(PREFIX).map(readJson).filter(isResult);
  return all.sort((one, other) => one.finished - other.finished);
}

/** @param {string} url */
export function resultOf(url) {
  const found = readJson(PREFIX + linkOf(url));
  return isResult(found) ? found : null;
}

/**
 * Records a game if it is solved.
 * @param {Partial<Game> | null} game It need not be valid.
 */
export function noteResult(game) {
  if (!game?.listing?.solved || game.listing.erased || typeof game.url !== "string") return;
  const { genre, saved } = game.listing;
  const { aid, hints: counted } = joined(game.listing, helpWith(game.url));
  const hints = game.listing.hints === undefined ? null : counted;
  const { grade = null, date = null } = game.about ?? {};
  const on_time = [saved, saved - GRACE_MS].some((time) => dayOf(new Date(time)) === date);
  const { url, seconds = 0 } = game;
  const result = { url, genre, grade, seconds, hints, aid, finished: saved, date, on_time };
  if (isResult(result)) add(result);
}

/** @param {Result[]} erased */
export function removeResults(erased) {
  for (const { url } of erased) remove(PREFIX + linkOf(url));
  changes.dispatchEvent(new Event("change"));
}

/**
 * Adds those of an exported file. Returns how many were new.
 * @param {unknown[]} given
 * @param {Error[]} refusals It gains one for each that cannot be read.
 */
export function addResults(given, refusals) {
  let added = 0;
  for (const result of given) {
    if (!isResult(result)) refusals.push(new Error(say("store-bad-result")));
    else if (add(result)) added += 1;
  }
  return added;
}

/**
 * The earlier solve stands, since a later one knows the answer. The other may supply a grade or a
 * day that was not known then. Returns whether anything changed.
 * @param {Result} result
 */
function add(result) {
  const old = resultOf(result.url) ?? result;
  const [first, other] = result.finished < old.finished ? [result, old] : [old, result];
  const { date, on_time } = first.date ? first : other;
  const text = JSON.stringify({ ...first, grade: first.grade ?? other.grade, date, on_time });
  if (old !== result && text === JSON.stringify(old)) return false;
  write(PREFIX + linkOf(result.url), text);
  changes.dispatchEvent(new Event("change"));
  return true;
}

/**
 * @param {any} value
 * @returns {value is Result}
 */
function isResult(value) {
  const { url, genre, grade, seconds, hints, aid, finished, date, on_time } = value ?? {};
  const isCount = (/** @type {any} */ number) => Number.isFinite(number) && number >= 0;
  return (
    [url, genre, grade ?? "", aid ?? "", date ?? ""].every((text) => typeof text === "string") &&
    [seconds, hints ?? 0, finished].every(isCount) &&
    (date === null || /^\d{4}-\d\d-\d\d$/.test(date)) &&
    typeof on_time === "boolean"
  );
}

/**
 * A link's size is its first two parts that are numbers, whatever names its rules before them.
 * @param {Result} result
 * @returns {number[]} The width and the height.
 */
export function sizeOf({ url }) {
  const numbers = url.split("/").filter((part) => /^\d+$/.test(part));
  return numbers.slice(0, 2).map(Number);
}

/**
 * The words before the size, which name the genre, the variants and whether there are holes.
 * @param {Result} result
 */
export function rulesOf({ url }) {
  const words = linkOf(url).split(/[/:,]/);
  return words.slice(
    0,
    words.findIndex((word) => /^\d+$/.test(word)),
  );
}

/**
 * The results that can set a best time, by rules, size and grade. Each list has its best first.
 * @returns {Result[][]}
 */
export function rankings() {
  /** @type {Map<string, Result[]>} */
  const kinds = new Map();
  for (const result of results().filter(({ grade, aid, seconds }) => grade && !aid && seconds)) {
    const kind = [rulesOf(result), sizeOf(result), result.grade].join();
    if (!kinds.get(kind)?.push(result)) kinds.set(kind, [result]);
  }
  /** @type {(one: Result, other: Result) => number} */
  const better = (one, other) =>
    one.seconds - other.seconds || (one.hints ?? 0) - (other.hints ?? 0);
  return [...kinds.values()].map((alike) => alike.sort(better));
}

/**
 * Runs of days on which a puzzle of that day was solved. Today's can still be played, so until it is
 * the current run ends yesterday.
 */
export function streaks() {
  const counted = results().filter(({ on_time }) => on_time);
  /** @type {Map<string, number>} The length of the run that each day ends. */
  const runs = new Map();
  for (const day of counted.map(({ date }) => date ?? "").sort()) {
    runs.set(day, (runs.get(dayAfter(day, -1)) ?? 0) + 1);
  }
  const hasToday = runs.has(today());
  const end = dayAfter(today(), hasToday ? 0 : -1);
  const current = runs.get(end) ?? 0;
  const longest = Math.max(0, ...runs.values());
  return { current, since: dayAfter(end, 1 - current), longest, hasToday };
}
