/** Worksheets, at `#/worksheets`: a set of puzzles on pages, and their answers on pages of their own. */

import { button, labelled, notice, openDialog } from "../shared/controls.js";
import { announce, detailOf, el, errorWords, fill, messageOf, styles } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { decimal, paragraph, say, withCommas } from "../shared/language.js";
import { numberField } from "../shared/number-field.js";
import { call } from "../shared/port/port.js";
import { ProgressMeter } from "../shared/progress-meter.js";
import { noteAnswerShown } from "../shared/storage/help.js";
import { stopMakingAhead } from "../shared/storage/ready-puzzles.js";
import { newPuzzleForm, remember } from "../start/new-puzzle-form.js";
import { choiceFields } from "./choices.js";
import { keepSets, keptSets, withFirst } from "./kept-sets.js";
import { painted } from "./pages.js";
import { settingsOf } from "./settings.js";

/** @import { Recipe } from "../start/new-puzzle-form.js" */
/** @import { Route } from "../shared/routes.js" */
/** @import { Choices } from "./choices.js" */
/** @import { PuzzleSet } from "./kept-sets.js" */
/** @import { Grids, Page } from "./pages.js" */

const MOST_PUZZLES = 100;
// This many fit under the rules.
const USUAL_COUNT = 3;
// This is the size of the squares in an exercise book.
const SMALLEST_CELL_MM = 5;

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, { signal, carried }) {
  const [about] = await Promise.all([
    call("about", {}, signal),
    ...["start/start.css", "shared/print.css", "worksheets/worksheets.css"].map(styles),
  ]);
  const { sets, ...kept } = keptSets();
  carried.choices ??= kept;
  /** @type {Choices} */
  const choices = carried.choices;
  /** @type {{ set: PuzzleSet, drawn: Grids[] } | null} */
  let shown = null;
  /** @type {PuzzleSet | null} The set that is to show once it is drawn. */
  let wanted = null;
  /** @type {Map<string, number[][]>} For a puzzle's link, its cells as they are solved. */
  const orders = new Map();
  const limits = { min: 1, max: MOST_PUZZLES, required: true };
  const value = sets[0]?.count ?? (choices.per_page || USUAL_COUNT);
  const count = numberField({ value, ...limits });
  const heading = el("div");
  const warning = el("div", { class: "status" });
  const earlier = el("section", {
    class: "card stack earlier-sets",
    "aria-label": say("paper-earlier"),
  });
  const status = el("div", { class: "status" });
  const pages = el("div", { class: "pages upright" });
  const turnedPages = el("div", { class: "pages sideways" });
  let layingOut = new AbortController();
  let laidOut = Promise.resolve();
  const printing = button([icon("print"), say("ui-print")], () => laidOut.then(print), {
    class: "button primary",
  });
  const layout = el(
    "section",
    { class: "card stack", "aria-label": say("paper-layout"), hidden: true },
    heading,
    choiceFields(choices, warning, rearrange),
    printing,
  );

  function rearrange() {
    keepSets(choices);
    layOut();
  }

  function layOut() {
    layingOut.abort();
    layingOut = new AbortController();
    const stale = AbortSignal.any([signal, layingOut.signal]);
    pages.ariaBusy = "true";
    laidOut = showPages(stale).catch((error) => {
      if (stale.aborted) return;
      for (const outdated of [pages, turnedPages]) fill(outdated);
      fill(
        status,
        notice("bad", paragraph(say("paper-unlaid"), messageOf(error)), detailOf(error)),
      );
    });
    return laidOut.then(() => {
      if (!stale.aborted) pages.ariaBusy = null;
    });
  }

  /** @param {AbortSignal} stale */
  async function showPages(stale) {
    if (!shown) return;
    const { set, drawn } = shown;
    const { puzzles } = set;
    const settings = settingsOf(set, about.genres);
    for (const { url } of choices.head_start ? puzzles : []) {
      if (!orders.has(url)) orders.set(url, (await call("worksheet_order", { url }, stale)).order);
    }
    const ordered = puzzles.map((puzzle) => ({ ...puzzle, order: orders.get(puzzle.url) }));
    const request = { ...choices, puzzles: ordered, settings };
    /** @type {Record<"upright" | "sideways", { pages: Page[], cell: number, sets: number[] }>} */
    const { upright, sideways } = await call("worksheet_pages", request, stale);
    stale.throwIfAborted();
    pages.replaceChildren(...upright.pages.map((page) => painted(page, drawn)));
    turnedPages.replaceChildren(...sideways.pages.map((page) => painted(page, drawn)));
    if (request.answers) for (const { url } of puzzles) noteAnswerShown(url);
    layout.hidden = false;
    const facts = [
      settings,
      say("paper-code", { code: set.code }),
      say("paper-number", { numbers: withCommas(upright.sets) }),
    ];
    fill(
      heading,
      el("h2", {}, amount(set)),
      facts.map((fact) => el("p", { class: "muted small" }, fact)),
      set.recipe &&
        puzzles.length < set.count &&
        button(say("paper-rest"), () => complete(set, drawn), { class: "button rest" }),
    );
    const { cell } = upright;
    const advice = choices.per_page > 1 ? say("paper-fewer") : say("paper-smaller");
    const small = paragraph(say("paper-small", { width: decimal(cell) }), advice);
    fill(warning, cell < SMALLEST_CELL_MM && notice("bad", small));
    listEarlier();
  }

  function listEarlier() {
    const others = keptSets().sets.filter((set) => JSON.stringify(set) !== JSON.stringify(wanted));
    const buttons = others.map((set) => {
      const name = say("paper-set", {
        amount: amount(set),
        settings: settingsOf(set, about.genres),
      });
      return button([name, el("small", {}, set.code)], async () => {
        keepSets({ sets: withFirst(set) });
        await bringBack(set);
        printing.focus();
      });
    });
    earlier.hidden = others.length === 0;
    fill(earlier, el("h2", {}, say("paper-earlier")), buttons);
  }

  /** @param {PuzzleSet} set */
  async function bringBack(set) {
    wanted = set;
    fill(status, notice("plain", say("paper-drawing", { amount: amount(set) })));
    listEarlier();
    try {
      const drawn = [];
      for (const puzzle of set.puzzles) {
        /** @type {Grids} */
        const grids = await call("worksheet_grids", puzzle, signal);
        if (wanted !== set) return;
        drawn.push(grids);
      }
      shown = { set, drawn };
      fill(status);
      await layOut();
    } catch (error) {
      if (wanted !== set) return;
      wanted = shown?.set ?? null;
      listEarlier();
      fill(
        status,
        notice("bad", paragraph(say("paper-undrawn"), messageOf(error)), detailOf(error)),
      );
    }
  }

  /** @param {Recipe} recipe */
  function make(recipe) {
    const set = { code: recipe.code, count: count.valueAsNumber, recipe, puzzles: [] };
    return complete(set, []);
  }

  /**
   * @param {PuzzleSet} set
   * @param {Grids[]} drawn Of the puzzles that it has.
   */
  async function complete(set, drawn) {
    fill(status);
    stopMakingAhead();
    const trouble = await fillSet(set, drawn, signal);
    if (trouble) fill(status, notice("bad", trouble));
    if (drawn.length === 0 || signal.aborted) return;
    [wanted, shown] = [set, { set, drawn }];
    await layOut();
    announce(say("paper-ready"));
    printing.focus({ preventScroll: true });
    (trouble ? status : layout).scrollIntoView();
  }

  const form = newPuzzleForm(about, make);
  form.append(
    labelled(say("paper-count"), count),
    el("button", { class: "button primary large" }, say("paper-make")),
    status,
  );
  document.title = `${say("paper-title")} · omino`;
  root.classList.add("narrow", "stack", "worksheets");
  fill(root, el("h1", {}, say("paper-title")), form, layout, earlier, pages, turnedPages);
  listEarlier();
  // Storage may have refused the set, so a switch of language must not read it from there.
  const first = carried.set ?? sets[0];
  signal.addEventListener("abort", () => Object.assign(carried, { set: wanted }));
  if (first) bringBack(first);
}

/**
 * Makes the puzzles that a set lacks, and returns what went wrong, if anything.
 * Each is kept at once, so stopping, leaving or a failure loses none.
 * @param {PuzzleSet} set
 * @param {Grids[]} drawn It grows with the set.
 * @param {AbortSignal} leaving
 */
async function fillSet(set, drawn, leaving) {
  const { count, recipe } = set;
  const stopped = new AbortController();
  const signal = AbortSignal.any([leaving, stopped.signal]);
  const bar = el("progress", { max: count, value: drawn.length, "aria-label": say("paper-made") });
  const words = el("p", { class: "muted" });
  const meter = new ProgressMeter();
  meter.begin();
  const stop = button(say("set-stop"), () => dialog.close());
  const dialog = openDialog(say("paper-making"), words, bar, meter.element, stop);
  dialog.addEventListener("close", () => stopped.abort());
  let trouble = null;
  try {
    while (drawn.length < count) {
      const number = drawn.length + 1;
      fill(words, say("paper-puzzle-of", { at: number, count }));
      const earlier = set.puzzles.map(({ receipt }) => receipt);
      const request = { ...recipe, code: set.code, number, count, earlier };
      const made = await call("worksheet_puzzle", request, signal, (now) => meter.show(now));
      const { url, rows, own_code: code, grade, rating, receipt } = made;
      if (number === 1 && recipe) remember(recipe);
      // With no code, the first reply draws one for the whole set.
      set.code = made.code;
      set.puzzles.push({ url, rows, code, grade, rating, receipt });
      drawn.push(made);
      trouble = keepSets({ sets: withFirst(set) }) ? null : say("paper-unkept");
      bar.value = drawn.length;
    }
  } catch (error) {
    const held = drawn.length > 0 ? say("paper-hold", { made: drawn.length, count }) : "";
    trouble = signal.aborted ? paragraph(say("paper-stopped"), held) : errorWords(error, held);
  }
  dialog.close();
  return trouble;
}

/** @param {PuzzleSet} set */
function amount({ puzzles, count }) {
  return say(puzzles.length < count ? "paper-some" : "paper-amount", {
    made: puzzles.length,
    count,
  });
}
