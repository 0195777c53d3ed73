/** One puzzle in a frame on another site. */

import { home } from "../release.js";

/** @import { View } from "../shared/port/types.js" */

/** As mark.js has found. */
export function isEmbedded() {
  return "embedded" in document.documentElement.dataset;
}

/**
 * The HTML that shows this puzzle on another site. docs/site.md has the same line.
 * @param {View} view
 */
export function embedLine({ share, title }) {
  const { href } = new URL(`#/embed/${share}`, home);
  const style = "width:100%;max-width:480px;height:720px;max-height:max(100svh,540px);border:0";
  const [address, name] = [href, title].map((text) =>
    text.replaceAll("&", "&amp;").replaceAll('"', "&quot;"),
  );
  return `<iframe src="${address}" title="${name}" style="${style}" allow="clipboard-write" loading="lazy"></iframe>`;
}

/**
 * A finger that only scrolls the page past the frame fires none of these.
 * @param {HTMLElement} screen
 */
export function atFirstTouch(screen) {
  return new Promise((touched) => {
    for (const kind of ["pointerup", "click", "keydown"]) {
      screen.addEventListener(kind, touched, { capture: true, once: true });
    }
  });
}
