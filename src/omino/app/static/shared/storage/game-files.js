/** Saved games and results as a file: export and import. */

import { say } from "../language.js";
import { PortError } from "../port/port.js";
import { addHelp, allHelp } from "./help.js";
import { addResults, results } from "./results.js";
import { listed, loaded, parsed, Slot, samePlay, saves } from "./saved-games.js";

/** @import { Game } from "../port/types.js" */

const BUNDLE = { format: "omino-games", version: 1 };

/** Every save and result, as one file's text. A save that is not even JSON goes in as a string. */
export function exported() {
  const games = saves().map((save) => save.game ?? save.text);
  const solved = results();
  const help = allHelp();
  const more = {
    ...(solved.length > 0 && { results: solved }),
    ...(help.length > 0 && { help: Object.fromEntries(help) }),
  };
  return `${JSON.stringify({ ...BUNDLE, games, ...more })}\n`;
}

/**
 * Adds the games and results in an exported file, or one saved game, beside those that are here.
 * @param {string} text
 */
export async function imported(text) {
  const file = bundled(text);
  const refusals = /** @type {Error[]} */ ([]);
  const tally = { added: 0, present: 0, refusals, results: addResults(file.results, refusals) };
  for (const game of file.games) {
    const opened = await loaded(game);
    if (opened instanceof PortError) {
      tally.refusals.push(opened);
    } else if (await isSaved(opened.game)) {
      tally.present += 1;
    } else {
      new Slot(opened.game.url).save(listed(opened));
      tally.added += 1;
    }
  }
  addHelp(file.help);
  return tally;
}

/**
 * Whether a file is for `imported`, in any version.
 * @param {string} text
 */
export function holdsGames(text) {
  return ["omino-game", BUNDLE.format].includes(parsed(text)?.format);
}

/** @param {Game} game */
async function isSaved(game) {
  for (const save of saves(game.url).filter((save) => samePlay(save.game, game))) {
    if (!((await loaded(save.text)) instanceof PortError)) return true;
  }
  return false;
}

/**
 * @param {string} text
 * @returns {{ games: unknown[], results: unknown[], help?: unknown }}
 */
function bundled(text) {
  const file = parsed(text);
  if (file?.format === "omino-game") return { games: [file], results: [] };
  if (file?.format === BUNDLE.format && file.version > BUNDLE.version) {
    throw new Error(say("store-newer"));
  }
  if (file?.format === BUNDLE.format && Array.isArray(file.games)) {
    const { games, results, help } = file;
    return { games, results: Array.isArray(results) ? results : [], help };
  }
  throw new Error(say("store-no-games"));
}
