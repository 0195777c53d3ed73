/**
 * Runs before all else, and speaks when the app cannot: the browser is too old, or one of the
 * page's files did not arrive. It imports nothing, and its syntax is old enough for any browser
 * that may need it. It also chooses the page's language.
 */

{
  const RETRY_MS = 3000;
  // A file may stay away though the page itself arrives. Then reloads should not come in a rush.
  const AFTER_A_RELOAD_MS = 15000;

  const root = document.documentElement;
  /** @type {Record<string, Record<string, string>>} By language. page_messages.py writes them. */
  const early = JSON.parse(Object(document.getElementById("early-words")).textContent);
  const offered = Object.keys(early);

  const chosen = () => {
    try {
      return `${JSON.parse(localStorage.getItem("omino:preferences") || "{}").language}`;
    } catch (_) {
      return "";
    }
  };
  /** @param {readonly string[]} tags */
  const firstOffered = (tags) =>
    tags
      .map((tag) => tag.toLowerCase())
      .map((tag) => (offered.includes(tag) ? tag : tag.split("-")[0]))
      .find((code) => offered.includes(code));

  root.dataset.browsersLanguage = firstOffered(navigator.languages) || root.lang;
  root.lang = firstOffered([chosen()]) || root.dataset.browsersLanguage;

  /** @param {string} id */
  const say = (id) => early[root.lang][id];

  /** @param {() => unknown} act */
  const onceParsed = (act) => {
    if (document.readyState !== "loading") act();
    else document.addEventListener("readystatechange", act, { once: true });
  };

  onceParsed(() => {
    for (const element of document.querySelectorAll("[data-say]")) {
      element.textContent = say(`${element.getAttribute("data-say")}`);
    }
  });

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
    root.dataset.halted = "";
    onceParsed(show);
    return screen;
  };

  /** @type {HTMLElement | null} */
  let shown = null;

  // A browser never asks again for a module that has failed, so the retry is a reload.
  const onDropped = () => {
    if (shown !== null && (shown.isConnected || document.readyState === "loading")) return;
    const again = el("button", "button primary", say("guard-try-again"));
    const words = el("p", "notice", say("guard-dropped"));
    const screen = halt(say("guard-dropped-title"), words, el("p", "", again));
    shown = screen;
    const retry = () =>
      screen.isConnected &&
      // Reloading with no connection would put the browser's own error in this page's place.
      fetch(location.pathname, { cache: "no-store" }).then(
        ({ ok }) => ok && screen.isConnected && location.reload(),
        () => {
          words.textContent = say("guard-still-dropped");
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

  // page_messages.py names the oldest browsers that pass this.
  const isRecent =
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype &&
    "ariaPressed" in Element.prototype &&
    CSS.supports("selector(:has(a))");

  if (location.protocol === "file:") {
    halt(say("guard-file-title"), el("p", "notice", say("guard-file")));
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
    halt(say("guard-old-title"), el("p", "notice", say("guard-old")));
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
