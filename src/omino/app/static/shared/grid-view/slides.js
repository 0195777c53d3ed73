/** Plays the slides that Python works out. They lie over a picture, take no input, and leave no trace. */

import { svg } from "../dom.js";
import { Layer, UNITS } from "./scene.js";

/** @import { Point, Shape } from "./scene.js" */
/** @typedef {{ shapes: Shape[], path: Point[], ending: Shape[] }} Slide */

// A long run goes faster, so that none lasts longer than this.
const SLIDE_MS = 1000;
const LONGEST_RUN_MS = 4000;
const LINGER_MS = 600;
// These are shares of a slide's time.
const [LEAVES, ARRIVES] = [0.1, 0.68];

/**
 * Stops what was playing on a picture, and plays each run beside the others.
 * @param {Element | null} picture A scene's `svg`.
 * @param {Slide[][]} runs The slides of one run follow each other.
 * @param {number} [delay] In milliseconds.
 * @returns {number} When the last slide ends, in milliseconds from now.
 */
export function playSlides(picture, runs, delay = 0) {
  picture?.querySelector(".slides")?.remove();
  if (!picture || runs.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return delay;
  }
  const stage = picture.appendChild(svg("g", { class: "slides" }));
  let end = delay;
  for (const run of runs) {
    const each = Math.min(SLIDE_MS, LONGEST_RUN_MS / run.length);
    for (const [at, slide] of run.entries()) {
      stage.append(played(slide, delay + at * each, each, at === 0, at === run.length - 1));
    }
    end = Math.max(end, delay + run.length * each);
  }
  stage.animate(null, end + LINGER_MS).onfinish = () => stage.remove();
  return end;
}

/**
 * A slide shows only in its own time. The next starts as the shape that this one has become.
 * @param {Slide} slide
 * @param {number} start
 * @param {number} time
 * @param {boolean} isFirst
 * @param {boolean} isLast
 */
function played({ shapes, path, ending }, start, time, isFirst, isLast) {
  const [moving, news] = [shapes, ending].map((some) => {
    const layer = new Layer();
    layer.paint(some);
    return layer.element;
  });
  news.classList.add("ending");
  const whole = svg("g", { class: "slide" }, moving, news);
  const opacity = [isFirst ? 0 : 1, 1, 1];
  whole.animate({ opacity, offset: [0, LEAVES, 1] }, { delay: start, duration: time });
  if (isLast) {
    const timing = { delay: start + time, duration: LINGER_MS, easing: "ease-in" };
    whole.animate({ opacity: [1, 0] }, timing);
  }
  /** @type {(from: number, to: number, easing: string) => KeyframeAnimationOptions} */
  const between = (from, to, easing) => ({
    delay: start + from * time,
    duration: (to - from) * time,
    easing,
    fill: "both",
  });
  const transform = path.map(([x, y]) => `translate(${x * UNITS}px, ${y * UNITS}px)`);
  moving.animate({ transform }, between(LEAVES, ARRIVES, "ease-in-out"));
  news.animate(
    { opacity: [0, 1], transform: ["scale(0.3)", "scale(1)"] },
    between(ARRIVES, 0.92, "cubic-bezier(0.3, 1.6, 0.5, 1)"),
  );
  return whole;
}
