/** The page's language, and its messages. languages/patterns.py describes their form. */

import { preferences } from "./storage/preferences.js";

/** @typedef {Record<string, string | number | boolean | Node | null | undefined>} Variables */

const root = document.documentElement;
const offered = root.dataset.languages?.split(" ") ?? [];

/**
 * The first of these that omino has.
 * @param {readonly string[]} tags
 */
function firstOffered(tags) {
  return tags
    .flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split("-")[0]])
    .find((code) => offered.includes(code));
}

export const browsersLanguage = firstOffered(navigator.languages) ?? root.lang;

/**
 * The switch changes it without a reload, which would lose all that storage has refused. The window
 * then gets the event `language`, so that words outside the screen can be said again.
 */
export let language = firstOffered([preferences().language]) ?? browsersLanguage;

/** @type {{ names: Record<string, string>, messages: Record<string, any> }} */
export const catalogue = { names: {}, messages: {} };

/**
 * What else a switch must fetch. If one rejects, the page stays in its language and says why.
 * @type {((code: string) => Promise<unknown>)[]}
 */
export const beforeSwitch = [];

/** Nothing can be said before this resolves, so no module says anything as it loads. */
export async function loadLanguage(code = language) {
  const response = await fetch(new URL(`../languages/${code}.json`, import.meta.url));
  Object.assign(catalogue, await response.json());
  language = root.lang = code;
}

/**
 * @param {string} id
 * @param {Variables} [variables]
 */
export function say(id, variables) {
  return sayAround(id, variables).join("");
}

/**
 * A sentence with elements in it, such as a link, as children for `el`.
 * @param {string} id
 * @param {Variables} [variables]
 * @returns {(string | Node)[]}
 */
export function sayAround(id, variables = {}) {
  return [resolved([">", id], variables)].flat(Infinity);
}

/**
 * Such as "3, 4 and 5".
 * @param {(string | number)[]} items
 */
export function listing(items, ending = "list-and") {
  if (items.length < 2) return items.join("");
  const first = items.slice(0, -1).reduce((first, next) => say("list-middle", { first, next }));
  return say(ending, { first, last: items.at(-1) });
}

/**
 * Whole sentences in a row, less any that are empty.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function paragraph(...sentences) {
  const said = sentences.filter((one) => typeof one === "string").filter(Boolean);
  return said.slice(1).reduce((first, next) => say("sentences", { first, next }), said[0] ?? "");
}

/**
 * With one place, such as "3.4".
 * @param {number} number
 */
export function decimal(number) {
  return number.toFixed(1).replace(".", say("language-decimal-mark"));
}

/**
 * @param {any} pattern
 * @param {Variables} variables
 * @returns {any}
 */
function resolved(pattern, variables) {
  if (!Array.isArray(pattern)) return pattern;
  const [kind, first, second, variants] = pattern;
  if (kind === "$") return variables[first];
  if (kind === "+") return pattern.slice(1).map((one) => resolved(one, variables));
  if (kind === ">") {
    if (!(first in catalogue.messages)) throw new Error(`There is no message ${first}.`);
    return resolved(catalogue.messages[first], second ?? variables);
  }
  const value = resolved(first, variables);
  const key = typeof value === "boolean" ? (value ? "yes" : "no") : value;
  const form = typeof value === "number" ? new Intl.PluralRules(language).select(value) : second;
  return resolved(
    variants[[key, form].find((one) => Object.hasOwn(variants, one)) ?? second],
    variables,
  );
}
