/** The owner's puzzles. They are in a file of their own, so that no grid waits for them. */

import { release } from "../release.js";
import { today } from "../shared/days.js";
import { language, languageFile, say } from "../shared/language.js";
import { PortError } from "../shared/port/port.js";
import { resultOf } from "../shared/storage/results.js";

/** @import { About } from "../shared/port/types.js" */

/**
 * `kind` is the genre and size. `title` and `author` may be empty. `date` is a daily's day.
 * @typedef {{ url: string, share: string, kind: string, summary: string, title: string, author: string, date?: string, about: Omit<About, "date"> }} Listed
 * @typedef {{ title: string, puzzles: Listed[] }} Collection
 */

export const COLLECTION_ROUTE = "#/collection";

/** @type {Record<string, Collection>} By language. */
const kept = {};

/** @returns {Promise<Collection>} */
export async function collection() {
  if (!release.collection) throw new Error(say("collection-none"));
  try {
    const code = language;
    kept[code] ??= await fetched();
    return kept[code];
  } catch {
    throw new PortError(say("collection-dropped"), "unreachable");
  }
}

/**
 * The list holds no word of omino's own. Those come with the language.
 * @returns {Promise<Collection>}
 */
async function fetched() {
  /** @type {[Collection, Collection]} */
  const [{ puzzles }, words] = await Promise.all([
    fetch(new URL(`../${release.collection}`, import.meta.url)).then((reply) => reply.json()),
    languageFile(`${language}.collection`),
  ]);
  return { ...words, puzzles: puzzles.map((one, place) => ({ ...one, ...words.puzzles[place] })) };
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
  return title || say("collection-puzzle", { number: place + 1 });
}
