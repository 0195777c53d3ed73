/** A set of puzzles laid out on pages. */

import { capitalised, el } from "../shared/dom.js";
import { picture } from "../shared/grid-view/scene.js";

/** @import { Scene } from "../shared/grid-view/scene.js" */
/** @import { Puzzle } from "./kept-sets.js" */

/**
 * @typedef {{ title: string, rules: string, puzzle: Scene, answer: Scene }} Grids
 * @typedef {Puzzle & Grids} Drawn
 */

// Nobody writes in an answer, so it can be printed smaller than a puzzle.
const MOST_ANSWER_CELLS_ACROSS = 36;
// As worksheets.css prints an upright page.
const PAGE_WIDTH_MM = 174;

/**
 * @param {Drawn[]} set
 * @param {number} perPage
 * @param {string} settings
 */
export function puzzlePages(set, perPage, settings) {
  const columns = perPage > 2 ? 2 : 1;
  return paged(set, "puzzle", columns, perPage / columns, (grids, onPage) => [
    el("header", {}, el("h2", {}, set[0].title), el("p", { class: "name" }, "Name")),
    el("p", {}, set[0].rules),
    grids,
    foot(`${grades(onPage)} · To play one in omino, enter its code with: ${settings}`),
  ]);
}

/** @param {Drawn[]} set */
export function answerPages(set) {
  const { width = 1, height = 1 } = set[0]?.answer ?? {};
  const fitting = Math.floor(MOST_ANSWER_CELLS_ACROSS / Math.max(width, height));
  const columns = Math.max(1, Math.min(3, fitting));
  return paged(set, "answer", columns, columns === 1 ? 1 : columns + 1, (grids, onPage) => {
    const ends = new Set([onPage[0].code, onPage[onPage.length - 1].code]);
    return [
      el("header", {}, el("h2", {}, `${set[0].title}: answers`)),
      grids,
      foot(`${grades(onPage)} · For ${[...ends].join(" to ")}`),
    ];
  });
}

/**
 * How wide a puzzle's cells will be on paper. The pages must be on the screen.
 * @param {HTMLElement} pages
 * @param {Scene} scene Of the first puzzle.
 */
export function cellMillimetres(pages, scene) {
  const page = pages.querySelector(".page > div")?.getBoundingClientRect();
  const grid = pages.querySelector(".scene")?.getBoundingClientRect();
  if (!page || !grid) return Infinity;
  const cell = Math.min(grid.width / scene.width, grid.height / scene.height);
  return (cell / page.width) * PAGE_WIDTH_MM;
}

/**
 * @param {Drawn[]} set
 * @param {"puzzle" | "answer"} side
 * @param {number} columns
 * @param {number} rows
 * @param {(grids: Node, onPage: Drawn[]) => Node[]} content
 */
function paged(set, side, columns, rows, content) {
  const pages = [];
  for (let start = 0; start < set.length; start += columns * rows) {
    const onPage = set.slice(start, start + columns * rows);
    const figures = onPage.map((made, place) => {
      const name = `${capitalised(side)} ${start + place + 1}`;
      const code = side === "puzzle" && el("small", {}, `Code: ${made.code}`);
      return el("figure", {}, el("figcaption", {}, name, " ", code), picture(made[side], name));
    });
    const grids = el("div", { class: "grids" }, figures);
    grids.style.setProperty("--columns", `${columns}`);
    grids.style.setProperty("--rows", `${rows}`);
    pages.push(el("section", { class: "page inked" }, el("div", {}, content(grids, onPage))));
  }
  return pages;
}

/** @param {string} text */
function foot(text) {
  return el("p", { class: "foot" }, text);
}

/**
 * With some options, the puzzles of a set differ in grade.
 * @param {Drawn[]} onPage
 */
function grades(onPage) {
  const rated = [...new Set(onPage.map(({ grade }) => grade))].map((grade) => {
    const alike = onPage.filter((made) => made.grade === grade);
    return `${grade} ${alike.map(({ rating }) => rating.toFixed(1)).join(", ")}`;
  });
  return capitalised(rated.join("; "));
}
