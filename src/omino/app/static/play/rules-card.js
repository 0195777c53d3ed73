/** The rules in brief, for a newcomer. They take no room from the grid, and can be closed. */

import { button, iconButton, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { say, sayAround } from "../shared/language.js";
import { prefer, preferences } from "../shared/storage/preferences.js";

/** @import { View, Welcome } from "../shared/port/types.js" */

/** @param {string} genre */
export function wantsRules(genre) {
  return !preferences().closedRules[genre];
}

/**
 * What the panel may hold, from the longest to the shortest. The last has the rules behind a button.
 * @param {Welcome} welcome
 * @param {View} view
 * @param {HTMLElement} more The link to more puzzles.
 * @param {() => unknown} onClose
 */
export function* rulesCards({ rules, others }, { genre, help }, more, onClose) {
  const close = iconButton("close", say("pane-rules-close"), () => {
    prefer({ closedRules: { ...preferences().closedRules, [genre]: true } });
    onClose();
  });
  const links = [
    el("a", { href: `#/learn/${genre}` }, say("pane-example")),
    ...others.map(({ title, share }) =>
      el("a", { href: `#/p/${share}` }, say("pane-try", { title })),
    ),
  ];
  const told = el(
    "p",
    {},
    sayAround("pane-rules", { lead: el("b", {}, say("pane-rules-lead")), rules }),
  );
  const [how, row] = [el("p", { class: "muted" }, help), el("p", { class: "row" }, links, more)];
  yield [told, how, row, close];
  yield [told, row, close];
  yield [told, el("p", { class: "row" }, links), close];
  const open = button(say("ui-rules"), () => openLightDialog(say("ui-rules"), el("p", {}, rules)), {
    class: "button quiet",
  });
  yield [how, el("p", { class: "row" }, open, links), close];
}
