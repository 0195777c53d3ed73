/**
 * Starts the static site: first the app, then Python, and then the storing of files for use
 * offline.
 */

import { COLLECTION_ROUTE } from "./collection/collection.js";
import { isEmbedded } from "./embed/embed.js";
import { holdRelease, isStored, onNewRelease, store, storedLanguage } from "./offline.js";
import { engine } from "./python/engine.js";
import { release } from "./release.js";
import { isHalted, showScreens } from "./screens.js";
import { el, fill } from "./shared/dom.js";
import { beforeSwitch, catalogue, language, loadLanguage, say } from "./shared/language.js";
import { timeToRetry } from "./shared/line.js";
import { saves, settleFinished } from "./shared/storage/saved-games.js";
import { trouble } from "./shared/storage/storage.js";
import { offerNewRelease, remark, showStatusBar } from "./status-bar.js";

const footer = el("footer", { class: "colophon muted small" });
const collectionLink = el("a", { href: COLLECTION_ROUTE, "data-section": "collection" });

const STORING = {
  stored: "site-stored",
  dropped: "site-partly-stored",
  refused: "site-not-stored",
};

const SCREENS = {
  p: { section: "play", module: "./puzzle-screen.js", isFirst: true },
  embed: { section: "play", module: "./puzzle-screen.js", isFirst: true },
  collection: { section: "collection", module: "./collection/collection-screen.js" },
};

async function start() {
  holdRelease();
  onNewRelease(offerNewRelease);
  engine.addEventListener("outdated", leaveOldRelease);
  // If this fails, each game is still settled when it is opened.
  engine.ready.then(settleFinished).catch(() => {});
  showStatusBar();
  beforeSwitch.push((code) => engine.learn(code));
  addEventListener("language", () => {
    furnish();
    if (!isEmbedded()) keepStored();
  });
  furnish();
  document.querySelector("main")?.after(footer);
  if (release.collection) {
    document.querySelector(".masthead nav")?.prepend(collectionLink);
    if (location.hash === "") history.replaceState(null, "", COLLECTION_ROUTE);
  } else if (location.hash === "" && saves().length === 0) {
    history.replaceState(null, "", `#/p/${release.ready[0].share}`);
  }
  // A frame loads the engine only when it is played, and stores no copy of the site.
  if (isEmbedded()) return showScreens(SCREENS);
  // A download waits for the first screen, so that they do not compete for the connection.
  if (isStored()) engine.wake();
  await showScreens(SCREENS);
  engine.wake();
  await keepStored();
}

async function keepStored() {
  const code = language;
  await engine.ready;
  for (let failures = 1; ; failures += 1) {
    const outcome = await store();
    if (code !== language) return;
    furnish(say(STORING[outcome]));
    if (outcome !== "dropped") return;
    await timeToRetry(failures);
  }
}

/**
 * The words that stand outside the screen.
 * @param {string} [storing] What became of the copy for use offline.
 */
function furnish(storing) {
  const href = new URL("licences.txt", import.meta.url).href;
  fill(collectionLink, say("collection-name"));
  fill(
    footer,
    el("p", {}, el("b", {}, say("site-privacy-title")), " ", say("site-privacy")),
    el("p", {}, storing, " ", el("a", { href }, say("site-licences"))),
  );
}

/** With no connection, a language that is stored is better than no page. */
async function loadStoredLanguage() {
  const [wanted, stored] = [language, await storedLanguage()];
  await loadLanguage(stored);
  if (language !== wanted) {
    remark(say("site-language-not-stored", { language: catalogue.names[wanted] }));
  }
}

/** The reader of a frame cannot be expected to look after it, so it reloads if no move is lost. */
function leaveOldRelease() {
  if (isEmbedded() && !trouble() && isFirstReload()) location.reload();
  else offerNewRelease();
}

/** A cache on the way may give this release again, and the frame must not reload without end. */
function isFirstReload() {
  const key = "omino:left-release";
  try {
    const isFirst = sessionStorage.getItem(key) !== release.name;
    sessionStorage.setItem(key, release.name);
    return isFirst;
  } catch {
    return false;
  }
}

if (!isHalted()) {
  loadLanguage()
    .catch(loadStoredLanguage)
    .then(start, () => dispatchEvent(new Event("dropped")));
}
