/** The page's side of the service worker, which keeps the site for use with no network. */

import { home, openCache, release, releaseCache } from "./release.js";
import { language } from "./shared/language.js";

/** While this page is open, no newer release deletes the files that it may still ask for. */
export function holdRelease() {
  navigator.locks
    ?.request(releaseCache, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
}

/** @param {() => unknown} listener Called when a reload would give another release. */
export function onNewRelease(listener) {
  const workers = serviceWorkers();
  workers?.addEventListener("message", ({ data }) => {
    if (data?.home === home && data.name !== release.name) listener();
  });
  workers?.startMessages();
}

/** Whether this visit came from the copy on the device. */
export function isStored() {
  return serviceWorkers()?.controller?.scriptURL === `${home}service-worker.js`;
}

/** A language that this device has stored, if there is one. */
export async function storedLanguage() {
  const cache = await openCache();
  for (const code of Object.keys(release.languages)) {
    if (await cache?.match(`${home}app/${release.name}/languages/${code}.json`)) return code;
  }
}

/**
 * Registers the service worker, and has it store the whole site in the page's language.
 * `dropped` is worth another try.
 * @returns {Promise<"stored" | "dropped" | "refused">}
 */
export async function store() {
  const workers = serviceWorkers();
  if (!workers) return "refused";
  try {
    const registration = await workers.register(new URL("service-worker.js", home));
    // An installed app may stay open for weeks, and never navigate.
    update = () => document.hidden || registration.update().catch(() => {});
    if (registration.active) update();
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
    }
    const { active } = registration;
    if (!active) return (await hasRoom()) ? "dropped" : "refused";
    const { port1, port2 } = new MessageChannel();
    active.postMessage(language, [port2]);
    const { data } = await new Promise((resolve) => {
      port1.onmessage = resolve;
    });
    if (data === true) return "stored";
    return (await hasRoom()) ? "dropped" : "refused";
  } catch (error) {
    // Browsers differ in what they throw for a script that does not arrive.
    const arrives = fetch(`${home}service-worker.js`, { cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    );
    return error instanceof TypeError || !(await arrives) ? "dropped" : "refused";
  }
}

/** @type {() => unknown} */
let update = () => {};
document.addEventListener("visibilitychange", () => update());
addEventListener("online", () => update());

/** Whether the engine's files found room in the cache. If so, the small rest should too. */
async function hasRoom() {
  const cache = await openCache();
  const found = Object.values(release.engine).map(({ path }) => cache?.match(home + path));
  return (await Promise.all(found)).every(Boolean);
}

/** There are none on a page that is not secure, and asking throws where storage is off. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker ?? null;
  } catch {
    return null;
  }
}
