/**
 * Runs before all else, and speaks when the app cannot: the browser is too old, or one of the
 * page's files did not arrive. It imports nothing, and its syntax is old enough for any browser
 * that may need it.
 */

{
  const FLOOR = "Safari 16.4, Firefox 121 or Chrome 112";
  const RETRY_MS = 3000;
  // A file may stay away though the page itself arrives. Then reloads should not come in a rush.
  const AFTER_A_RELOAD_MS = 15000;

  /**
   * @param {string} tag
   * @param {string} className
   * @param {...(Node | string)} children
   */
  const el = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };

  /**
   * Shows this in place of the screen. The app does not start after it.
   * @param {string} heading
   * @param {HTMLElement} words
   * @param {...Node} rest
   */
  const halt = (heading, words, ...rest) => {
    const screen = el("div", "screen narrow stack", el("h1", "", heading), words, ...rest);
    const show = () => {
      const [main] = document.getElementsByTagName("main");
      main.textContent = "";
      main.append(screen);
    };
    words.setAttribute("role", "alert");
    document.documentElement.dataset.halted = "";
    if (document.readyState === "loading")
      document.addEventListener("readystatechange", show, { once: true });
    else show();
    return screen;
  };

  /** @type {HTMLElement | null} */
  let shown = null;

  // A browser never asks again for a module that has failed, so the retry is a reload.
  const onDropped = () => {
    if (shown !== null && (shown.isConnected || document.readyState === "loading")) return;
    const again = el("button", "button primary", "Try again");
    const words = el(
      "p",
      "notice",
      "The connection or the server dropped. This page will load by itself when it is back. Your games are kept.",
    );
    const screen = halt("This page did not arrive", words, el("p", "", again));
    shown = screen;
    const retry = () =>
      screen.isConnected &&
      // Reloading with no connection would put the browser's own error in this page's place.
      fetch(location.pathname, { cache: "no-store" }).then(
        ({ ok }) => ok && screen.isConnected && location.reload(),
        () => {
          words.textContent =
            "There is still no connection. This page will load by itself when it is back. Your games are kept.";
        },
      );
    const keepTrying = () => retry() && setTimeout(keepTrying, RETRY_MS);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    setTimeout(keepTrying, Object(visit).type === "reload" ? AFTER_A_RELOAD_MS : RETRY_MS);
    again.addEventListener("click", retry);
    addEventListener("online", retry);
  };

  const isRecent =
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype &&
    "ariaPressed" in Element.prototype &&
    CSS.supports("selector(:has(a))");

  if (location.protocol === "file:") {
    halt("This page cannot run as a file", el("p", "notice", "It must come from a web server."));
  } else if (isRecent) {
    addEventListener("dropped", onDropped);
    /** @param {Event} event */
    const onError = ({ target }) => {
      // A browser's extension may add files of its own.
      const file = target instanceof Element && target.matches("[data-needed]");
      if (file) onDropped();
    };
    addEventListener("error", onError, true);
  } else {
    const advice = `omino needs ${FLOOR}, or a later version. Update this browser, or open the link in another one.`;
    halt("This browser is too old", el("p", "notice", advice));
  }

  // The oldest browsers that omino supports lack the three functions below.
  if (!AbortSignal.any) {
    AbortSignal.any = (signals) => {
      const any = new AbortController();
      for (const signal of signals) {
        if (signal.aborted) any.abort(signal.reason);
        signal.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
      }
      return any.signal;
    };
  }
  if (!Map.groupBy) {
    Map.groupBy = (items, keyOf) => {
      const groups = new Map();
      Array.from(items).forEach((item, at) => {
        const key = keyOf(item, at);
        groups.set(key, [...(groups.get(key) || []), item]);
      });
      return groups;
    };
  }
  if (!Promise.withResolvers) {
    Promise.withResolvers = () => {
      /** @type {any} */
      const parts = {};
      parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
      return parts;
    };
  }
}
