/** Addresses within the app. They lie after the `#`, so no server sees a puzzle. */

/**
 * For `#/learn/fillomino/only-exit`, `parts` is `["learn", "fillomino", "only-exit"]`.
 * `signal` aborts when the user leaves the screen. What a screen puts in `carried` is there again
 * when a switch of language shows it anew.
 * @typedef {{ parts: string[], signal: AbortSignal, carried: Record<string, any> }} Route
 */

/**
 * @param {string} hash
 * @param {AbortSignal} signal
 */
export function parseRoute(hash, signal) {
  const path = hash.replace(/^#\/?/, "");
  const parts = path === "" ? [] : path.split("/").map(decoded);
  return { parts, signal };
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * The part of a puzz.link address that holds the puzzle, such as `fillomino/4/1/3h1`.
 * @param {string} url
 */
export function linkOf(url) {
  return url.slice(url.indexOf("?") + 1);
}

/**
 * The address of a puzzle, which is also its share link. The 1 is the link's version.
 * @param {string} url A puzz.link address, or the part of it that holds the puzzle.
 */
export function playRoute(url) {
  return `#/p/1/${linkOf(url)}`;
}
