/**
 * The second half of a double tap must not press whatever the first half put under the finger: a
 * dialog's Cancel, the next question's answer, or a cell of the grid.
 */

import { el } from "./dom.js";

const DOUBLE_TAP_MS = 450;
const CONTROLS = "button, a";

/** After a press, covers its place for a moment, unless the same control is still there. */
export function guardDoubleTaps() {
  const shield = el("div", {
    class: "tap-shield",
    onmousedown: (event) => event.preventDefault(),
    // A finger that lifts after the shield has gone would still click.
    ontouchend: (event) => event.cancelable && event.preventDefault(),
  });
  let [x, y, pressed, timer] = [0, 0, "", 0];
  const changes = new MutationObserver(() => {
    const under = document.elementsFromPoint(x, y).find((element) => element !== shield);
    // All that is outside a modal dialog is inert, and a shield there would be too.
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (nameOf(under) === pressed) shield.remove();
    else if (shield.parentNode !== top) top.append(shield);
  });

  function lift() {
    clearTimeout(timer);
    changes.disconnect();
    shield.remove();
  }

  /** @param {MouseEvent} event */
  function watch({ target, detail, clientX, clientY }) {
    const name = detail > 0 && nameOf(target);
    if (!name) return;
    lift();
    [x, y, pressed] = [clientX, clientY, name];
    Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
    changes.observe(document.body, { subtree: true, childList: true, attributes: true });
    timer = setTimeout(lift, DOUBLE_TAP_MS);
  }

  addEventListener("click", watch, { capture: true });
}

/**
 * A control is known by its words, so that quick taps on a "Next" that is made anew all count.
 * @param {EventTarget | null | undefined} target
 */
function nameOf(target) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control && (control.getAttribute("aria-label") ?? control.textContent);
}
