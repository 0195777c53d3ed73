/** The player's preferences, which the browser keeps between visits. */

import { readJson, write } from "./storage.js";

const KEY = "omino:preferences";
const DEFAULTS = {
  theme: "",
  language: "",
  timer: true,
  genre: "",
  size: "",
  difficulty: "medium",
  /** @type {Record<string, Record<string, unknown> | undefined>} The generator's, by genre. */
  options: {},
  /** @type {Record<string, boolean | undefined>} Whether the rules in brief were closed, by genre. */
  closedRules: {},
};

/** @returns {typeof DEFAULTS} */
export function preferences() {
  const chosen = Object.entries(DEFAULTS).map(([name, usual]) => {
    const value = saved()[name];
    return [name, value !== null && typeof value === typeof usual ? value : usual];
  });
  return Object.fromEntries(chosen);
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  write(KEY, JSON.stringify({ ...saved(), ...changes }));
}

/** @returns {Record<string, unknown>} */
function saved() {
  return { ...readJson(KEY) };
}
