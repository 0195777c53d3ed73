/** The way back from a lesson or the rules, to the place that the reader left for them. */

/** @typedef {{ href: string, words: string, place: any }} Detour */

const KEY = "omino:detour:1";

/** @type {Detour | null} */
let detour = null;
try {
  // The tab's own storage lets it outlast a reload of the lesson.
  detour = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
} catch {
  // There is no way back that can be read.
}

/** @param {Detour | null} next */
function keep(next) {
  detour = next;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    // It is still kept until the page closes.
  }
}

function isAway() {
  return /^#\/learn\/(?!solution\/)./.test(location.hash);
}

addEventListener("hashchange", () => {
  if (detour && !isAway() && location.hash !== detour.href) keep(null);
});

/**
 * Call it when a screen shows. It gives the place that was kept for this address, if there is one,
 * and keeps the next if the reader leaves for a lesson or the rules.
 * @param {AbortSignal} leaving
 * @param {() => { words: string, place: unknown }} here The id of the words on the link back, and
 *   any JSON.
 */
export function keepPlace(leaving, here) {
  const href = location.hash;
  leaving.addEventListener("abort", () => {
    // A detour that goes on through several pages leads back to where it began.
    if (isAway() && !detour) keep({ href, ...here() });
  });
  if (isAway() && detour?.href !== href) return null;
  const place = detour?.href === href ? detour.place : null;
  keep(null);
  return place;
}

/** @returns {{ href: string, words: string } | null} */
export function wayBack() {
  return detour;
}
