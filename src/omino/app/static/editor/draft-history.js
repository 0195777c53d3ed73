/** The draft and its earlier states, as links. They are kept in the browser where it allows. */

/**
 * How a state was finished from the one before it.
 * @typedef {{ anywhere: boolean, effort: number, grade: string, rating: number }} Origin
 */

// Fields may be added. A format that changes them gets a key of its own, so that neither overwrites
// the other.
const KEY = "omino:draft:1";
const MOST_CHARACTERS = 200_000;

export class DraftHistory {
  /** @type {{ link: string, origin: Origin | null }[]} */
  #states = [];
  #at = -1;
  #difficulty = "";
  /** Whether the last change reached the browser's storage. */
  isKept = true;

  constructor() {
    this.reload();
  }

  /** @returns {string | undefined} */
  get link() {
    return this.peek(0);
  }

  /** Null unless the state that shows is a result, and its draft is one undo away. */
  get origin() {
    return this.#at > 0 ? this.#states[this.#at].origin : null;
  }

  /** The difficulty that is chosen for finishing. It is empty for any. */
  get difficulty() {
    return this.#difficulty;
  }

  set difficulty(difficulty) {
    this.#difficulty = difficulty;
    this.#save();
  }

  /**
   * @param {number} steps Negative for an earlier state.
   * @returns {string | undefined}
   */
  peek(steps) {
    return this.#states[this.#at + steps]?.link;
  }

  /** @param {number} steps */
  move(steps) {
    this.#at += steps;
    this.#save();
  }

  /**
   * @param {string} link
   * @param {Origin | null} [origin]
   */
  add(link, origin = null) {
    if (link === this.link) return;
    const states = [...this.#states.slice(0, this.#at + 1), { link, origin }];
    let characters = states.reduce((sum, state) => sum + state.link.length, 0);
    while (states.length > 2 && characters > MOST_CHARACTERS) {
      characters -= states.shift()?.link.length ?? 0;
    }
    [this.#states, this.#at] = [states, states.length - 1];
    this.#save();
  }

  /** Drops the current state, so that the next edit takes its place in the history. */
  retract() {
    this.#states = this.#states.slice(0, this.#at);
    this.#at -= 1;
    this.#save();
  }

  reload() {
    try {
      const { links, at, origins, difficulty } = JSON.parse(localStorage.getItem(KEY) ?? "");
      const isSound = links.every((/** @type {unknown} */ link) => typeof link === "string");
      if (!(isSound && Number.isInteger(at) && links[at])) return;
      this.#states = /** @type {string[]} */ (links).map((link, place) => ({
        link,
        origin: isOrigin(origins?.[place]) ? origins[place] : null,
      }));
      this.#at = at;
      this.#difficulty = typeof difficulty === "string" ? difficulty : "";
    } catch {
      // There is no draft that can be read.
    }
  }

  /**
   * Follows another tab's edits to the draft, so that neither tab undoes the other's work.
   * @param {() => unknown} onChange
   * @param {AbortSignal} signal
   */
  follow(onChange, signal) {
    const changed = (/** @type {StorageEvent} */ { key }) => {
      if (key !== KEY) return;
      this.reload();
      onChange();
    };
    addEventListener("storage", changed, { signal });
  }

  #save() {
    try {
      const kept = {
        links: this.#states.map(({ link }) => link),
        at: this.#at,
        origins: this.#states.map(({ origin }) => origin),
        difficulty: this.#difficulty,
      };
      localStorage.setItem(KEY, JSON.stringify(kept));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }
}

/** @param {any} value */
function isOrigin(value) {
  return typeof value?.grade === "string" && typeof value.rating === "number";
}
