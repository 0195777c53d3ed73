/**
 * The help that was taken with each puzzle, under `omino:help:1:MARK`. It belongs to the puzzle, so
 * it counts for every game of it, in any tab, and outlives them.
 */

import { linkOf } from "../routes.js";
import { keysStarting, readJson, write } from "./storage.js";

/** @typedef {{ hints: number, aid: "answer" | "position" | null }} Help */

const PREFIX = "omino:help:1:";

/** @param {string} url */
export function helpWith(url) {
  return joined(readJson(PREFIX + markOf(url)));
}

/**
 * @param {string} url
 * @param {Partial<Help>} [help] Its `hints` are all so far.
 */
export function noteHelp(url, help) {
  add(markOf(url), help);
}

/**
 * Call it wherever a puzzle's answer, or the way to it, is shown or printed.
 * @param {string} url
 */
export function noteAnswerShown(url) {
  noteHelp(url, { aid: "answer" });
}

/** @returns {[mark: string, help: Help][]} For an exported file. */
export function allHelp() {
  return keysStarting(PREFIX).map((key) => [key.slice(PREFIX.length), joined(readJson(key))]);
}

/** @param {unknown} given The `help` of an exported file. */
export function addHelp(given) {
  for (const [mark, help] of Object.entries(given ?? {})) {
    if (/^[0-9a-f]{1,16}$/.test(mark)) add(mark, help);
  }
}

/**
 * The most of each kind. What cannot be read counts as none.
 * @param {...any} notes
 * @returns {Help}
 */
export function joined(...notes) {
  const counts = notes.map((note) => note?.hints).filter(Number.isFinite);
  const aids = /** @type {const} */ (["answer", "position"]);
  const aid = aids.find((one) => notes.some((note) => note?.aid === one)) ?? null;
  return { hints: Math.max(0, ...counts), aid };
}

/**
 * @param {string} mark
 * @param {unknown} help
 */
function add(mark, help) {
  const old = joined(readJson(PREFIX + mark));
  const text = JSON.stringify(joined(old, help));
  if (text !== JSON.stringify(old)) write(PREFIX + mark, text);
}

/**
 * The link's 64-bit FNV-1a hash. Worksheets and the editor show answers by the hundred, and whole
 * links would take the room of saved games.
 * @param {string} url
 */
function markOf(url) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(linkOf(url))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}
