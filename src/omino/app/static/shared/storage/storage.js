/** The browser's storage. What it refuses is held in memory until the page is closed. */

/** @type {Map<string, string>} */
const refused = new Map();

/**
 * Reads only the browser's storage, which other tabs see too, and not the copy in memory.
 * @param {string} key
 */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function read(key) {
  return refused.get(key) ?? stored(key);
}

/**
 * What a key holds as JSON, which is not checked. Null if it holds nothing that can be read.
 * @param {string} key
 * @returns {any}
 */
export function readJson(key) {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser stored the text.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

/**
 * Forgets what is held only in memory.
 * @param {string} key
 */
export function release(key) {
  refused.delete(key);
}

/** @param {string} key */
export function remove(key) {
  refused.delete(key);
  if (stored(key) !== null) localStorage.removeItem(key);
}

/** @param {string} prefix */
export function keysStarting(prefix) {
  const keys = new Set([...refused.keys(), ...(storedKeys() ?? [])]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Returns the id of a warning if storage is off or full, and otherwise null. */
export function trouble() {
  if (storedKeys() === null) return "store-off";
  return refused.size > 0 ? "store-full" : null;
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return null;
  }
}
