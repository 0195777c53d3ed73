/** The engine's files, from this release's cache or else from the host. */

import { home, openCache } from "../release.js";
import { paragraph, say } from "../shared/language.js";

/** @import { Part } from "../release.js" */

const STALLED_MS = 60_000;

/** The connection or the server is at fault, so a later try may work. */
export class Dropped extends Error {
  constructor(message = say("engine-broke-off")) {
    super(message);
  }
}

/**
 * Files that have arrived, kept until all have, for a page that has no cache.
 * @type {Record<string, ArrayBuffer>}
 */
const arrived = {};

/**
 * The files come one at a time. So a dropped line costs only part of one, and a host that answers
 * in turn neither seems to stall nor keeps a screen's own files waiting behind them all.
 * @param {Record<string, Part>} parts By name.
 * @param {(received: number, total: number) => unknown} [onProgress] Not called for files that are in the cache.
 */
export async function download(parts, onProgress) {
  const cache = await openCache();
  const files = Object.entries(parts);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  const reading = files.map(async ([name, { path }]) => {
    const cached = await cache?.match(home + path);
    if (cached) arrived[name] = await cached.arrayBuffer();
  });
  await Promise.allSettled(reading);
  let received = files.reduce((sum, [name]) => sum + (arrived[name]?.byteLength ?? 0), 0);
  for (const [name, { path, size, hash }] of files.filter(([name]) => !arrived[name])) {
    const url = home + path;
    const bytes = await fetched(url, (more) => {
      received += more;
      onProgress?.(Math.min(received, total), total);
    });
    if (bytes.byteLength !== size || !(await matches(bytes, hash))) {
      distrusted.add(url);
      const Failure = bytes.byteLength < size ? Dropped : Error;
      throw new Failure(say("engine-damaged", { file: name }));
    }
    const type = name.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    const copy = new Response(bytes, { headers: { "Content-Type": type } });
    await cache?.put(url, copy).catch(() => {});
    arrived[name] = bytes;
  }
  const whole = Object.fromEntries(files.map(([name]) => [name, arrived[name]]));
  if (cache) for (const name in parts) delete arrived[name];
  return whole;
}

/**
 * The browser may have cached a bad reply for these addresses, so a retry bypasses its cache.
 * @type {Set<string>}
 */
const distrusted = new Set();

/**
 * @param {string} url
 * @param {(bytes: number) => unknown} onBytes
 */
async function fetched(url, onBytes) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let watching = watch();
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(watching);
      watching = watch();
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  let status = 0;
  try {
    const response = await fetch(url, {
      signal: stalled.signal,
      cache: distrusted.has(url) ? "reload" : "default",
    });
    if (response.ok) return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    status = response.status;
    distrusted.add(url);
  } catch {
    throw stalled.signal.aborted ? new Dropped(say("engine-stalled")) : new Dropped();
  } finally {
    clearTimeout(watching);
  }
  if (status >= 500 || status === 429) throw new Dropped(say("engine-no-answer"));
  const advice = status === 404 && say("engine-reload-advice");
  throw new Error(paragraph(say("engine-host-error", { status }), advice));
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string} hash
 */
async function matches(bytes, hash) {
  // A page that is not secure cannot hash.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === hash;
}
