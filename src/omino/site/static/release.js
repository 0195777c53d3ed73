/** What `omino site` wrote into the page about this release. */

/** @import { About, Opened, Variant } from "./shared/port/types.js" */

/**
 * @typedef {object} Release
 * @property {string} name
 * @property {Record<string, { path: string, size: number, hash: string }>} engine
 * @property {object} pyodide The `info` of its lock file.
 * @property {string[]} long The calls that may search.
 * @property {Record<string, string | undefined>} recorded Files of replies, by `NAME JSON`.
 * @property {{ genre: string, title: string, rules: string, url: string, share: string, about: About }[]} ready
 *   A ready-made puzzle of each genre.
 * @property {Record<string, Blank>} blanks By genre, a new game whose view has no picture.
 * @property {string[]} roles Of shapes, in the order of painting.
 * @property {string | null} collection The file of the owner's puzzles.
 */

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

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

/** @typedef {Opened & { genre_title: string, variants: Variant[] }} Blank */
