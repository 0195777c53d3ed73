/**
 * Keeps one whole release in a cache of its own. `omino site` puts `RELEASE` above this text.
 * A release takes over only when all of its files are stored and have the right hashes. Of the
 * languages, it keeps those that have been used on this device.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the origin, which other sites may share.
const PREFIX = `omino ${HOME} `;
const CACHE = PREFIX + RELEASE.name;
const HASHED = /^(app\/[0-9a-f]{12}\/|engine\/[0-9a-f]{12}-)[\w./-]+$/;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length);
  if (path === "" || path === "index.html") {
    event.respondWith(reply(RELEASE.page, "text/html; charset=utf-8"));
    event.waitUntil(sweep());
  } else if (path === "manifest.webmanifest") {
    event.respondWith(reply(RELEASE.manifest, "application/manifest+json"));
  } else if (HASHED.test(path)) {
    event.respondWith(served(path, request));
  }
});

// A page names its language, and asks whether all is stored, since anything on the origin can
// empty a cache.
worker.addEventListener("message", (event) => {
  /** @param {boolean} isWhole */
  const tell = (isWhole) => () => event.ports[0]?.postMessage(isWhole);
  event.waitUntil(store(event.data).then(tell(true), tell(false)));
});

async function install() {
  await store();
  await worker.skipWaiting();
}

/** @param {string} [language] */
async function store(language) {
  const cache = await caches.open(CACHE);
  const spoken = (await usedLanguages(language)).map((code) => RELEASE.languages[code]);
  /** @type {Record<string, string>} */
  const files = Object.assign({}, RELEASE.files, ...spoken);
  const storing = Object.entries(files).map(async ([path, hash]) => {
    if (await cache.match(HOME + path)) return;
    // An engine file that has not changed is not downloaded again.
    await cache.put(HOME + path, (await kept(path)) ?? (await checked(path, hash)));
  });
  // A failure waits for the rest, so that the next try need not fetch them again.
  await Promise.allSettled(storing);
  await Promise.all(storing);
}

/**
 * A page stores its language's catalogue with the engine, so the caches tell which were used.
 * @param {string} [asked]
 */
async function usedLanguages(asked) {
  const stored = (await releaseCaches()).map(async (name) => (await caches.open(name)).keys());
  const requests = (await Promise.all(stored)).flat();
  const used = Object.keys(RELEASE.languages).filter(
    (code) => code === asked || requests.some(({ url }) => url.endsWith(`-language-${code}.bin`)),
  );
  // Releases from before there were languages spoke English.
  return used.length > 0 ? used : ["en"];
}

async function activate() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) {
    page.postMessage({ home: HOME, name: RELEASE.name });
  }
  await sweep();
}

/** Deletes the other releases of this site, but for those that an open page holds. */
async function sweep() {
  const others = (await releaseCaches()).filter((name) => name !== CACHE);
  const { held = [] } = await navigator.locks.query();
  const { installing, waiting, active } = worker.registration;
  const isSuperseded = worker.serviceWorker && worker.serviceWorker !== active;
  if (installing || waiting || isSuperseded) return;
  const unused = others.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function served(path, request) {
  return (await kept(path).catch(() => null)) ?? fetch(request);
}

/**
 * @param {string} path The path holds a hash, so the copy in any release's cache is the same file.
 */
async function kept(path) {
  for (const cacheName of await releaseCaches()) {
    const found = await caches.match(HOME + path, { cacheName });
    if (found) return found;
  }
  return null;
}

async function releaseCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * @param {string} path
 * @param {string} hash
 */
function checked(path, hash) {
  const integrity = `sha256-${hash}`;
  return fetch(HOME + path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(HOME + path, { integrity, cache: "reload" }),
  );
}

/**
 * @param {string} text
 * @param {string} type
 */
function reply(text, type) {
  return new Response(text, { headers: { "Content-Type": type } });
}
