/** The owner's puzzles. They are in a file of their own, so that no grid waits for them. */

import { release } from "../release.js";
import { today } from "../shared/days.js";
import { PortError } from "../shared/port/port.js";
import { resultOf } from "../shared/storage/results.js";

/** @import { About } from "../shared/port/types.js" */

/**
 * `kind` is the genre and size. `title` and `author` may be empty. `date` is a daily's day.
 * @typedef {{ url: string, share: string, kind: string, title: string, author: string, date?: string, about: Omit<About, "date"> }} Listed
 * @typedef {{ title: string, puzzles: Listed[] }} Collection
 */

export const COLLECTION_ROUTE = "#/collection";

/** @type {Collection | null} */
let kept = null;

/** @returns {Promise<Collection>} */
export async function collection() {
  if (!release.collection) throw new Error("This site has no collection.");
  try {
    kept ??= await (await fetch(new URL(`../${release.collection}`, import.meta.url))).json();
    return /** @type {Collection} */ (kept);
  } catch {
    throw new PortError("The list of puzzles did not arrive.", "unreachable");
  }
}

/**
 * A result is kept under the puzzle itself, so its place and its title may change.
 * @param {Listed} puzzle
 */
export function isSolved({ url }) {
  return resultOf(url) !== null;
}

/**
 * A daily comes out on its day, by the visitor's calendar.
 * @param {Listed} puzzle
 */
export function isOut({ date }) {
  return !date || date <= today();
}

/**
 * @param {Listed} puzzle
 * @param {number} place
 */
export function nameOf({ title }, place) {
  return title || `Puzzle ${place + 1}`;
}
