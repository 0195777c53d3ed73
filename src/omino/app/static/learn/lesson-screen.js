/** A lesson: the player makes one technique's step, and Python judges each try. */

import { button, choice, failure, notice } from "../shared/controls.js";
import { announce, el, fill, gradeName } from "../shared/dom.js";
import { GridView } from "../shared/grid-view/grid-view.js";
import { pageOf, withPart } from "../shared/grid-view/reasons.js";
import { icon } from "../shared/icons.js";
import { paragraph, say, sayAround } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { withTerms } from "../shared/terms.js";
import { finishLesson, lessonRoute, linkOut, stepper, study } from "./common.js";
import { ruleStrip } from "./rule-strip.js";

/** @import { Diagram, LessonName } from "./common.js" */
/** @import { Reasons } from "../shared/grid-view/reasons.js" */
/** @import { Route } from "../shared/routes.js" */
/** @import { Term } from "../shared/terms.js" */
/** @import { Cell } from "../shared/grid-view/strokes.js" */

/**
 * @typedef {object} Progress
 * @property {string} genre_title
 * @property {number} number
 * @property {number} count
 * @property {LessonName | null} next
 * @property {string} idea
 * @property {string} task
 * @property {[number, string][]} all_values
 * @property {string[]} keys
 * @property {number | null} ruled_out
 * @property {boolean} can_rule_out
 * @property {number} use
 * @property {Diagram} diagram
 * @property {Cell[]} found
 * @property {number[][]} entries
 * @property {number[][]} struck
 * @property {Term[]} terms
 * @property {boolean} done
 * @property {string} said
 * @property {string | null} praise
 * @property {Diagram} start
 * @property {Reasons | null} reasons
 * @typedef {LessonName & Progress} Lesson
 */

/**
 * @param {HTMLElement} root
 * @param {string} genre
 * @param {string} slug
 * @param {AbortSignal} signal
 * @param {Route["carried"]} carried
 */
export async function showLesson(root, genre, slug, signal, carried) {
  /** @type {Lesson} */
  let lesson = await call("lesson", { genre, slug, ...carried.progress }, signal);
  let value = lesson.ruled_out ?? lesson.all_values[0][0];
  let rulesOut = lesson.ruled_out !== null;
  let help = carried.progress?.help ?? 0;
  let turn = Promise.resolve();

  const gridView = new GridView({
    label: say("ui-lesson", { title: lesson.title }),
    onStroke({ cells }) {
      for (const cell of cells) guess(cell);
    },
    onKey({ key, ctrlKey, metaKey, altKey }, cell) {
      const typed = lesson.keys.indexOf(key.toLowerCase());
      if (typed < 0 || ctrlKey || metaKey || altKey) return false;
      values.querySelectorAll("input")[typed].click();
      guess(cell);
      return true;
    },
  });
  gridView.element.prepend(ruleStrip(genre, lesson.diagram.variants));
  const options = lesson.all_values.map(([number, label]) => ({ value: `${number}`, label }));
  const values = choice(say("study-choose"), "value", options, `${value}`, (chosen) => {
    value = Number(chosen);
  });
  const kinds = [
    { value: "write", label: say("study-write") },
    { value: "rule out", label: say("study-rule-out") },
  ];
  const kind = choice(say("study-tap"), "kind", kinds, kinds[Number(rulesOut)].value, (chosen) => {
    rulesOut = chosen === "rule out";
  });
  kind.querySelector("legend")?.classList.add("visually-hidden");
  const tools = el("div", { class: "stack" }, values, lesson.can_rule_out && kind);
  const reply = el("div", { class: "reply stack" });
  const intro = el(
    "div",
    { class: "intro stack" },
    el("p", { class: "lead" }, withTerms(lesson.idea, lesson.terms)),
    el(
      "p",
      { class: "task" },
      sayAround("study-turn", {
        lead: el("strong", {}, say("study-turn-lead")),
        task: lesson.task,
      }),
    ),
  );
  const words = el("div", { class: "stack" }, intro, reply);
  const turner = el("div", { class: "turner" });
  const actions = el("div", { class: "row" });
  const helper = button("", () => {
    help += 1;
    send({});
  });

  /** @param {Cell} cell */
  function guess(cell) {
    send({ guess: { cell, value, rules_out: rulesOut } });
  }

  /**
   * Tries run one at a time, because each builds on what the last one found.
   * @param {object} request
   */
  function send(request) {
    turn = turn.then(async () => {
      if (lesson.done && "guess" in request) return;
      try {
        lesson = await call("lesson", { genre, slug, ...progress(), ...request }, signal);
        carried.progress = progress();
        paint();
        announce(lesson.done ? paragraph(say("study-done"), lesson.praise) : lesson.said);
      } catch (error) {
        fill(reply, failure(error));
      }
      words.scrollTop = reply.hasChildNodes() ? reply.offsetTop : 0;
    });
  }

  function progress() {
    const { found, use, entries, struck } = lesson;
    return { help, found, use, entries, struck };
  }

  function restart() {
    help = 0;
    send({ found: [], use: 0, entries: [], struck: [] });
    gridView.focus();
  }

  function paint() {
    tools.hidden = lesson.done;
    intro.classList.toggle("done", lesson.done);
    fill(turner);
    if (!lesson.reasons) {
      gridView.paint(lesson.diagram.scene, lesson.diagram);
      fill(reply, lesson.said && notice("plain", lesson.said));
      fill(helper, icon("hint"), help === 0 ? say("study-hint") : say("study-show"));
      if (!helper.isConnected) fill(actions, helper);
      return;
    }
    const isEarned = help < 2;
    if (isEarned) finishLesson(lessonRoute(genre, lesson.slug));
    const { next } = lesson;
    const onward = el(
      "a",
      { class: "button primary", href: next ? lessonRoute(genre, next.slug) : "#/" },
      next ? say("study-next", { title: next.title }) : say("study-play"),
    );
    const pages = paged(gridView, lesson.start, lesson.reasons);
    const praise = el("strong", {}, lesson.praise);
    const unearned = sayAround("sentences", { first: praise, next: say("study-unearned") });
    fill(reply, isEarned ? notice("good", praise) : notice("plain", unearned), pages.words);
    fill(turner, pages.buttons);
    fill(actions, button(say("ui-retry"), restart), onward);
    // While there are parts to read, their own button is the one that leads on.
    const nextPart = turner.querySelector(/** @type {"button"} */ (".primary"));
    onward.classList.toggle("primary", !nextPart);
    (nextPart ?? onward).focus({ preventScroll: true });
  }

  document.title = `${lesson.title} · ${lesson.genre_title} · omino`;
  const place = say("study-lesson-of", { at: lesson.number, count: lesson.count });
  const badge = el("span", { class: "badge" }, gradeName(lesson.tier));
  const heading = [
    el("h1", {}, lesson.title),
    el("p", { class: "muted small" }, badge, " ", place),
  ];
  const controls = [tools, turner, actions];
  root.classList.add("lesson");
  gridView.takeKeysFrom(actions);
  fill(root, study({ back: linkOut(), heading, gridView: gridView.element, words, controls }));
  paint();
}

/**
 * The parts of a step, one at a time, each with its picture on the grid.
 * @param {GridView} gridView
 * @param {Diagram} start
 * @param {Reasons} reasons
 */
function paged(gridView, start, reasons) {
  const { parts } = reasons;
  const words = el("div", { class: "stack", "aria-live": "polite" });
  const { element, go } = stepper(parts.length - 1, (at) => {
    const { scene, labels } = withPart(start, reasons, parts[at]);
    gridView.paint(scene, { ...start, labels });
    const lead = say("ui-page", { at: at + 1, count: parts.length });
    const place = parts.length > 1 && el("span", { class: "muted" }, say("study-lead", { lead }));
    fill(words, pageOf(reasons, parts[at], place));
  });
  go(0);
  return { words, buttons: parts.length > 1 && element };
}
