/** What `omino site` wrote into the page about this release. */

import { catalogue } from "./shared/language.js";

/** @import { About, Opened, Variant } from "./shared/port/types.js" */

/**
 * @typedef {object} Release
 * @property {string} name
 * @property {Record<string, Part>} engine Its files, but for the catalogue.
 * @property {Record<string, Part>} languages The engine's catalogue, by language.
 * @property {object} pyodide The `info` of its lock file.
 * @property {string[]} long The calls that may search.
 * @property {Record<string, string | undefined>} recorded The names of replies, by `NAME JSON`.
 * @property {{ genre: string, url: string, share: string, about: About }[]} ready
 *   A ready-made puzzle of each genre.
 * @property {string[]} roles Of shapes, in the order of painting.
 * @property {string | null} collection The file of the owner's puzzles.
 */

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/**
 * A new game of this genre, whose view has no picture. It came with the page's language.
 * @param {string} genre
 * @returns {Blank}
 */
export function blankOf(genre) {
  return Object(catalogue).blanks[genre];
}

/**
 * The summary lines that are known before Python runs, in the page's language, by a puzzle's link.
 * @returns {Record<string, string | undefined>}
 */
export function summaries() {
  return Object(catalogue).summaries;
}

/** The site's own address. Other sites may share its origin. */
export const home = new URL(".", location.href).href;

/**
 * The name of this release's cache, and of the lock that keeps it. service-worker.js builds the
 * same name.
 */
export const releaseCache = `omino ${home} ${release.name}`;

/** Whether the host now has another release. If it cannot be asked, that is not known. */
export async function isReplaced() {
  try {
    const page = await (await fetch(home, { cache: "no-store" })).text();
    return page.includes('id="release"') && !page.includes(release.name);
  } catch {
    return false;
  }
}

/** There are no caches on a page that is not secure, and they fail where storage is off. */
export async function openCache() {
  try {
    return await caches.open(releaseCache);
  } catch {
    return null;
  }
}

/** @typedef {Opened & { rules: string, variants: Variant[] }} Blank */
/** @typedef {{ path: string, size: number, hash: string }} Part */
