/** The last few sets of worksheets. Each holds its puzzles, since codes change with the generator. */

import { readJson, release, write } from "../shared/storage/storage.js";
import { choicesIn } from "./choices.js";

/** @import { Choices } from "./choices.js" */
/** @import { Recipe } from "../start/new-puzzle-form.js" */

/**
 * `count` is how many were asked for. With the `recipe` and each puzzle's `receipt`, a set can go
 * on. Earlier releases kept neither, and had the recipe only as the English of `settings`.
 * @typedef {{ url: string, rows: unknown[], code: string, grade: string, rating: number, receipt?: string }} Puzzle
 * @typedef {{ code: string, settings?: string, count: number, recipe?: Recipe, puzzles: Puzzle[] }} PuzzleSet
 * @typedef {Choices & { sets: PuzzleSet[] }} Kept The set that shows is first.
 */

const KEY = "omino:worksheets:1";
const MOST_SETS = 4;
// Most of the browser's room is left for saved games.
const MOST_CHARACTERS = 1_000_000;

/** @returns {Kept} */
export function keptSets() {
  const stored = readJson(KEY) ?? {};
  const { sets } = stored;
  return { ...choicesIn(stored), sets: Array.isArray(sets) ? sets.filter(isSet) : [] };
}

/**
 * Returns whether the browser stored them.
 * @param {Partial<Kept>} changes
 */
export function keepSets(changes) {
  const kept = { ...keptSets(), ...changes };
  kept.sets = withinRoom(kept.sets);
  const isStored = write(KEY, JSON.stringify(kept));
  release(KEY);
  return isStored;
}

/**
 * The kept sets with this one first, and without any that it holds whole.
 * @param {PuzzleSet} set
 */
export function withFirst(set) {
  return [set, ...keptSets().sets.filter((other) => !holds(set, other))];
}

/**
 * The oldest go first, but never to make room for puzzles that are kept already. A set that is
 * made again is such a copy all the while that it grows.
 * @param {PuzzleSet[]} all
 */
function withinRoom(all) {
  const sets = [...all];
  /** @param {PuzzleSet} set */
  const isCopy = (set) => sets.some((other) => other !== set && holds(other, set));
  for (;;) {
    const counted = sets.slice(sets.length > 0 && isCopy(sets[0]) ? 1 : 0);
    const fits = counted.length <= MOST_SETS && JSON.stringify(counted).length <= MOST_CHARACTERS;
    if (fits || counted.length === 1) return sets;
    const copy = sets.findLastIndex(isCopy);
    sets.splice(copy > 0 ? copy : -1, 1);
  }
}

/**
 * Whether a set starts with all the puzzles of another.
 * @param {PuzzleSet} set
 * @param {PuzzleSet} other
 */
function holds(set, other) {
  return other.puzzles.every(({ url }, at) => set.puzzles[at]?.url === url);
}

/** @param {any} set */
function isSet(set) {
  /** @param {any} puzzle */
  const isPuzzle = (puzzle) =>
    typeof puzzle?.grade === "string" && typeof puzzle.rating === "number";
  return Array.isArray(set?.puzzles) && set.puzzles.length > 0 && set.puzzles.every(isPuzzle);
}
