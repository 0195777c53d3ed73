/** The editor's panels are made anew as they change, and the keyboard must not lose its place. */

/**
 * If a control in `area` is removed or hidden while it has the focus, the focus goes to `refuge`.
 * @param {HTMLElement} area
 * @param {HTMLElement} refuge
 */
export function keepFocus(area, refuge) {
  /** @type {Element | null} */
  let last = null;
  area.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  new MutationObserver(() => {
    if (!last || (last.isConnected && !last.closest("[hidden], [inert]"))) return;
    const isLost = [last, document.body, null].includes(document.activeElement);
    last = null;
    if (isLost) refuge.focus({ preventScroll: true });
  }).observe(area, { subtree: true, childList: true, attributeFilter: ["hidden", "inert"] });
}
