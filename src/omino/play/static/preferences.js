/** Small choices that outlast a visit. With no storage they last until the page is closed. */

const KEY = "omino:preferences";
const DEFAULTS = { theme: "", timer: true, genre: "", size: "", difficulty: "medium" };

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Partial<Preferences>} */
let unsaved = {};

/** @returns {Preferences} */
export function preferences() {
  const stored = storedPreferences();
  const sound = Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    typeof stored[name] === typeof usual ? stored[name] : usual,
  ]);
  return { ...Object.fromEntries(sound), ...unsaved };
}

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  unsaved = { ...unsaved, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...storedPreferences(), ...unsaved }));
    unsaved = {};
  } catch {
    // They stay in `unsaved`.
  }
}

/** @returns {Record<string, unknown>} */
function storedPreferences() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}
