/** A puzzle's Penpa+ link. An answer check needs a proof, so it may take a while to come. */

import { copyButton, failure, labelled, notice } from "./controls.js";
import { announce, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./language.js";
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
    fill(
      result,
      el("p", { class: "row" }, el("span", { class: "spinner" }), say("share-penpa-making")),
    );
    try {
      const { text, note } = await call("penpa", { url, answer: tick.checked }, asked);
      if (asked.aborted) return;
      fill(result, note && notice("plain", note), offer(text));
      announce(note ?? say("share-penpa-ready"));
    } catch (error) {
      if (!asked.aborted) fill(result, failure(error));
    }
  }

  makeLink();
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      {},
      el("label", { class: "row tick" }, tick, say("share-penpa-check")),
      el("p", { class: "muted small" }, say("share-penpa-cost")),
    ),
    result,
  );
}

/** @param {string} href */
function offer(href) {
  const field = el("input", { readonly: true, value: href });
  const outside = { class: "button primary", href, target: "_blank", rel: "noopener noreferrer" };
  return [
    labelled(say("ui-link"), field),
    el(
      "div",
      { class: "row end" },
      copyButton(field),
      el("a", outside, icon("outside"), say("menu-penpa")),
    ),
  ];
}
