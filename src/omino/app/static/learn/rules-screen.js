/** A genre's rules, with a worked example, what is easy to get wrong, and where to start. */

import { button, notice } from "../shared/controls.js";
import { keepPlace } from "../shared/detour.js";
import { announce, el, fill } from "../shared/dom.js";
import { keyTo } from "../shared/grid-view/reasons.js";
import { playSlides } from "../shared/grid-view/slides.js";
import { paragraph, say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { judged, lessonRoute, linkOut, stepper, still } from "./common.js";
import { variantLinks } from "./variant-page.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { KeyEntry } from "../shared/grid-view/reasons.js" */
/** @import { Slide } from "../shared/grid-view/slides.js" */
/** @import { Variant } from "../shared/port/types.js" */
/** @import { Diagram, Figure as StillFigure, LessonName } from "./common.js" */

/**
 * @typedef {StillFigure & { slides?: Slide[][] }} Figure
 * @typedef {{ title: string, text: string, figures: Figure[], lesson: LessonName | null }} Topic
 * @typedef {{ text: string, diagram: Diagram }} Stage
 * @typedef {{ title: string, question: string, right: string, wrong: string, right_clause: string, wrong_clause: string, figures: (Figure & { unmarked: Diagram })[] }} Exercise
 * @typedef {object} Rules
 * @property {string} genre
 * @property {string} title
 * @property {string} task
 * @property {Topic | null} opening
 * @property {string[]} rules
 * @property {[string, string][]} terms
 * @property {KeyEntry[]} marks
 * @property {Stage[]} stages
 * @property {{ title: string, topics: Topic[] }[]} chapters
 * @property {Exercise | null} exercise
 * @property {Topic[]} tips
 * @property {Variant[]} variants
 * @property {string} first_lesson
 */

/**
 * @param {HTMLElement} root
 * @param {string} genre
 * @param {AbortSignal} signal
 */
export async function showRules(root, genre, signal) {
  /** @type {Rules} */
  const rules = await call("rules", { genre }, signal);
  /** @param {Topic[]} topics */
  const listed = (topics) => topics.map((one) => topic(rules.genre, one));
  const numbered = rules.rules.map((rule) => el("li", {}, rule));
  const terms = rules.terms.flatMap(([word, meaning]) => [
    el("dt", {}, word),
    el("dd", {}, meaning),
  ]);
  const firstLesson = lessonRoute(rules.genre, rules.first_lesson);
  const kept = keepPlace(signal, () => ({ words: "study-to-rules", place: scrollY }));
  const heading = say("study-how", { title: rules.title });
  document.title = `${heading} · omino`;
  root.classList.add("narrow");
  fill(
    root,
    linkOut(),
    el("h1", {}, heading),
    el("p", { class: "lead" }, rules.task),
    rules.opening && opening(rules.opening),
    section(say("study-rules"), el("ol", { class: "rules" }, numbered)),
    section(say("study-terms"), el("dl", { class: "terms" }, terms)),
    section(say("study-marks"), el("div", { class: "all-marks" }, keyTo(rules.marks))),
    section(say("study-example"), workedExample(rules.stages)),
    rules.chapters.map(({ title, topics }) => section(title, listed(topics))),
    rules.exercise && section(rules.exercise.title, exercise(rules.exercise)),
    section(say("study-tips"), listed(rules.tips)),
    rules.variants.length > 0 &&
      section(say("ui-variants"), variantLinks(rules.genre, rules.variants)),
    el(
      "p",
      { class: "row" },
      el("a", { class: "button primary", href: firstLesson }, say("study-first")),
      el("a", { class: "button", href: "#/" }, say("study-play")),
    ),
  );
  if (kept) scrollTo(0, kept);
}

/**
 * @param {string} title
 * @param {Child | Child[]} content
 */
function section(title, content) {
  return el("section", { class: "card stack", "aria-label": title }, el("h2", {}, title), content);
}

/**
 * Its figures play once, in turn. Standing still they say the same.
 * @param {Topic} topic
 */
function opening({ title, text, figures }) {
  const shown = judged(figures);
  const play = () => {
    const pictures = shown.querySelectorAll(".scene");
    let start = 300;
    for (const [at, { slides = [] }] of figures.entries()) {
      start = playSlides(pictures[at], slides, start);
    }
  };
  requestAnimationFrame(play);
  shown.classList.add("opening");
  return section(title, [
    el("p", {}, text),
    shown,
    button(say("study-replay"), play, { class: "button replay" }),
  ]);
}

/** @param {Stage[]} stages */
function workedExample(stages) {
  const grid = el("div");
  const words = el("div", { class: "stack", "aria-live": "polite" });
  const last = stages.length - 1;
  const { element, go } = stepper(last, (at) => {
    const step = say(at === last ? "study-last-step" : "study-step-of", { at, count: last });
    const place = at === 0 ? say("study-puzzle") : step;
    fill(grid, still(stages[at].diagram));
    fill(words, el("h3", {}, place), el("p", {}, stages[at].text));
  });
  go(0);
  return el("div", { class: "example" }, grid, words, element);
}

/**
 * @param {string} genre
 * @param {Topic} topic
 */
function topic(genre, { title, text, figures, lesson }) {
  const href = lesson && lessonRoute(genre, lesson.slug);
  return el(
    "div",
    { class: "topic stack" },
    el("h3", {}, title),
    el("p", {}, text),
    figures.length > 0 && judged(figures),
    lesson && el("p", {}, el("a", { href }, say("ui-lesson", { title: lesson.title }))),
  );
}

/** @param {Exercise} exercise */
function exercise({ question, right, wrong, right_clause, wrong_clause, figures }) {
  const grid = el("div");
  const words = el("div", { class: "stack" });
  const answers = el("div", { class: "stepper" });
  let score = 0;

  /** @param {number} at */
  function ask(at) {
    if (at === 0) score = 0;
    fill(grid, still(figures[at].unmarked));
    fill(
      words,
      el("h3", {}, say("study-question", { at: at + 1, count: figures.length })),
      el("p", {}, question),
    );
    fill(
      answers,
      button(right, () => tell(at, true)),
      button(wrong, () => tell(at, false)),
    );
  }

  /**
   * @param {number} at
   * @param {boolean} guess
   */
  function tell(at, guess) {
    const figure = figures[at];
    const isLast = at === figures.length - 1;
    const isCorrect = guess === figure.right;
    if (isCorrect) score += 1;
    const answer = figure.right ? right_clause : wrong_clause;
    const text = paragraph(say("study-verdict", { correct: isCorrect, answer }), figure.caption);
    const total = isLast ? say("study-score", { score, count: figures.length }) : "";
    const onward = () => {
      ask(isLast ? 0 : at + 1);
      answers.querySelector("button")?.focus();
      announce(question);
    };
    const next = button(isLast ? say("study-restart") : say("study-next-question"), onward, {
      class: "button primary",
    });
    fill(grid, still(figure.diagram));
    fill(words, notice(isCorrect ? "good" : "plain", text), total && el("p", {}, total));
    fill(answers, next);
    next.focus();
    announce(paragraph(text, total));
  }

  ask(0);
  return el("div", { class: "example" }, grid, words, answers);
}
