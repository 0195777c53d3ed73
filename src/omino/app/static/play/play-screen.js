/** The play screen, at `#/p/SHARE`. */

import { ruleStrip } from "../learn/rule-strip.js";
import { button, iconButton, later, notice } from "../shared/controls.js";
import { dayText } from "../shared/days.js";
import { keepPlace } from "../shared/detour.js";
import { el, fill, graded, styles } from "../shared/dom.js";
import { playSlides } from "../shared/grid-view/slides.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { starting } from "../shared/port/transport.js";
import { makeAhead } from "../shared/storage/ready-puzzles.js";
import { listed, Slot } from "../shared/storage/saved-games.js";
import { Autosave, resumed } from "./autosave.js";
import { facts } from "./facts.js";
import { GameController } from "./game-controller.js";
import { beginCountingHelp } from "./help-taken.js";
import { HintPanel } from "./hint-panel.js";
import { keepSheetReady } from "./paper.js";
import { Timer } from "./timer.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { Route } from "../shared/routes.js" */
/** @import { About, Opened, View } from "../shared/port/types.js" */

/**
 * What a static site adds to the screen.
 * @typedef {object} Setting
 * @property {boolean} [alone] It is in another site's frame, so it takes no focus, offers no way
 *   out, and starts neither Python nor its clock by itself.
 * @property {(view: View) => string} [embedLine] The HTML that puts a puzzle on another site.
 */

/**
 * What a collection knows of a puzzle.
 * @typedef {{ label: string, href: string }} Way
 * @typedef {{ title: string, author: string, about: Partial<About>, back: Way, onward: Way }} Credit
 */

/** @type {Record<string, string | undefined>} */
const FLAWS = {
  multiple: "play-several",
  none: "play-none",
};

/**
 * @param {HTMLElement} root
 * @param {Route} route
 * @param {Setting} [setting]
 */
export async function show(root, { parts, signal, carried }, setting = {}) {
  const wasStarting = starting();
  const [{ opened, slot, warning }] = await Promise.all([
    resumed(parts.slice(1).join("/"), signal),
    styles("play/play.css"),
    styles("shared/print.css"),
  ]);
  if (opened.view.variants.length > 0) await styles("shared/variants.css");
  if (signal.aborted) return null;
  const screen = new PlayScreen(opened, slot, signal, setting);
  document.title = `${opened.view.title} · omino`;
  root.classList.add("play");
  fill(root, screen.parts());
  screen.controller.gridView.takeKeysFrom(root);
  if (!setting.alone || document.hasFocus()) screen.controller.gridView.focus();
  screen.fitHelp();
  screen.reopenHint(carried);
  if (warning) screen.warn(warning);
  if (setting.alone) Promise.resolve(wasStarting).then(() => screen.describe());
  else keepSheetReady(screen.controller, screen.describe(), signal);
  wasStarting?.then(() => signal.aborted || screen.controller.settle());
  if (!setting.alone) makeAhead();
  return screen;
}

class PlayScreen {
  #heading = el("div", { class: "heading" });
  #facts = el("p", { class: "facts muted small" });
  #warnings = el("div", { class: "warnings" });
  #undo = action("undo", say("ui-undo"), () => this.controller.move({ kind: "undo" }));
  #redo = action("redo", say("ui-redo"), () => this.controller.move({ kind: "redo" }));
  #back = el("a", { class: "icon-button", href: "#/", "aria-label": say("ui-home") }, icon("back"));
  /** @type {Credit | null} */
  #credit = null;
  #setting;
  #isBegun;
  #signal;
  #timer;
  #hintPanel;
  #autosave;

  /**
   * @param {Opened} opened
   * @param {Slot} slot
   * @param {AbortSignal} signal
   * @param {Setting} setting
   */
  constructor(opened, slot, signal, setting) {
    this.#setting = setting;
    this.#isBegun = !setting.alone;
    this.#signal = signal;
    this.#timer = new Timer(opened.game.seconds, signal);
    /** @type {GameController} */
    this.controller = new GameController(opened, {
      signal,
      beforeMove: () => this.#autosave.catchUp(),
      onChange: () => this.#autosave.saveMove(),
      onView: (view, cause) => this.#viewed(view, cause),
      onPanning: () => this.fitHelp(),
      onError: (error) => this.#hintPanel.fail(error),
    });
    this.controller.gridView.element.prepend(ruleStrip(opened.view.genre, opened.view.variants));
    this.#hintPanel = new HintPanel(
      this.controller,
      this.#timer,
      signal,
      () => this.#playAgain(),
      opened.welcome,
    );
    beginCountingHelp(this.controller);
    this.#autosave = new Autosave(
      slot,
      this.controller,
      this.#timer,
      // In a frame, the site's status bar says that storage is off.
      (words, isOfStorage) => (setting.alone && isOfStorage) || this.warn(words),
      signal,
    );
    this.#paint(opened.view);
    this.#autosave.save();
    addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    addEventListener("resize", () => this.fitHelp(), { signal });
  }

  parts() {
    const { controller } = this;
    const menu = iconButton("more", say("ui-menu"), () =>
      later(import("./menu.js"), ({ openMenu }) =>
        openMenu(controller, this.#hintPanel, this.#signal, this.#setting),
      ),
    );
    const check = action("check", say("play-check"), () => this.#hintPanel.check());
    const hint = action("hint", say("play-hint"), () => this.#hintPanel.hint());
    return [
      el("div", { class: "bar" }, this.#back, this.#heading, this.#timer.element, menu),
      this.#facts,
      controller.gridView.element,
      el(
        "div",
        { class: "below-grid-view" },
        this.#warnings,
        this.#hintPanel.element,
        controller.toolbar.element,
      ),
      el("div", { class: "actions" }, this.#undo, this.#redo, check, hint),
    ];
  }

  /** What the panel says unasked depends on its room, and on what a finger does. */
  fitHelp() {
    this.#hintPanel.refresh();
  }

  /** Starts the clock of a screen that is alone. */
  begin() {
    this.#isBegun = true;
    this.#timer.run(!this.controller.view.solved);
  }

  /** @param {Credit} credit */
  credit(credit) {
    this.#credit = credit;
    this.#back.href = credit.back.href;
    this.#back.ariaLabel = credit.back.label;
    this.#hintPanel.leadTo(credit.onward, credit.back.href);
    if (credit.title) document.title = `${credit.title} · omino`;
    return this.controller.inTurn(() => this.#learn(credit.about));
  }

  /**
   * After a look at a lesson, or a switch of language, the hint is open at the same page.
   * @param {Route["carried"]} carried
   */
  reopenHint(carried) {
    this.#signal.addEventListener("abort", () => {
      carried.bookmark = this.#hintPanel.bookmark;
    });
    const kept = keepPlace(this.#signal, () => {
      const { bookmark } = this.#hintPanel;
      return { words: bookmark ? "play-to-hint" : "play-to-puzzle", place: bookmark };
    });
    if (kept ?? carried.bookmark) this.#hintPanel.reopen(kept ?? carried.bookmark);
  }

  /** The solved game stays as it is, with its time. A new one is saved beside it, and opened. */
  #playAgain() {
    return this.controller.inTurn(async () => {
      const { game, view } = this.controller;
      /** @type {Opened} */
      const fresh = await call("open", { share: view.share }, this.#signal);
      const again = { ...fresh, game: { ...fresh.game, about: game.about } };
      new Slot(game.url).save(listed(again));
      dispatchEvent(new HashChangeEvent("hashchange"));
    });
  }

  /** @param {Child | Child[]} text */
  warn(text) {
    const close = iconButton("close", say("play-unwarn"), () => warning.remove());
    const warning = notice("bad", text);
    warning.append(close);
    this.#warnings.append(warning);
  }

  /** A puzzle that came as a link or a file has no verdict or grade yet. */
  async describe() {
    const { controller } = this;
    if (!controller.game.about.status) {
      // If this fails the game can still be played, and the next visit asks again.
      const reply = await call("describe", { game: controller.game }, this.#signal).catch(
        () => null,
      );
      if (!reply) return;
      const { tally, filled, status, grade, rating } = reply.about;
      await controller.inTurn(() => this.#learn({ tally, filled, status, grade, rating }));
    }
    const flaw = FLAWS[controller.game.about.status ?? ""];
    if (flaw) this.warn(say(flaw));
  }

  /** @param {Partial<About>} news */
  async #learn(news) {
    const { controller } = this;
    const known = Object.entries(news).filter(([, value]) => value !== null);
    const about = { ...controller.game.about, ...Object.fromEntries(known) };
    controller.game = { ...controller.game, about };
    this.#autosave.saveTime();
    // A game holds no words, so the summary comes from the port.
    const { view } = await call("view", { game: controller.game }, this.#signal);
    const { summary, code, grade, rating } = view;
    controller.view = { ...controller.view, summary, code, grade, rating };
    this.#paint(controller.view);
  }

  /**
   * @param {View} view
   * @param {"settled"} [cause]
   */
  #viewed(view, cause) {
    if (cause && view.solved) this.#timer.stopAt(this.controller.game.seconds);
    this.#paint(view);
    playSlides(this.controller.gridView.element.querySelector(".scene"), view.slides);
    // A hint that was asked for while Python started is still wanted.
    if (!(cause && this.#hintPanel.waits)) this.#hintPanel.onView();
  }

  /** @param {View} view */
  #paint(view) {
    const day = view.date && dayText(view.date);
    const { title, author } = this.#credit ?? {};
    const parts = this.#credit
      ? [
          author && say("play-by", { author: `\u2068${author}\u2069` }),
          title && view.short_title,
          graded(view),
        ]
      : [graded(view), day || view.code];
    const subtitle = parts.filter(Boolean).join(" · ");
    fill(
      this.#heading,
      el("h1", { title }, el("bdi", {}, title || view.short_title)),
      el("p", { title: author && subtitle }, subtitle),
    );
    fill(this.#facts, facts(view));
    this.#undo.ariaDisabled = `${!view.can_undo || view.solved}`;
    this.#redo.ariaDisabled = `${!view.can_redo || view.solved}`;
    this.controller.gridView.element.classList.toggle("solved", view.solved);
    this.#timer.run(this.#isBegun && !view.solved);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    const plain = !(event.ctrlKey || event.metaKey);
    if (key === "z" || key === "y") {
      this.controller.move({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
    } else if (plain && key === "c") this.#hintPanel.check();
    else if (plain && key === "h" && event.shiftKey) this.#hintPanel.turn(-1);
    else if (plain && key === "h") this.#hintPanel.hint();
    else if (key === "escape") this.#hintPanel.dismiss();
    else return;
    event.preventDefault();
  }
}

/**
 * @param {IconName} sign
 * @param {string} words
 * @param {() => unknown} onclick
 */
function action(sign, words, onclick) {
  return button([icon(sign), words], onclick);
}
