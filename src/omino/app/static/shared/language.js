/** The page's language, and its messages. languages/patterns.py describes their form. */

/** @typedef {Record<string, string | number | boolean | Node | null | undefined>} Variables */

const root = document.documentElement;

/** guard.js has found this, and the language to start in. */
export const { browsersLanguage } = root.dataset;

/**
 * The switch changes it without a reload, which would lose all that storage has refused. The window
 * then gets the event `language`, so that words outside the screen can be said again.
 */
export let language = root.lang;

/** @type {{ names: Record<string, string>, messages: Record<string, any>, rest?: string }} */
export const catalogue = { names: {}, messages: {} };

/**
 * What else a switch must fetch. If one rejects, the page stays in its language and says why.
 * @type {((code: string) => Promise<unknown>)[]}
 */
export const beforeSwitch = [];

/**
 * Nothing can be said before this resolves, so no module says anything as it loads.
 * @param {boolean} [isWhole] Whether to wait for the rest too.
 */
export async function loadLanguage(code = language, isWhole = false) {
  const loaded = await languageFile(code);
  if (isWhole) await loadRest(loaded);
  Object.assign(catalogue, loaded);
  language = root.lang = code;
}

/**
 * A static site starts with only its first modules' messages, so import any other through this.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function withMessages(loading) {
  return (await Promise.all([loading, loadRest()]))[0];
}

async function loadRest(loaded = catalogue) {
  const { messages, rest } = loaded;
  if (rest) Object.assign(messages, await languageFile(rest));
  if (loaded.rest === rest) loaded.rest = "";
}

/**
 * Like an import, it fails with a TypeError if the file does not arrive.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function languageFile(name) {
  // Only with these options does every browser use the reply that a site has preloaded.
  const address = new URL(`../languages/${name}.json`, import.meta.url);
  const response = await fetch(address, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new TypeError(response.statusText);
  return response.json();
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
  const parts = [resolved([">", id], variables)].flat(Infinity);
  if (parts.includes(undefined)) console.error(`The message ${id} lacks a variable.`);
  return parts;
}

/**
 * Such as "3, 4 and 5".
 * @param {(string | number)[]} items
 */
export function listing(items) {
  if (items.length < 2) return items.join("");
  const ending = items.length > 2 ? "list-and-of-many" : "list-and";
  return say(ending, { first: withCommas(items.slice(0, -1)), last: items.at(-1) });
}

/**
 * Such as "3, 4, 5".
 * @param {Parameters<typeof inARow>[1]} items
 */
export function withCommas(items) {
  return inARow("list-middle", items);
}

/**
 * Each text joined to the next by a message of `$first` and `$next`. Empty ones are left out.
 * @param {string} id
 * @param {(string | number | false | null | undefined)[]} texts
 */
export function inARow(id, texts) {
  const [start = "", ...rest] = texts.filter((one) => one || one === 0).map(String);
  return rest.reduce((first, next) => say(id, { first, next }), start);
}

/**
 * Whole sentences in a row, less any that are empty.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function paragraph(...sentences) {
  return inARow("sentences", sentences);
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
