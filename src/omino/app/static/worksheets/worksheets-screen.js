/** Worksheets, at `#/worksheets`: a set of puzzles on pages, and their answers on pages of their own. */

import { button, labelled, notice, openDialog } from "../shared/controls.js";
import { announce, capitalised, el, fill, messageOf, styles } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { call } from "../shared/port/port.js";
import { ProgressMeter } from "../shared/progress-meter.js";
import { noteAnswerShown } from "../shared/storage/help.js";
import { stopMakingAhead } from "../shared/storage/ready-puzzles.js";
import { newPuzzleForm, remember } from "../start/new-puzzle-form.js";
import { choiceFields } from "./choices.js";
import { keepSets, keptSets, withFirst } from "./kept-sets.js";
import { painted } from "./pages.js";

/** @import { Recipe } from "../start/new-puzzle-form.js" */
/** @import { Route } from "../shared/routes.js" */
/** @import { Genre } from "../shared/port/types.js" */
/** @import { PuzzleSet } from "./kept-sets.js" */
/** @import { Grids, Page } from "./pages.js" */

const MOST_PUZZLES = 100;
// This many fit under the rules.
const USUAL_COUNT = 3;
// This is the size of the squares in an exercise book.
const SMALLEST_CELL_MM = 5;
const NOT_KEPT = "This browser’s storage is off or full, so print the set before you leave.";

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, { signal }) {
  const [about] = await Promise.all([
    call("about", {}, signal),
    ...["start/start.css", "shared/print.css", "worksheets/worksheets.css"].map(styles),
  ]);
  const { sets, ...choices } = keptSets();
  /** @type {{ set: PuzzleSet, drawn: Grids[] } | null} */
  let shown = null;
  /** @type {PuzzleSet | null} The set that is to show once it is drawn. */
  let wanted = null;
  /** @type {Map<string, number[][]>} For a puzzle's link, its cells as they are solved. */
  const orders = new Map();
  const limits = { min: 1, max: MOST_PUZZLES, required: true };
  const value = sets[0]?.count ?? (choices.per_page || USUAL_COUNT);
  const count = el("input", { type: "number", inputmode: "numeric", value, ...limits });
  const heading = el("div");
  const warning = el("div", { class: "status" });
  const earlier = el("section", { class: "card stack earlier-sets", "aria-label": "Earlier sets" });
  const status = el("div", { class: "status" });
  const pages = el("div", { class: "pages upright" });
  const turnedPages = el("div", { class: "pages sideways" });
  let layingOut = new AbortController();
  let laidOut = Promise.resolve();
  const printing = button([icon("print"), "Print"], () => laidOut.then(print), {
    class: "button primary",
  });
  const layout = el(
    "section",
    { class: "card stack", "aria-label": "Layout", hidden: true },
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
      fill(status, notice("bad", `The pages could not be laid out. ${messageOf(error)}`));
    });
    return laidOut.then(() => {
      if (!stale.aborted) pages.ariaBusy = null;
    });
  }

  /** @param {AbortSignal} stale */
  async function showPages(stale) {
    if (!shown) return;
    const { set, drawn } = shown;
    const { puzzles, settings } = set;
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
      set.settings,
      `The set’s code: ${set.code}`,
      `Its sheets’ number: ${upright.sets.join(", ")}`,
    ];
    fill(
      heading,
      el("h2", {}, amount(set)),
      facts.map((fact) => el("p", { class: "muted small" }, fact)),
      set.recipe &&
        puzzles.length < set.count &&
        button("Make the rest", () => complete(set, drawn), { class: "button rest" }),
    );
    const { cell } = upright;
    const advice = choices.per_page > 1 ? "Put fewer puzzles on a page." : "Choose a smaller size.";
    const small = `The cells will be ${cell.toFixed(1)} mm wide, too small to write in. ${advice}`;
    fill(warning, cell < SMALLEST_CELL_MM && notice("bad", small));
    listEarlier();
  }

  function listEarlier() {
    const others = keptSets().sets.filter((set) => JSON.stringify(set) !== JSON.stringify(wanted));
    const buttons = others.map((set) => {
      const name = `${amount(set)}: ${set.settings}`;
      return button([name, el("small", {}, set.code)], async () => {
        keepSets({ sets: withFirst(set) });
        await bringBack(set);
        printing.focus();
      });
    });
    earlier.hidden = others.length === 0;
    fill(earlier, el("h2", {}, "Earlier sets"), buttons);
  }

  /** @param {PuzzleSet} set */
  async function bringBack(set) {
    wanted = set;
    fill(status, notice("plain", `Drawing your ${amount(set)}…`));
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
      fill(status, notice("bad", `The kept set could not be drawn. ${messageOf(error)}`));
    }
  }

  /** @param {Recipe} recipe */
  function make(recipe) {
    const settings = settingsOf(recipe, about.genres);
    const set = { code: recipe.code, settings, count: count.valueAsNumber, recipe, puzzles: [] };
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
    announce("The worksheets are ready to print.");
    printing.focus({ preventScroll: true });
    (trouble ? status : layout).scrollIntoView();
  }

  const form = newPuzzleForm(about, make);
  form.append(
    labelled("Number of puzzles", count),
    el("button", { class: "button primary large" }, "Make the worksheets"),
    status,
  );
  document.title = "Worksheets · omino";
  root.classList.add("narrow", "stack", "worksheets");
  fill(root, el("h1", {}, "Worksheets"), form, layout, earlier, pages, turnedPages);
  listEarlier();
  if (sets[0]) bringBack(sets[0]);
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
  const bar = el("progress", { max: count, value: drawn.length, "aria-label": "Puzzles made" });
  const words = el("p", { class: "muted" });
  const meter = new ProgressMeter();
  meter.begin();
  const stop = button("Stop", () => dialog.close());
  const dialog = openDialog("Making your worksheets", words, bar, meter.element, stop);
  dialog.addEventListener("close", () => stopped.abort());
  let trouble = null;
  try {
    while (drawn.length < count) {
      const number = drawn.length + 1;
      fill(words, `Puzzle ${number} of ${count}`);
      const earlier = set.puzzles.map(({ receipt }) => receipt);
      const request = { ...recipe, code: set.code, number, count, earlier };
      const made = await call("worksheet_puzzle", request, signal, (now) => meter.show(now));
      const { url, rows, own_code: code, grade, rating, receipt } = made;
      if (number === 1 && recipe) remember(recipe);
      // With no code, the first reply draws one for the whole set.
      set.code = made.code;
      set.puzzles.push({ url, rows, code, grade, rating, receipt });
      drawn.push(made);
      trouble = keepSets({ sets: withFirst(set) }) ? null : NOT_KEPT;
      bar.value = drawn.length;
    }
  } catch (error) {
    const why = signal.aborted ? "Stopped." : messageOf(error);
    trouble = drawn.length > 0 ? `${why} The sheets hold ${drawn.length} of ${count}.` : why;
  }
  dialog.close();
  return trouble;
}

/**
 * What to choose in the form, in its own words, for a code to make one of these puzzles.
 * @param {Recipe} recipe
 * @param {Genre[]} genres
 */
function settingsOf({ genre, size, difficulty, options }, genres) {
  const { title, options: fields = [] } = genres.find(({ name }) => name === genre) ?? {};
  const chosen = fields
    .filter(({ name }) => name in options)
    .map(({ name, label, kind }) => {
      if (kind === "flag") return options[name] ? label : `${label}: off`;
      return `${label}: ${options[name]}`;
    });
  return [`${title} ${size.join("×")}`, capitalised(difficulty), ...chosen].join(", ");
}

/** @param {PuzzleSet} set */
function amount({ puzzles, count }) {
  const made = puzzles.length < count ? `${puzzles.length} of ${count}` : count;
  return `${made} ${count === 1 ? "puzzle" : "puzzles"}`;
}
