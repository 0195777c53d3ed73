/** Saves the game that is being played, and keeps it in step with the same game in other tabs. */

import { errorWords } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { call, PortError } from "../shared/port/port.js";
import {
  listed,
  loaded,
  markInPlay,
  Slot,
  samePlay,
  saves,
} from "../shared/storage/saved-games.js";
import { trouble } from "../shared/storage/storage.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { GameController } from "./game-controller.js" */
/** @import { Timer } from "./timer.js" */
/** @import { Opened } from "../shared/port/types.js" */

/**
 * Opens the newest valid save of a link's puzzle, or else a new game.
 * @param {string} share
 * @param {AbortSignal} signal
 * @returns {Promise<{ opened: Opened, slot: Slot, warning: Child[] | null }>}
 */
export async function resumed(share, signal) {
  /** @type {Opened} */
  const fresh = await call("open", { share }, signal);
  const { url } = fresh.game;
  markInPlay(url, signal);
  let warning = null;
  for (const save of saves(url)) {
    const opened = await loaded(save.text, signal);
    if (!(opened instanceof PortError)) {
      return { opened: { ...fresh, ...opened }, slot: new Slot(url, save), warning };
    }
    warning = leftAlone(opened);
  }
  return { opened: fresh, slot: new Slot(url), warning };
}

/** @param {PortError} refusal */
function leftAlone(refusal) {
  return errorWords(refusal, say("store-beside"));
}

export class Autosave {
  #slot;
  #controller;
  #timer;
  #warn;
  /** @type {string | null} */
  #trouble = null;

  /**
   * @param {Slot} slot
   * @param {GameController} controller
   * @param {Timer} timer
   * @param {(warning: Child | Child[], isOfStorage?: boolean) => unknown} warn
   * @param {AbortSignal} signal
   */
  constructor(slot, controller, timer, warn, signal) {
    this.#slot = slot;
    this.#controller = controller;
    this.#timer = timer;
    this.#warn = warn;
    const catchUp = () => slot.news() !== null && controller.inTurn(() => this.catchUp());
    addEventListener("storage", catchUp, { signal });
    addEventListener("pagehide", () => this.saveTime(), { signal });
    document.addEventListener("visibilitychange", () => this.saveTime(), { signal });
    signal.addEventListener("abort", () => this.saveTime());
  }

  saveMove() {
    // If Python finds that an early move solved the puzzle, this is the time that it took.
    const early = this.#controller.game.pending?.at(-1);
    if (early) early.seconds ??= this.#timer.seconds;
    this.save({ revision: (this.#controller.game.listing?.revision ?? 0) + 1 });
  }

  /** Saves the time played, unless another tab has changed or deleted the game. */
  saveTime() {
    const exists = saves(this.#controller.game.url).some(({ key }) => key === this.#slot.key);
    if (exists && this.#slot.news() === null)
      this.save({ saved: this.#controller.game.listing?.saved ?? 0 });
  }

  /** @param {{ revision?: number, saved?: number }} [changes] */
  save(changes) {
    const controller = this.#controller;
    const game = { ...controller.game, seconds: this.#timer.seconds };
    controller.game = listed({ game, view: controller.view }, { saved: Date.now(), ...changes });
    if (this.#slot.save(controller.game)) this.#warn(say("store-apart"));
    const now = this.#slot.safe ? null : trouble();
    if (now && now !== this.#trouble) this.#warn(say(now), true);
    this.#trouble = now;
  }

  /** Adopts another tab's moves. If the two tabs have made different moves, both games are kept. */
  async catchUp() {
    const news = this.#slot.news();
    if (news === null) return;
    const theirs = await loaded(news);
    if (theirs instanceof PortError) return this.#saveApart(leftAlone(theirs));
    // The other tab may have made our pending moves already.
    const { game } = this.#controller;
    const ours = game.pending ? (await call("load", { game })).game : game;
    const ahead = (theirs.game.listing?.revision ?? 0) > (ours.listing?.revision ?? 0);
    if (ahead && this.#slot.safe) this.#controller.replace(theirs);
    else if (!samePlay(theirs.game, ours)) return this.#saveApart(say("store-apart"));
    this.#timer.advanceTo(theirs.game.seconds);
    this.#slot.acknowledge(news);
  }

  /** @param {Child | Child[]} warning */
  #saveApart(warning) {
    this.#slot.moveAside(this.#controller.game.url);
    this.#warn(warning);
    this.save();
  }
}
