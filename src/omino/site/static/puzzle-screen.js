/** The play screen as a site shows it: at `#/p/SHARE`, and by itself at `#/embed/SHARE`. */

import { COLLECTION_ROUTE, collection, isOut, isSolved, nameOf } from "./collection/collection.js";
import { atFirstTouch, embedLine, isEmbedded } from "./embed/embed.js";
import { show as showGame } from "./play/play-screen.js";
import { engine } from "./python/engine.js";
import { release, summaries } from "./release.js";
import { say } from "./shared/language.js";

/** @import { Credit } from "./play/play-screen.js" */
/** @import { Route } from "./shared/routes.js" */

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, route) {
  const alone = isEmbedded();
  const screen = await showGame(root, route, { alone, embedLine });
  if (!screen) return;
  // Most readers of the page around a frame never play, and should not pay for the engine.
  if (alone) {
    atFirstTouch(root).then(() => {
      screen.begin();
      engine.wake();
    });
  }
  // The grid does not wait for this, and can be played without it.
  creditOf(screen.controller.game.url, alone).then(
    (credit) => credit && !route.signal.aborted && screen.credit(credit),
    () => {},
  );
}

/**
 * @param {string} url
 * @param {boolean} alone
 * @returns {Promise<Credit | null>}
 */
async function creditOf(url, alone) {
  const puzzles = release.collection ? (await collection()).puzzles : [];
  const place = puzzles.findIndex((puzzle) => puzzle.url === url);
  if (place < 0) return null;
  const puzzle = puzzles[place];
  summaries()[url] = puzzle.summary;
  const others = [...puzzles.slice(place + 1), ...puzzles.slice(0, place)];
  const next = others.find((other) => isOut(other) && !isSolved(other));
  const back = { label: say("collection-back"), href: COLLECTION_ROUTE };
  return {
    // An embedded puzzle has no list beside it, so its title leaves out its number in the list.
    title: alone ? puzzle.title : nameOf(puzzle, place),
    author: puzzle.author,
    about: puzzle.about,
    back,
    onward: next
      ? { label: say("collection-next"), href: `#/p/${next.share}` }
      : { ...back, label: say("collection-name") },
  };
}
