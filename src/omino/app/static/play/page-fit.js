/** Fits a hint's page into the panel, so that neither its shapes nor its key is cut off. */

import { button, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @param {Element} words The page, once it is laid out. */
export function fitPage(words) {
  const foot = words.getBoundingClientRect().bottom;
  const figure = words.querySelector(/** @type {"button"} */ (".narrow"));
  figure?.style.setProperty("--room", `${foot - figure.getBoundingClientRect().top - 1}px`);
  const key = words.querySelector(".marks-key");
  if (key?.firstChild) fold(key, foot);
}

/**
 * The entries that have no room go behind a button.
 * @param {Element} key
 * @param {number} foot
 */
function fold(key, foot) {
  // A page that is turned back to has been folded before.
  key.querySelector("li:has(.whole-key)")?.remove();
  const entries = [...key.children];
  for (const entry of entries) entry.removeAttribute("hidden");
  const isCut = () => key.getBoundingClientRect().bottom > foot + 0.5;
  if (!isCut()) return;
  const whole = key.cloneNode(true);
  const open = button(say("board-whole-key"), () => openLightDialog(say("board-key"), whole), {
    class: "whole-key",
    "aria-haspopup": "dialog",
  });
  key.append(el("li", {}, open));
  while (entries.length > 0 && isCut()) entries.pop()?.setAttribute("hidden", "");
}
