/** What a site adds to a puzzle that is opened by its link. */

import { blankOf, release, summaries } from "./release.js";
import { say } from "./shared/language.js";
import { results } from "./shared/storage/results.js";
import { saves } from "./shared/storage/saved-games.js";

/** @import { Opened } from "./shared/port/types.js" */

/**
 * Whoever has solved no puzzle of this genre is told its rules, and that there is another genre.
 * A ready-made puzzle always has them, and comes with its code and grade.
 * @param {Opened} opened
 * @returns {Opened}
 */
export function welcomed({ game, view, ...rest }) {
  const own = release.ready.find(({ genre }) => genre === view.genre);
  const isReady = own?.url === game.url;
  const hasSolved =
    results().some(({ genre }) => genre === view.genre) ||
    saves().some((save) => save.game?.listing?.solved && save.game.listing.genre === view.genre);
  if (!own || (hasSolved && !isReady)) return { game, view, ...rest };
  const others = release.ready
    .filter((other) => other !== own)
    .map(({ genre, share }) => ({ title: say(`genre-${genre}`), share }));
  const welcome = { rules: blankOf(view.genre).rules, others };
  if (!isReady) return { game, view, ...rest, welcome };
  const { code, grade, rating = null } = own.about;
  const shown = { code, grade, rating, summary: summaries()[own.url] ?? view.summary };
  return { game: { ...game, about: own.about }, view: { ...view, ...shown }, ...rest, welcome };
}
