/**
 * The Learn screen, at `#/learn`. It lists the courses, and opens the screens below that address.
 */

import { capitalised, el, fill, styles } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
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
export async function show(root, { parts, signal }) {
  await Promise.all([styles("learn/learn.css"), styles("shared/grid-view/reasons.css")]);
  root.classList.add("learn", "stack");
  const [, genre, ...rest] = parts;
  if (!genre) await showCourses(root, signal);
  else if (genre === "solution") {
    const isDraft = rest[0] === "draft";
    await showSolution(root, rest.slice(Number(isDraft)).join("/"), signal, isDraft);
  } else if (rest[0] === "variant") await showVariant(root, genre, rest[1], signal);
  else if (rest[0]) await showLesson(root, genre, rest[0], signal);
  else await showRules(root, genre, signal);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function showCourses(root, signal) {
  /** @type {{ courses: Course[] }} */
  const { courses } = await call("courses", {}, signal);
  document.title = "Learn · omino";
  fill(
    root,
    el("h1", {}, "Learn"),
    el(
      "p",
      { class: "lead muted" },
      "Start with the rules. Then try the lessons: each is one small step that you make yourself.",
    ),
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
      el("span", { class: "visually-hidden" }, ", finished"),
    ];
    return el("li", {}, el("a", { class: "button", href }, title, tick));
  };
  /** @param {LessonName} lesson */
  const headingOf = ({ tier, is_of_variant }) => {
    if (is_of_variant) return "Lessons on its variants";
    return tier === "beyond" ? "Beyond the grades" : `${capitalised(tier)} lessons`;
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
    el("a", { class: "button primary", href: `#/learn/${genre}` }, `The rules of ${title}`),
    ...tiers,
  );
}
