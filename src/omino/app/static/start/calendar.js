/** A month of daily puzzles, with a pip on each day for each genre. */

import { iconButton } from "../shared/controls.js";
import { dayAfter, dayOf, dayText, noonOf, today } from "../shared/days.js";
import { el, fill } from "../shared/dom.js";
import { listing, say } from "../shared/language.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { Result } from "../shared/storage/results.js" */

// The days of a week that begins on a Sunday.
const WEEK = Array.from({ length: 7 }, (_, place) => dayAfter("2023-01-01", place));
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export class Calendar {
  #month = el("h3", { id: "calendar-month" });
  #later = iconButton("forward", say("today-month-after"), () => this.#turn(1));
  #weeks = el("tbody", { onkeydown: (event) => this.#key(event) });
  #firstWeekday = Number(say("today-first-weekday"));
  #chosen = today();
  #genres;
  #onChoose;

  /**
   * @param {Genre[]} genres
   * @param {(day: string) => unknown} onChoose The day may lie in the future.
   */
  constructor(genres, onChoose) {
    this.#genres = genres;
    this.#onChoose = onChoose;
    const earlier = iconButton("back", say("today-month-before"), () => this.#turn(-1));
    const heads = WEEK.map((sample) => {
      const day = dayAfter(sample, this.#firstWeekday);
      const abbr = dayText(day, { weekday: "long" });
      return el("th", { scope: "col", abbr }, dayText(day, { weekday: "short" }).slice(0, 2));
    });
    this.element = el(
      "div",
      {},
      el("div", { class: "months" }, earlier, this.#month, this.#later),
      el(
        "table",
        { class: "calendar", "aria-labelledby": this.#month.id },
        el("thead", {}, el("tr", {}, heads)),
        this.#weeks,
      ),
    );
  }

  /**
   * @param {string} chosen Its month is shown.
   * @param {Result[]} results
   */
  paint(chosen, results) {
    this.#chosen = chosen;
    const month = chosen.slice(0, -2);
    const hadFocus = this.#weeks.contains(document.activeElement);
    const name = dayText(chosen, { month: "long", year: "numeric" });
    fill(this.#month, name);
    this.#later.ariaDisabled = `${today().startsWith(month)}`;
    const first = `${month}01`;
    const weeks = [];
    let start = dayAfter(first, -((noonOf(first).getDay() + 7 - this.#firstWeekday) % 7));
    while (weeks.length === 0 || start.startsWith(month)) {
      const days = WEEK.map((_, place) => dayAfter(start, place));
      const cells = days.map((day) => day.startsWith(month) && this.#day(day, results));
      weeks.push(el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
      start = dayAfter(start, 7);
    }
    fill(this.#weeks, weeks);
    if (hadFocus) this.#weeks.querySelector(/** @type {"button"} */ ('[tabindex="0"]'))?.focus();
  }

  /**
   * @param {string} day
   * @param {Result[]} results
   */
  #day(day, results) {
    const ofDay = results.filter(({ date }) => date === day);
    const solved = this.#genres.filter(({ name }) => ofDay.some(({ genre }) => genre === name));
    const isOnTime = ofDay.some(({ on_time }) => on_time);
    const name = dayText(day, { month: "long", day: "numeric" });
    const titles = listing(solved.map(({ title }) => title));
    const label = titles ? say("today-solved-on", { day: name, titles, late: !isOnTime }) : name;
    const pips = this.#genres.map((genre) =>
      el("span", { class: solved.includes(genre) ? "solved" : null }),
    );
    const attributes = {
      type: "button",
      class: isOnTime ? "on-time" : null,
      disabled: day > today(),
      tabindex: day === this.#chosen ? 0 : -1,
      title: label,
      "aria-label": label,
      "aria-pressed": day === this.#chosen,
      "aria-current": day === today() ? "date" : null,
      onclick: () => this.#onChoose(day),
    };
    const marks = el("span", { class: "pips" }, solved.length > 0 && pips);
    return el("button", attributes, noonOf(day).getDate(), marks);
  }

  /** @param {number} months */
  #turn(months) {
    const time = noonOf(this.#chosen);
    time.setMonth(time.getMonth() + months, Math.min(time.getDate(), 28));
    if (dayOf(time).slice(0, -2) < today()) this.#onChoose(dayOf(time));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const days = STEPS[event.key];
    if (!days || event.altKey) return;
    event.preventDefault();
    this.#onChoose(dayAfter(this.#chosen, days));
  }
}
