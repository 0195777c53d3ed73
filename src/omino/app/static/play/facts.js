/** A puzzle's summary line and its code. */

import { el } from "../shared/dom.js";
import { say, sayAround } from "../shared/language.js";

/** @param {import("../shared/port/types.js").View} view */
export function facts({ summary, code }) {
  const coded = sayAround("play-code", { code: el("b", {}, code) });
  const title = say("play-code-help");
  return [el("span", {}, summary), " ", code && el("span", { class: "code", title }, coded)];
}
