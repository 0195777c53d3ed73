/** Any puzzle's solution, one part of one step at a time. */

import { button, failure, notice } from "../shared/controls.js";
import { keepPlace } from "../shared/detour.js";
import { el, fill, graded, gradeName } from "../shared/dom.js";
import { GridView } from "../shared/grid-view/grid-view.js";
import { pageOf, withPart } from "../shared/grid-view/reasons.js";
import { language, say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { playRoute } from "../shared/routes.js";
import { noteAnswerShown } from "../shared/storage/help.js";
import { backLink, lessonRoute, stepper, study } from "./common.js";
import { ruleStrip } from "./rule-strip.js";

/** @import { Diagram, LessonName } from "./common.js" */
/** @import { Part, Reasons } from "../shared/grid-view/reasons.js" */

/**
 * @typedef {[number, number, number]} Entry A row, a column and a value.
 * @typedef {LessonName & { sets: Entry[] }} Step
 * @typedef {object} Solution
 * @property {string} url
 * @property {string} genre
 * @property {string} title
 * @property {string} short_title
 * @property {string | null} grade
 * @property {number | null} rating
 * @property {number | null} crux
 * @property {string} opening
 * @property {string} ending
 * @property {Diagram} diagram
 * @property {Step[]} steps
 * @property {Reasons} reasons
 */

const PAGE_KEY = "omino:solution-page:1";

/** @type {{ link: string, language: string, solution: Solution } | null} Kept, so that coming back from a lesson is quick. */
let latest = null;

/**
 * @param {HTMLElement} root
 * @param {string} link
 * @param {AbortSignal} signal
 * @param {boolean} [isDraft] Whether the reader came from the editor, and so goes back there.
 */
export async function showSolution(root, link, signal, isDraft = false) {
  fill(
    root,
    backLink(isDraft ? "#/set" : playRoute(link), say("ui-cancel")),
    el("h1", {}, say("study-steps")),
    el("p", { class: "row" }, el("span", { class: "spinner" }), say("study-working")),
  );
  if (latest?.link !== link || latest.language !== language) {
    latest = { link, language, solution: await call("solution", { text: link }, signal) };
  }
  const { solution } = latest;
  const { url, steps, reasons, crux } = solution;
  noteAnswerShown(url);
  const gridView = new GridView({ label: solution.title });
  gridView.element.prepend(ruleStrip(solution.genre, solution.diagram.variants));
  const words = el("div", { class: "stack reply", "aria-live": "polite" });
  const gridAfter = gridsOf(solution, signal);

  // The first page is the puzzle, each part has a page, and the last shows where the steps end.
  const lastPage = reasons.parts.length + 1;
  /** @param {number} step Counted from 0. */
  const firstPage = (step) => reasons.parts.findIndex((part) => part.step === step) + 1 || lastPage;
  const slider = el("input", {
    type: "range",
    max: steps.length + 1,
    value: 0,
    "aria-label": say("study-step"),
  });
  slider.addEventListener("input", () =>
    go(slider.valueAsNumber && firstPage(slider.valueAsNumber - 1)),
  );
  let wanted = 0;
  const pages = stepper(lastPage, async (page) => {
    wanted = page;
    keepPage(link, page);
    const part = reasons.parts[page - 1];
    const made = part?.step ?? (page && steps.length);
    slider.valueAsNumber = page && made + 1;
    try {
      const grid = page === 0 ? solution.diagram : await gridAfter(made);
      if (page !== wanted) return;
      const { scene, labels } = part ? withPart(grid, reasons, part) : grid;
      gridView.paint(scene, { ...grid, labels });
      gridView.revealAll(part?.cells ?? []);
      words.scrollTop = 0;
      if (part) fill(words, told(solution, part));
      else fill(words, page ? notice("plain", solution.ending) : el("p", {}, solution.opening));
    } catch (error) {
      fill(words, failure(error));
    }
  });
  const { element: buttons, go } = pages;
  /** @param {KeyboardEvent} event The slider moves a whole step by itself. */
  const onKey = (event) =>
    event.target === slider || document.querySelector("dialog[open]") || pages.onKey(event);
  addEventListener("keydown", onKey, { signal });
  const toCrux = crux !== null && button(say("study-to-crux"), () => go(firstPage(crux)));
  document.title = `${say("study-steps-of", { title: solution.title })} · omino`;
  const facts = [solution.short_title, graded(solution)].filter(Boolean).join(" · ");
  fill(
    root,
    study({
      back: isDraft
        ? backLink("#/set", say("study-to-editor"))
        : backLink(playRoute(url), say("study-play-this")),
      heading: [el("h1", {}, say("study-steps")), el("p", { class: "muted small" }, facts)],
      gridView: gridView.element,
      words,
      controls: steps.length > 0 ? [el("div", { class: "jumps" }, slider, toCrux), buttons] : [],
    }),
  );
  const kept = keepPlace(signal, () => ({ words: "study-to-steps", place: wanted }));
  go(Math.min(kept ?? keptPage(link), lastPage));
}

/**
 * The tab's own storage lets the page outlast a reload.
 * @param {string} link
 * @param {number} page
 */
function keepPage(link, page) {
  try {
    sessionStorage.setItem(PAGE_KEY, JSON.stringify({ link, page }));
  } catch {
    // A reload then starts from the first page.
  }
}

/** @param {string} link */
function keptPage(link) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(PAGE_KEY) ?? "{}");
    return kept.link === link && Number.isInteger(kept.page) ? Math.max(0, kept.page) : 0;
  } catch {
    return 0;
  }
}

/**
 * Gives the grid after so many steps. The parts of one step share a grid, so the last one is kept.
 * @param {Solution} solution
 * @param {AbortSignal} signal
 */
function gridsOf({ url, steps }, signal) {
  /** @type {{ count: number, diagram: Diagram } | null} */
  let kept = null;
  /** @param {number} count */
  return async (count) => {
    if (kept?.count !== count) {
      const entries = steps.slice(0, count).flatMap((step) => step.sets);
      const { diagram } = await call("solution_step", { url, entries }, signal);
      kept = { count, diagram };
    }
    return kept.diagram;
  };
}

/**
 * @param {Solution} solution
 * @param {Part} part
 */
function told({ genre, steps, reasons, crux }, part) {
  const own = reasons.parts.filter(({ step }) => step === part.step);
  const place = {
    at: part.step + 1,
    count: steps.length,
    part: own.indexOf(part) + 1,
    parts: own.length,
  };
  const href = part.lesson && lessonRoute(genre, part.lesson);
  return [
    el(
      "p",
      { class: "row muted small" },
      el("span", { class: "badge" }, gradeName(steps[part.step].tier)),
      part.step === crux && el("span", { class: "badge" }, say("study-crux")),
      say(own.length > 1 ? "study-part-of" : "study-step-of", place),
    ),
    pageOf(reasons, part, el("strong", {}, say("study-lead", { lead: part.title }))),
    href && el("p", { class: "small" }, el("a", { href }, say("ui-lesson", { title: part.title }))),
  ];
}
