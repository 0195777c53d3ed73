/** The bar at the top of the page. It shows how the engine is loading, and offers a new release. */

import { isEmbedded } from "./embed/embed.js";
import { engine } from "./python/engine.js";
import { button, iconButton } from "./shared/controls.js";
import { announce, el, fill } from "./shared/dom.js";
import { decimal, say } from "./shared/language.js";
import { trouble } from "./shared/storage/storage.js";

const strip = el("div", { class: "strip" });
const statusBar = el("section", { class: "status-bar" }, strip);
const words = el("span");
const progress = el("progress");
let isOutdated = false;
let remarked = "";

export function showStatusBar() {
  document.body.prepend(statusBar);
  engine.addEventListener("change", paint);
  addEventListener("hashchange", makeRoom);
  // A modal dialog covers the bar, and may itself be waiting for the engine, so it gets a copy of
  // the status.
  new MutationObserver(copyIntoDialogs).observe(document.body, { childList: true });
  addEventListener("language", () => {
    remarked = "";
    const wasHidden = statusBar.hidden;
    label();
    statusBar.hidden = wasHidden;
  });
  label();
  makeRoom();
}

function label() {
  statusBar.ariaLabel = say("engine-name");
  progress.ariaLabel = say("engine-loading");
  document.body.style.setProperty("--awaited", JSON.stringify(say("engine-awaited")));
  paint();
}

/** @param {string} text The bar says it once the engine is ready. */
export function remark(text) {
  remarked = text;
}

export function offerNewRelease() {
  isOutdated = true;
  paint();
}

/**
 * The bar takes or gives up its room only when the screen changes, so that no grid moves under a
 * finger. What does not fit that room lies over the page, and can be dismissed.
 */
function makeRoom() {
  statusBar.hidden = engine.state.stage === "ready" && !isOutdated && !isEmbedded();
  statusBar.classList.toggle("roomed", !statusBar.hidden);
  strip.hidden = false;
}

function paint() {
  const { state } = engine;
  const was = statusBar.dataset.stage;
  statusBar.dataset.stage = state.stage;
  statusBar.hidden = strip.hidden = false;
  const dismiss = iconButton("close", say("site-dismiss"), () => {
    strip.hidden = true;
  });
  if (state.stage === "failed" && !isOutdated) {
    fill(strip, failure(state), !state.retries && dismiss);
  } else if (state.stage === "waiting" && isEmbedded()) {
    // Many browsers give a frame no storage, so there it is a remark and no warning.
    fill(strip, say(trouble() ? "embed-unsaved" : "embed-waiting"));
  } else if (state.stage !== "ready" && state.stage !== "failed") {
    words.textContent = progressText();
    if (state.stage === "downloading") progress.value = state.received / state.total;
    else progress.removeAttribute("value");
    if (!strip.contains(progress)) fill(strip, words, progress);
  } else if (isOutdated) {
    const reload = button(say("site-reload"), () => location.reload(), { class: "button quiet" });
    const news = el("span", { role: "status" }, say("site-new-version"));
    // With no engine, the reload is the only way on.
    fill(strip, news, reload, state.stage === "ready" && dismiss);
  } else if (remarked) {
    fill(strip, el("span", { role: "status" }, remarked), dismiss);
  } else {
    const inFrame = trouble() ? "embed-unsaved" : "embed-ready";
    fill(strip, say(isEmbedded() ? inFrame : "engine-ready"));
    if (was !== "ready") announce(say("engine-ready-said"));
    if (document.querySelector(".screen[aria-busy]:empty")) makeRoom();
  }
  copyIntoDialogs();
}

function progressText() {
  const { state } = engine;
  if (state.stage !== "downloading") return say("engine-starting");
  const [received, total] = [state.received, state.total].map((bytes) => decimal(bytes / 1e6));
  return say("engine-downloading", { received, total });
}

/** @param {{ why: string, retries: boolean }} state */
function failure({ why, retries }) {
  const text = say(retries ? "engine-retrying" : "engine-failed", { why });
  const again = button(say("guard-try-again"), () => engine.load(), { class: "button quiet" });
  return [el("span", { role: "alert" }, text), again];
}

function copyIntoDialogs() {
  const { state } = engine;
  for (const body of document.querySelectorAll(".dialog-body")) {
    const copy =
      body.querySelector(".status-bar-copy") ?? el("div", { class: "status-bar-copy small" });
    if (state.stage === "ready") copy.remove();
    else {
      fill(copy, state.stage === "failed" ? failure(state) : progressText());
      if (!copy.isConnected) body.append(copy);
    }
  }
}
