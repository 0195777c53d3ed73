/**
 * Starts the static site: first the app, then Python, and then the storing of files for use
 * offline.
 */

import { COLLECTION_ROUTE } from "./collection/collection.js";
import { isEmbedded } from "./embed/embed.js";
import { holdRelease, isStored, onNewRelease, store } from "./offline.js";
import { engine } from "./python/engine.js";
import { release } from "./release.js";
import { isHalted, showScreens } from "./screens.js";
import { el, fill } from "./shared/dom.js";
import { loadLanguage } from "./shared/language.js";
import { timeToRetry } from "./shared/line.js";
import { saves, settleFinished } from "./shared/storage/saved-games.js";
import { trouble } from "./shared/storage/storage.js";
import { offerNewRelease, showStatusBar } from "./status-bar.js";

const PRIVACY =
  "There is no analytics and no cookie. Puzzles are made, proved and hinted in this browser, and" +
  " your games are saved only here. The host is asked for nothing but the site’s own files." +
  " Nothing about a puzzle leaves this device, unless you share it or follow a link to puzz.link" +
  " or Penpa+.";

const offline = el("span");
const licences = el("a", { href: new URL("licences.txt", import.meta.url).href }, "Licences");
const footer = el(
  "footer",
  { class: "colophon muted small" },
  el("p", {}, el("b", {}, "Privacy. "), PRIVACY),
  el("p", {}, offline, licences),
);

const STORING = {
  stored: "The site is stored on this device, and works offline. ",
  dropped: "The copy for use offline is not whole yet. It goes on when the connection is back. ",
  refused: "This browser could not store the site for use offline. ",
};

const SCREENS = {
  p: { section: "play", module: "./puzzle-screen.js" },
  embed: { section: "play", module: "./puzzle-screen.js" },
  collection: { section: "collection", module: "./collection/collection-screen.js" },
};

async function start() {
  holdRelease();
  onNewRelease(offerNewRelease);
  engine.addEventListener("outdated", leaveOldRelease);
  // If this fails, each game is still settled when it is opened.
  engine.ready.then(settleFinished).catch(() => {});
  showStatusBar();
  document.querySelector("main")?.after(footer);
  if (release.collection) {
    const link = el("a", { href: COLLECTION_ROUTE, "data-section": "collection" }, "Collection");
    document.querySelector(".masthead nav")?.prepend(link);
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
  await engine.ready;
  for (let failures = 1; ; failures += 1) {
    const outcome = await store();
    fill(offline, STORING[outcome]);
    if (outcome !== "dropped") return;
    await timeToRetry(failures);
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

if (!isHalted()) loadLanguage().then(start, () => dispatchEvent(new Event("dropped")));
