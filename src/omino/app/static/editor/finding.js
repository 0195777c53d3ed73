/** One thing that Python says of a draft, with a list that opens on request. */

import { detailOf, el } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @typedef {{ text: string, items: string[], detail?: string }} Finding */

/** @param {Finding} said */
export function finding(said) {
  const { text, items } = said;
  const entries = items.map((item) => el("li", {}, item));
  const list = el("details", {}, el("summary", {}, say("set-which")), el("ul", {}, entries));
  return el("div", {}, el("p", {}, text, detailOf(said)), items.length > 0 && list);
}
