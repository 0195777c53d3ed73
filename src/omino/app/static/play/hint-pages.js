/** A hint as pages, each with its picture, words and buttons. It is loaded with the first hint. */

import { button, iconButton } from "../shared/controls.js";
import { capitalised, el, styles } from "../shared/dom.js";
import { pageOf, withPart } from "../shared/grid-view/reasons.js";
import { icon } from "../shared/icons.js";
import { paragraph, say } from "../shared/language.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Reasons } from "../shared/grid-view/reasons.js" */
/** @import { Scene } from "../shared/grid-view/scene.js" */
/** @import { Cell } from "../shared/grid-view/strokes.js" */
/** @import { Hint, Move, Stage, View } from "../shared/port/types.js" */

/**
 * @typedef {object} Page
 * @property {"hint" | "why" | "bad"} topic
 * @property {Child | Child[]} title
 * @property {Child[]} body
 * @property {string} said What a screen reader is told.
 * @property {Record<string, Cell[]>} marks
 * @property {Cell[]} cells
 * @property {(view: View) => { scene: Scene, labels: string[][] }} [grid] In place of the view.
 */

/**
 * What the buttons do.
 * @typedef {object} Actions
 * @property {(by: number) => unknown} turn
 * @property {(move: Move) => unknown} make
 * @property {(move: Move, event: MouseEvent) => unknown} makeAndGoOn
 */

const PRIMARY = { class: "button primary" };
const QUIET = { class: "button quiet" };

/**
 * @param {Hint} hint
 * @param {string} genre
 * @param {Actions} actions
 * @returns {Promise<Page[]>}
 */
export async function pagesOf({ kind, stages, why }, genre, { turn, make, makeAndGoOn }) {
  await Promise.all([styles("shared/grid-view/reasons.css"), styles("play/hint-pages.css")]);
  const [first, last] = [stages[0], stages[stages.length - 1]];
  /** @type {(stage: Stage, look: typeof PRIMARY) => Child} */
  const offer = ({ move, action }, look) => move && button(action, () => make(move), look);
  const reasons = stages[1]?.reasons;
  if (reasons) {
    const move = /** @type {Move} */ (last.move);
    const enters = Array.isArray(move.entries) && move.entries.length > 0;
    const onward = button(
      say("why-onward", { enters }),
      (event) => makeAndGoOn(move, event),
      PRIMARY,
    );
    const ending = { offers: [offer(last, QUIET), onward], said: last.text, skip: say("why-skip") };
    return [
      plain("hint", say("why-look"), first, [button(say("why-ask"), () => turn(1), PRIMARY)]),
      ...told(reasons, genre, turn, ending),
    ];
  }
  if (kind === "mistake") {
    const named = plain("bad", say("why-mistake"), first, [
      why && button(say("why-ask"), () => turn(1), QUIET),
      last !== first && offer(last, QUIET),
      offer(first, PRIMARY),
    ]);
    if (!why) return [named];
    return [
      named,
      ...told(why.reasons, genre, turn, { offers: [offer(first, PRIMARY)] }, why.start),
    ];
  }
  const title = kind === "solved" ? say("why-solved") : say("why-none");
  if (last === first) return [plain("hint", title, first, [])];
  return [
    plain("hint", title, first, [button(say("why-reveal"), () => turn(1), PRIMARY)]),
    plain("hint", say("why-revealed"), last, [back(turn), offer(last, PRIMARY)]),
  ];
}

/**
 * @param {Page["topic"]} topic
 * @param {string} title
 * @param {Stage} stage
 * @param {Child[]} offers The one that leads on is last.
 * @returns {Page}
 */
function plain(topic, title, { text, marks }, offers) {
  const body = [el("p", {}, text), el("div", { class: "row offers" }, offers)];
  return { topic, title, body, said: text, marks, cells: Object.values(marks).flat() };
}

/**
 * A page for each part of a reason. The last one offers the move too.
 * @param {Reasons} reasons
 * @param {string} genre
 * @param {Actions["turn"]} turn
 * @param {{ offers: Child[], said?: string, skip?: string }} ending
 * @param {{ scene: Scene, labels: string[][] }} [start] What the parts lie on, if not the view.
 * @returns {Page[]}
 */
function told(reasons, genre, turn, ending, start) {
  const { parts } = reasons;
  return parts.map((part, at) => {
    const left = parts.length - 1 - at;
    const place = parts.length > 1 && say("ui-page", { at: at + 1, count: parts.length });
    const name = say("ui-lesson", { title: part.name });
    const link = { href: `#/learn/${genre}/${part.lesson}`, "aria-label": name, title: name };
    const skip = ending.skip && left > 1 && button(ending.skip, () => turn(left), QUIET);
    const next = button([say("ui-next"), icon("forward")], () => turn(1), PRIMARY);
    const aim = at === 0 ? reasons.aim : "";
    const headlines = [capitalised(part.heading), place].map(
      (text) => text && say("ui-headline", { text }),
    );
    const said = paragraph(...headlines, aim?.trim(), part.text, left === 0 && ending.said);
    return {
      topic: "why",
      title: [
        el(
          "span",
          { class: "title" },
          start ? say("why-wrong") : say("why-title", { heading: part.heading }),
        ),
        place && el("span", { class: "count" }, place),
      ],
      body: [
        el("div", { class: "words", tabindex: 0 }, pageOf(reasons, part, aim)),
        el("div", { class: "row offers" }, back(turn), left > 0 ? [skip, next] : ending.offers),
        part.lesson && el("a", { class: "icon-button to-lesson", ...link }, icon("book")),
      ],
      said,
      marks: {},
      cells: part.cells,
      grid: (view) => withPart(start ?? view, reasons, part),
    };
  });
}

/** @param {Actions["turn"]} turn */
function back(turn) {
  const made = iconButton("back", say("ui-back"), () => turn(-1));
  made.classList.add("back");
  return made;
}
