/** A puzzle's Penpa+ link. Its answer check needs a proof, so it may take a while to come. */

import { copyButton, labelled, notice } from "./controls.js";
import { announce, el, fill, messageOf } from "./dom.js";
import { icon } from "./icons.js";
import { call } from "./port/port.js";

/**
 * A panel that fills itself. It holds a real link, for a browser opens no tab long after a click.
 * @param {string} url
 * @param {AbortSignal} signal
 */
export function penpaPanel(url, signal) {
  const waiting = el("p", { class: "row" }, el("span", { class: "spinner" }), "Making the link…");
  const panel = el("div", { class: "stack" }, waiting);
  call("penpa", { url }, signal).then(
    ({ text, note }) => {
      const checked = "Penpa+ will tell the solver when the grid is right.";
      fill(panel, note ? notice("plain", note) : el("p", { class: "muted" }, checked), offer(text));
      announce(note ?? "The link is ready.");
    },
    (error) => signal.aborted || fill(panel, notice("bad", messageOf(error))),
  );
  return panel;
}

/** @param {string} href */
function offer(href) {
  const field = el("input", { readonly: true, value: href });
  const outside = { class: "button primary", href, target: "_blank", rel: "noopener noreferrer" };
  return [
    labelled("Link", field),
    el(
      "div",
      { class: "row end" },
      copyButton(field),
      el("a", outside, icon("outside"), "Open in Penpa+"),
    ),
  ];
}
