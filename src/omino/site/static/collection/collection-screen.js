/** The owner's collection, at `#/collection`. Only the pictures of variants wait for the engine. */

import { earlyReply } from "../early/replies.js";
import { el, fill, graded, styles } from "../shared/dom.js";
import { thumbnail } from "../shared/grid-view/scene.js";
import { icon } from "../shared/icons.js";
import { say, sayAround } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { followResults } from "../shared/storage/results.js";
import { backfillResults, isBegun, promote, saves } from "../shared/storage/saved-games.js";
import { collection, isOut, isSolved, nameOf } from "./collection.js";

/** @import { Route } from "../shared/routes.js" */
/** @import { Listed } from "./collection.js" */

/** The puzzle that was last opened from here. A long list comes back at its card. */
let leftFor = "";

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, { signal }) {
  const [{ title, puzzles }] = await Promise.all([
    collection(),
    styles("collection/collection.css"),
  ]);
  if (signal.aborted) return;
  backfillResults();
  const cards = puzzles.map((puzzle, place) => new Card(puzzle, place));
  const out = puzzles.filter(isOut);
  const tally = el("p", { class: "muted" });
  const meter = el("progress", { max: out.length || 1, "aria-hidden": true });
  const onward = el("a", { class: "button primary" });

  function paint() {
    const games = saves().filter(isBegun);
    const begun = new Set(games.map(({ game }) => game?.url));
    for (const card of cards) card.mark(begun.has(card.puzzle.url));
    const left = out.filter((puzzle) => !isSolved(puzzle));
    meter.value = out.length - left.length;
    tally.textContent = say("collection-tally", { solved: meter.value, count: out.length });
    const next = left.find(({ url }) => begun.has(url)) ?? left[0];
    onward.hidden = !next;
    if (!next) return;
    onward.href = `#/p/${next.share}`;
    const goesOn = meter.value > 0 || begun.has(next.url);
    fill(onward, say(goesOn ? "collection-continue" : "collection-start"), icon("forward"));
  }

  paint();
  followResults(paint, signal);
  document.title = title;
  root.classList.add("collection");
  fill(
    root,
    el("h1", { dir: "auto" }, title),
    el("div", { class: "standing" }, el("div", {}, tally, meter), onward),
    el("ol", {}, ...cards.map(({ element }) => el("li", {}, element))),
  );
  drawWhenNear(cards, signal);
  cards
    .find(({ puzzle }) => puzzle.share === leftFor)
    ?.element.scrollIntoView({ block: "nearest" });
  leftFor = "";
}

class Card {
  #picture = el("div", { class: "picture" });
  #state = el("span");

  /**
   * @param {Listed} puzzle
   * @param {number} place
   */
  constructor(puzzle, place) {
    const { share, kind, author, about } = puzzle;
    const onclick = () => {
      leftFor = share;
      // A ticked card opens the solved game, and not an empty one that "Play again" left.
      promote(saves(puzzle.url).find(isBegun));
    };
    this.puzzle = puzzle;
    this.element = el(
      isOut(puzzle) ? "a" : "div",
      isOut(puzzle) ? { class: "card", href: `#/p/${share}`, onclick } : { class: "card coming" },
      this.#picture,
      el("h2", { dir: "auto", title: puzzle.title || null }, nameOf(puzzle, place)),
      author &&
        el(
          "p",
          { class: "small" },
          sayAround("collection-author", { author: el("bdi", {}, author) }),
        ),
      el("p", { class: "kind muted" }, el("span", {}, kind), " ", el("span", {}, graded(about))),
      this.#state,
    );
  }

  async draw() {
    if (!isOut(this.puzzle)) {
      fill(this.#picture, el("p", { class: "muted" }, say("collection-coming")));
      return;
    }
    const request = { share: this.puzzle.share };
    // A card with no picture still leads to its puzzle.
    const opened = earlyReply("open", request) ?? (await call("open", request).catch(() => null));
    fill(this.#picture, opened && thumbnail(opened.view.scene));
  }

  /** @param {boolean} begun */
  mark(begun) {
    const solved = isSolved(this.puzzle);
    const tick = { class: "solved-tick", role: "img", "aria-label": say("collection-solved") };
    this.element.classList.toggle("solved", solved);
    fill(
      this.#state,
      solved
        ? el("span", tick, icon("check"))
        : begun && el("span", { class: "badge" }, say("collection-begun")),
    );
  }
}

/**
 * A thousand pictures at once would hold up a phone.
 * @param {Card[]} cards
 * @param {AbortSignal} leaving
 */
function drawWhenNear(cards, leaving) {
  const watcher = new IntersectionObserver(
    (seen) => {
      for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) {
        watcher.unobserve(target);
        cards.find(({ element }) => element === target)?.draw();
      }
    },
    { rootMargin: "100%" },
  );
  for (const { element } of cards) watcher.observe(element);
  leaving.addEventListener("abort", () => watcher.disconnect());
}
