/** What kind of puzzle a result is of, in words. */

import { capitalised } from "../shared/dom.js";
import { say, withCommas } from "../shared/language.js";
import { rulesOf } from "../shared/storage/results.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { Result } from "../shared/storage/results.js" */

/**
 * Such as "Fillomino (All Odd, Snake Pit)".
 * @param {Result} result
 * @param {Genre[]} genres
 */
export function kindOf(result, genres) {
  const words = rulesOf(result);
  const genre = genres.find(({ name }) => name === result.genre);
  const extras = (genre?.variants ?? [])
    .filter(({ name, link_word }) => words.includes(name) || words.includes(link_word))
    .map(({ title }) => title);
  if (words.includes("holes")) extras.push(say("best-holes"));
  const title = genre?.title ?? capitalised(result.genre);
  return extras.length > 0 ? say("best-kind", { title, extras: withCommas(extras) }) : title;
}
