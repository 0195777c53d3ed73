/** The time spent on a game. It runs only while the game is unsolved and its tab shows. */

import { button } from "../shared/controls.js";
import { fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";
import { prefer, preferences } from "../shared/storage/preferences.js";

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const padded = (part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(Math.floor(seconds) % 60)}`;
}

export class Timer {
  shown = preferences().timer;
  element = button([], () => this.#toggle(), { class: "icon-button timer" });
  #wanted = false;
  /** @type {number | null} */
  #since = null;
  #banked;

  /**
   * @param {number} seconds
   * @param {AbortSignal} signal
   */
  constructor(seconds, signal) {
    this.#banked = seconds;
    const ticking = setInterval(() => this.#paint(), 250);
    document.addEventListener("visibilitychange", () => this.run(this.#wanted), { signal });
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  get seconds() {
    return Math.floor(this.#exact());
  }

  /** @param {boolean} wanted */
  run(wanted) {
    this.#wanted = wanted;
    this.#banked = this.#exact();
    this.#since = wanted && !document.hidden ? performance.now() : null;
    this.#paint();
  }

  /** @param {number} seconds */
  advanceTo(seconds) {
    this.#banked += Math.max(0, seconds - this.#exact());
  }

  /** @param {number} seconds */
  stopAt(seconds) {
    this.run(false);
    this.#banked = seconds;
    this.#paint();
  }

  #exact() {
    return this.#banked + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  #toggle() {
    this.shown = !this.shown;
    prefer({ timer: this.shown });
    this.#paint();
  }

  #paint() {
    const time = clockText(this.seconds);
    const label = this.shown ? say("play-timer", { time }) : say("play-timer-show");
    if (this.element.ariaLabel === label) return;
    this.element.ariaLabel = label;
    this.element.title = this.shown ? say("play-timer-hide") : label;
    fill(this.element, this.shown ? time : icon("clock"));
  }
}
