/** The puzzles of the day, by the player's own date, with their calendar and the streak. */

import { button, confirmed, iconButton } from "../shared/controls.js";
import { dayAfter, today } from "../shared/days.js";
import { el, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { paragraph, say } from "../shared/language.js";
import { playRoute } from "../shared/routes.js";
import { followResults, results, streaks } from "../shared/storage/results.js";
import { followSaves, isBegun, promote, saves } from "../shared/storage/saved-games.js";
import { Calendar } from "./calendar.js";
import { playWhenMade } from "./new-game.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { Offer } from "./new-puzzle-form.js" */

// One timer that is set for midnight would be late after the device has slept.
const WATCH_MS = 1000;

/**
 * @param {Offer} about
 * @param {AbortSignal} signal
 */
export function dailyCard({ genres, generator }, signal) {
  const status = el("div", { class: "status" });
  const puzzles = el("div", { class: "dailies" });
  const badge = el("span", { class: "badge" });
  const words = el("p", { class: "muted small" });
  const day = el("input", {
    type: "date",
    "aria-label": say("today-day"),
    value: today(),
    oninput: paint,
  });
  /** @param {number} days */
  const step = (days) => choose(dayAfter(day.value || today(), days));
  const earlier = iconButton("back", say("today-day-before"), () => step(-1));
  const later = iconButton("forward", say("today-day-after"), () => step(1));
  const calendar = new Calendar(genres, choose);
  const isOpen = () => day.value !== "" && day.validity.valid;

  /** @param {string} date */
  function choose(date) {
    [day.value] = [date, today()].sort();
    paint();
  }

  /** @param {Genre} genre */
  function offer({ name, title }) {
    const date = day.value;
    const games = saves().filter(
      ({ game }) => game?.about?.date === date && game.listing?.genre === name,
    );
    const save = games.find(isBegun) ?? games[0];
    const result = results().find((one) => one.date === date && one.genre === name);
    const isSolved = save?.game?.listing?.solved;
    const isAgain = result && save && !isSolved;
    const word = isAgain
      ? say("today-again")
      : result || isSolved
        ? say("today-solved")
        : save
          ? say("today-continue")
          : say("ui-play");
    const state = el("small", {}, (result || isSolved) && icon("check"), word);
    const play = async () => {
      // A later release may make another puzzle for that day, so one that was played comes first.
      const url = save?.game?.url ?? result?.url;
      if (typeof url !== "string")
        return playWhenMade({ genre: name, date }, generator, status, signal);
      const known = save ?? saves(url).find(isBegun);
      if (!known && !(await confirmed(say("today-ask"), say("today-gone"), say("won-again"))))
        return;
      promote(known);
      location.assign(playRoute(url));
    };
    return button([el("b", {}, title), state], play, { disabled: !isOpen() });
  }

  function paint() {
    if (day.value === day.max && day.max) day.value = today();
    day.max = today();
    later.ariaDisabled = `${day.value >= today()}`;
    fill(puzzles, genres.map(offer));
    calendar.paint(isOpen() ? day.value : today(), results());
    const streak = streaks();
    badge.hidden = streak.current === 0;
    fill(badge, say("won-streak", { count: streak.current }));
    fill(words, streakWords(streak));
  }

  paint();
  followResults(paint, signal);
  followSaves(paint, signal);
  const watch = setInterval(() => day.max === today() || paint(), WATCH_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  return el(
    "section",
    { class: "card stack", "aria-label": say("today-title") },
    el("div", { class: "row card-head" }, el("h2", {}, say("today-title")), badge),
    el("div", { class: "days" }, earlier, day, later),
    puzzles,
    status,
    calendar.element,
    words,
  );
}

/** @param {ReturnType<typeof streaks>} streak */
function streakWords({ current, longest, hasToday }) {
  const next = hasToday ? say("today-done") : say("today-goal", { streak: current });
  return paragraph(next, longest > 1 && say("today-longest", { count: longest }));
}
