/** What to choose in the form, in its own words, for a code to make one of a set's puzzles. */

import { gradeName } from "../shared/dom.js";
import { say, withCommas } from "../shared/language.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { PuzzleSet } from "./kept-sets.js" */

const RELEASED_SETTINGS = /^(\w+) (\d+×\d+), (\w+)(?:, (.*))?$/s;

/**
 * @param {PuzzleSet} set
 * @param {Genre[]} genres
 */
export function settingsOf({ recipe, settings = "" }, genres) {
  const { genre, size, difficulty, options } = recipe ?? {};
  if (!(difficulty && Array.isArray(size) && options)) return migrated(settings, genres);
  const { title, options: fields = [] } = genres.find(({ name }) => name === genre) ?? {};
  const chosen = fields
    .filter(({ name }) => name in options)
    .map(({ name, label, kind, choice_labels }) => {
      if (kind === "flag") return options[name] ? label : say("paper-off", { label });
      const values = `${options[name]}`.split(",").map((one) => choice_labels[one] ?? one);
      return say("paper-setting", { label, value: values.join() });
    });
  return withCommas([`${title} ${size.join("×")}`, gradeName(difficulty), ...chosen]);
}

/**
 * A set of an earlier release has its recipe only in English. Any options stay as they were written.
 * @param {string} settings
 * @param {Genre[]} genres
 */
function migrated(settings, genres) {
  const [, genre, size, difficulty, options] = RELEASED_SETTINGS.exec(settings) ?? [];
  const title = genres.find(({ name }) => name === genre?.toLowerCase())?.title;
  if (!title) return settings;
  const parts = [`${title} ${size}`, gradeName(difficulty.toLowerCase()), options];
  return withCommas(parts);
}
