/**
 * The Learn screen, at `#/learn`. It lists the courses, and opens the screens below that address.
 */

import { el, fill, gradeName, styles } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { finishedLessons, lessonRoute, still } from "./common.js";
import { showLesson } from "./lesson-screen.js";
import { showRules } from "./rules-screen.js";
import { showSolution } from "./solution-screen.js";
import { showVariant } from "./variant-page.js";

/** @import { Diagram, LessonName } from "./common.js" */
/** @import { Route } from "../shared/routes.js" */
/** @typedef {{ genre: string, title: string, task: string, diagram: Diagram, lessons: LessonName[] }} Course */

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, { parts, signal, carried }) {
  await Promise.all([styles("learn/learn.css"), styles("shared/grid-view/reasons.css")]);
  root.classList.add("learn", "stack");
  const [, genre, ...rest] = parts;
  if (!genre) await showCourses(root, signal);
  else if (genre === "solution") {
    const isDraft = rest[0] === "draft";
    await showSolution(root, rest.slice(Number(isDraft)).join("/"), signal, isDraft);
  } else if (rest[0] === "variant") await showVariant(root, genre, rest[1], signal);
  else if (rest[0]) await showLesson(root, genre, rest[0], signal, carried);
  else await showRules(root, genre, signal);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function showCourses(root, signal) {
  /** @type {{ courses: Course[] }} */
  const { courses } = await call("courses", {}, signal);
  document.title = `${say("ui-learn")} · omino`;
  fill(
    root,
    el("h1", {}, say("ui-learn")),
    el("p", { class: "lead muted" }, say("study-intro")),
    el("div", { class: "courses" }, courses.map(courseCard)),
  );
}

/** @param {Course} course */
function courseCard({ genre, title, task, diagram, lessons }) {
  const finished = finishedLessons();
  /** @param {LessonName} lesson */
  const lessonLink = ({ slug, also, title }) => {
    const href = lessonRoute(genre, slug);
    const tick = [slug, ...also].some((name) => finished.has(lessonRoute(genre, name))) && [
      icon("check"),
      el("span", { class: "visually-hidden" }, say("study-finished")),
    ];
    return el("li", {}, el("a", { class: "button", href }, title, tick));
  };
  /** @param {LessonName} lesson */
  const headingOf = ({ tier, is_of_variant }) => {
    if (is_of_variant) return say("study-of-variants");
    return tier === "beyond"
      ? say("study-beyond")
      : say("study-of-grade", { grade: gradeName(tier) });
  };
  const tiers = [...Map.groupBy(lessons, headingOf)].map(([heading, ofTier]) => [
    el("h3", { class: "muted small" }, heading),
    el("ul", { class: "row lessons" }, ofTier.map(lessonLink)),
  ]);
  return el(
    "section",
    { class: "card stack", "aria-label": title },
    el(
      "div",
      { class: "course-head" },
      still(diagram),
      el("h2", {}, title),
      el("p", { class: "muted" }, task),
    ),
    el(
      "a",
      { class: "button primary", href: `#/learn/${genre}` },
      say("study-rules-of", { title }),
    ),
    ...tiers,
  );
}
