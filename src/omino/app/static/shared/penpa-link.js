/** A puzzle's Penpa+ link. An answer check needs a proof, so it may take a while to come. */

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
  const tick = el("input", { type: "checkbox", onchange: makeLink });
  const result = el("div", { class: "stack" });
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());

  async function makeLink() {
    // A link that comes late must not hold the answer under a box that is no longer ticked.
    asking.abort();
    asking = new AbortController();
    const asked = asking.signal;
    fill(result, el("p", { class: "row" }, el("span", { class: "spinner" }), "Making the link…"));
    try {
      const { text, note } = await call("penpa", { url, answer: tick.checked }, asked);
      if (asked.aborted) return;
      fill(result, note && notice("plain", note), offer(text));
      announce(note ?? "The link is ready.");
    } catch (error) {
      if (!asked.aborted) fill(result, notice("bad", messageOf(error)));
    }
  }

  makeLink();
  const cost =
    "With it, Penpa+ tells the solver when the grid is right. The link then holds the answer," +
    " and anyone with the link can unpack it.";
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      {},
      el("label", { class: "row tick" }, tick, "Add the answer check"),
      el("p", { class: "muted small" }, cost),
    ),
    result,
  );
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
