/** The start screen, at `#/`. */

import { el, fill, styles } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say, sayAround } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { makeAhead } from "../shared/storage/ready-puzzles.js";
import { backfillResults } from "../shared/storage/saved-games.js";
import { bestTimesCard } from "./best-times-card.js";
import { dailyCard } from "./daily-card.js";
import { playGame } from "./new-game.js";
import { newPuzzleCard } from "./new-puzzle-form.js";
import { openPuzzleCard } from "./open-puzzle-card.js";
import { savedGames } from "./saved-games-card.js";

/** @import { Route } from "../shared/routes.js" */

/**
 * @param {HTMLElement} root
 * @param {Route} route
 */
export async function show(root, { signal }) {
  const [about] = await Promise.all([call("about", {}, signal), styles("start/start.css")]);
  // `omino play PUZZLE` opens at the bare address. Links to the start screen end in `#/`.
  if (about.opening && location.hash === "") {
    return playGame(await call("load", { game: about.opening }, signal), signal, { replace: true });
  }
  backfillResults();
  const games = await savedGames(about.genres, signal);
  const opening = openPuzzleCard(games.take, signal);
  const toOpening = () => {
    opening.scrollIntoView({ block: "center" });
    opening.querySelector("textarea")?.focus({ preventScroll: true });
  };
  root.classList.add("start");
  fill(
    root,
    el(
      "div",
      { class: "welcome" },
      el(
        "h1",
        {},
        sayAround("sentences", {
          first: el("span", {}, say("home-one")),
          next: el("span", {}, say("home-no-guess")),
        }),
      ),
      el(
        "p",
        { class: "muted" },
        sayAround("home-new", { link: el("a", { href: "#/learn" }, say("home-learn")) }),
      ),
    ),
    games.latest,
    newPuzzleCard(about, toOpening, signal),
    el(
      "div",
      { class: "stack" },
      dailyCard(about, signal),
      games.card,
      bestTimesCard(about, signal),
    ),
    opening,
    worksheetsCard(),
  );
  makeAhead();
}

function worksheetsCard() {
  return el(
    "section",
    { class: "card stack", "aria-label": say("home-paper") },
    el("h2", {}, say("home-paper")),
    el("p", { class: "muted" }, say("home-paper-help")),
    el("a", { class: "button", href: "#/worksheets" }, icon("print"), say("home-sheets")),
  );
}
