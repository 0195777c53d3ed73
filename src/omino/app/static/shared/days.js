/** Days by the player's own calendar, written like `2026-01-31`, so that they sort as text. */

import { language } from "./language.js";

/** @param {Date} time */
export function dayOf(time) {
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return parts.map((part, place) => `${part}`.padStart(place ? 2 : 4, "0")).join("-");
}

export function today() {
  return dayOf(new Date());
}

/**
 * Noon stays within its day when the clocks change.
 * @param {string} day
 */
export function noonOf(day) {
  return new Date(`${day}T12:00`);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [form]
 */
export function dayText(day, form = { dateStyle: "medium" }) {
  return noonOf(day).toLocaleDateString(language, form);
}

/**
 * @param {string} day
 * @param {number} days
 */
export function dayAfter(day, days = 1) {
  const time = noonOf(day);
  time.setDate(time.getDate() + days);
  return dayOf(time);
}
