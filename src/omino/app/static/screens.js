/** Shows the screen that the address names. A screen is a module with `show(root, route)`. */

import { button, closeDialogs, failure, iconButton, later } from "./shared/controls.js";
import { el, fill } from "./shared/dom.js";
import { guardDoubleTaps } from "./shared/double-tap.js";
import { say, withMessages } from "./shared/language.js";
import { timeToRetry } from "./shared/line.js";
import { PortError } from "./shared/port/port.js";
import { parseRoute } from "./shared/routes.js";
import { prefer, preferences } from "./shared/storage/preferences.js";

/** @import { Route } from "./shared/routes.js" */
/** @typedef {{ show: (root: HTMLElement, route: Route) => unknown }} Screen */
/** @typedef {{ section: string, module: string, isFirst?: boolean }} Listed */

/** @type {Map<string, Listed>} */
const SCREENS = new Map([
  ["", { section: "play", module: "./start/start-screen.js" }],
  ["p", { section: "play", module: "./play/play-screen.js" }],
  ["worksheets", { section: "play", module: "./worksheets/worksheets-screen.js" }],
  ["learn", { section: "learn", module: "./learn/learn-screen.js" }],
  ["set", { section: "set", module: "./editor/editor-screen.js" }],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const settings = el("div", { class: "settings" });
const system = matchMedia("(prefers-color-scheme: dark)");
let visit = new AbortController();

/** @type {Route["carried"]} */
let carried = {};

/** @param {{ first: boolean, failures?: number, carries?: boolean }} when */
async function navigate({ first, failures = 0, carries = false }) {
  visit.abort();
  visit = new AbortController();
  if (!carries) carried = {};
  const route = { ...parseRoute(location.hash, visit.signal), carried };
  const name = route.parts[0] ?? "";
  const screen = SCREENS.get(name);
  // Each visit has its own root, so a slow screen cannot paint over the next one.
  const root = el("div", { class: "screen", "aria-busy": true });
  closeDialogs();
  main.replaceChildren(root);
  document.title = "omino";
  markSection(screen?.section);
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
  try {
    if (!screen) throw new Error(say("fail-address"));
    const loading = import(screen.module);
    /** @type {Screen | null} */
    const module = await (screen.isFirst ? loading : withMessages(loading)).catch((error) => {
      if (!(error instanceof TypeError)) throw error;
      // One of its files did not arrive. guard.js says so, and tries again.
      if (!route.signal.aborted) dispatchEvent(new Event("dropped"));
      return null;
    });
    if (!route.signal.aborted) await module?.show(root, route);
  } catch (error) {
    if (route.signal.aborted) return;
    const retry = () => {
      if (!route.signal.aborted) navigate({ first, failures: failures + 1, carries });
    };
    const isUnreachable = error instanceof PortError && error.kind === "unreachable";
    showFailure(root, error, isUnreachable ? retry : null);
    if (isUnreachable) timeToRetry(failures + 1).then(retry);
  }
  root.removeAttribute("aria-busy");
}

/** @param {string | undefined} section */
function markSection(section) {
  for (const link of document.querySelectorAll("[data-section]")) {
    link.ariaCurrent = link.getAttribute("data-section") === section ? "page" : null;
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {(() => unknown) | null} retry
 */
function showFailure(root, error, retry) {
  root.className = "screen narrow stack";
  fill(
    root,
    el("h1", {}, say("fail-open")),
    failure(error),
    el(
      "p",
      {},
      retry
        ? button(say("ui-retry"), retry, { class: "button primary" })
        : el("a", { class: "button primary", href: "#/" }, say("ui-home")),
    ),
  );
}

/** The masthead's words and buttons. */
function furnishMasthead() {
  const words = { play: "ui-play", learn: "ui-learn", set: "ui-set" };
  for (const [section, id] of Object.entries(words)) {
    document.querySelector(`[data-section="${section}"]`)?.replaceChildren(say(id));
  }
  document.querySelector(".masthead nav")?.setAttribute("aria-label", say("ui-sections"));
  fill(settings, iconButton("globe", say("ui-language"), offerLanguages), themeButton());
}

export function offerLanguages() {
  later(import("./language-dialog.js"), ({ openLanguages }) => openLanguages(showAgain));
}

/** The same screen, in the language that was just loaded. */
function showAgain() {
  furnishMasthead();
  dispatchEvent(new Event("language"));
  return navigate({ first: false, carries: true });
}

function themeButton() {
  const toggle = iconButton("theme", say("ui-dark"), () => {
    const dark = toggle.ariaPressed !== "true";
    // Choosing what the system has means following the system again.
    prefer({ theme: dark === system.matches ? "" : dark ? "dark" : "light" });
    apply();
  });
  function apply() {
    const { theme } = preferences();
    document.documentElement.dataset.theme = theme;
    toggle.ariaPressed = `${theme ? theme === "dark" : system.matches}`;
  }
  system.onchange = apply;
  apply();
  return toggle;
}

/** Whether guard.js has found that the app cannot start. */
export function isHalted() {
  return "halted" in document.documentElement.dataset;
}

/**
 * Resolves when the first screen shows.
 * @param {Record<string, Listed>} [own] A static site's screens.
 */
export function showScreens(own = {}) {
  for (const [name, screen] of Object.entries(own)) SCREENS.set(name, screen);
  document.querySelector(".masthead")?.append(settings);
  furnishMasthead();
  guardDoubleTaps();
  addEventListener("hashchange", () => navigate({ first: false }));
  return navigate({ first: true });
}
