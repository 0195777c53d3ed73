/** The key to a hint's marks is never cut off. What has no room goes behind a button. */

import { button, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";

/** @param {Element} words A page of a hint, once it is laid out. */
export function foldKey(words) {
  const key = words.querySelector(".marks-key");
  // A page that is turned back to has been folded before.
  key?.querySelector("li:has(.whole-key)")?.remove();
  for (const entry of key?.children ?? []) entry.removeAttribute("hidden");
  const isCut = () => words.scrollHeight > words.clientHeight;
  if (!key?.firstChild || !isCut()) return;
  const [whole, entries] = [key.cloneNode(true), [...key.children]];
  const open = button("Whole key", () => openLightDialog("Key to the marks", whole), {
    class: "whole-key",
    "aria-haspopup": "dialog",
  });
  key.append(el("li", {}, open));
  while (entries.length > 0 && isCut()) entries.pop()?.setAttribute("hidden", "");
}
