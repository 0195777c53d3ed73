/** What the screens of Learn share. */

import { button } from "../shared/controls.js";
import { wayBack } from "../shared/detour.js";
import { el } from "../shared/dom.js";
import { picture } from "../shared/grid-view/scene.js";
import { icon } from "../shared/icons.js";
import { catalogue, inARow, paragraph, say } from "../shared/language.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Scene } from "../shared/grid-view/scene.js" */
/** @import { Variant } from "../shared/port/types.js" */
/** @typedef {{ diagram: Diagram, caption: string, right: boolean }} Figure */
/** @typedef {{ scene: Scene, width: number, height: number, labels: string[][], variants: Variant[] }} Diagram */
/** @typedef {{ slug: string, also: string[], title: string, tier: string, is_of_variant?: boolean }} LessonName */

const FINISHED_KEY = "omino:lessons:1";

/**
 * @param {string} genre
 * @param {string} slug
 */
export function lessonRoute(genre, slug) {
  return `#/learn/${genre}/${slug}`;
}

/** @returns {Set<string>} Their routes. */
export function finishedLessons() {
  try {
    return new Set(JSON.parse(localStorage.getItem(FINISHED_KEY) ?? "[]"));
  } catch {
    return new Set();
  }
}

/** @param {string} route */
export function finishLesson(route) {
  try {
    localStorage.setItem(FINISHED_KEY, JSON.stringify([...finishedLessons().add(route)]));
  } catch {
    // If storage refuses this, the lesson only lacks its tick in the list.
  }
}

/**
 * A small grid as a picture, which a screen reader reads row by row.
 * @param {Diagram} diagram
 */
export function still({ scene, labels }) {
  const rows = labels.map((row, place) =>
    say("study-row", { row: place + 1, cells: inARow("study-cells", row) }),
  );
  const frame = el("div", { class: "still" }, picture(scene, paragraph(...rows)));
  frame.style.setProperty("--across", `${scene.width}`);
  return frame;
}

/**
 * Figures side by side. If one is wrong, each says whether it is.
 * @param {Figure[]} figures
 */
export function judged(figures) {
  const isJudged = figures.some((figure) => !figure.right);
  const shown = figures.map(({ diagram, caption, right }) => {
    const verdict = right
      ? el("strong", { class: "right" }, icon("check"), say("study-right"))
      : el("strong", { class: "wrong" }, icon("close"), say("study-wrong"));
    return el("figure", {}, still(diagram), el("figcaption", {}, isJudged && verdict, caption));
  });
  return el("div", { class: "figures" }, shown);
}

/**
 * @param {string} href
 * @param {string} label
 */
export function backLink(href, label) {
  return el("a", { class: "button quiet back", href }, icon("back"), label);
}

/** The link back to the hint, the step or the page that led here, or else to the list. */
export function linkOut() {
  const { href, words } = wayBack() ?? { href: "#/learn", words: "ui-learn" };
  // Another release may have left the way back.
  return backLink(href, say(words in catalogue.messages ? words : "ui-back"));
}

/**
 * One screenful, in which the grid and the controls stay put, and only the words may scroll.
 * @param {Record<"back" | "gridView" | "words", HTMLElement> & Record<"heading" | "controls", Child[]>} parts
 */
export function study({ back, heading, gridView, words, controls }) {
  words.classList.add("study-words");
  words.tabIndex = 0;
  return el(
    "div",
    { class: "study" },
    el("header", {}, back, el("div", {}, heading)),
    el("div", { class: "card study-grid-view" }, gridView),
    words,
    el("div", { class: "stack study-controls" }, controls),
  );
}

/**
 * Makes the Back and Next buttons, which step from 0 to `last`. So do the keys Left and Right while
 * a button has the focus, or wherever else `onKey` is given them.
 * @param {number} last
 * @param {(place: number) => unknown} onMove
 */
export function stepper(last, onMove) {
  let at = 0;
  const back = button([icon("back"), say("ui-back")], () => go(at - 1));
  const next = button([say("ui-next"), icon("forward")], () => go(at + 1), {
    class: "button primary",
  });
  /** @param {number} place */
  function go(place) {
    if (place < 0 || place > last) return;
    at = place;
    // The `disabled` attribute is not used, because it would drop the keyboard's focus.
    back.ariaDisabled = `${at === 0}`;
    next.ariaDisabled = `${at === last}`;
    onMove(at);
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!turn || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(at + turn);
  }
  return { element: el("div", { class: "stepper", onkeydown: onKey }, back, next), go, onKey };
}
