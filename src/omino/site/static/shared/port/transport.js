/** How calls reach Python on a static site: through Web Workers, and never over the network. */

import { earlyReply } from "../../early/replies.js";
import { Dropped } from "../../python/download.js";
import { engine } from "../../python/engine.js";
import { release } from "../../release.js";
import { welcomed } from "../../welcome.js";
import { messageOf } from "../dom.js";
import { languageFile, say } from "../language.js";

/** @import { OnProgress } from "./types.js" */

/**
 * @param {string} name
 * @param {string} json
 * @param {AbortSignal | undefined} signal
 * @param {OnProgress} onProgress
 * @returns {Promise<any>} The port's reply.
 */
export function send(name, json, signal, onProgress) {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve(null);
    const drop = () => resolve(null);
    signal?.addEventListener("abort", drop);
    answer(name, json, signal, onProgress)
      .catch((error) => ({ error: explained(error), kind: "unreachable" }))
      .then(resolve)
      .finally(() => signal?.removeEventListener("abort", drop));
  });
}

/** @param {unknown} error */
function explained(error) {
  if (!(error instanceof Dropped)) return say("engine-stopped", { cause: messageOf(error) });
  engine.checkRelease();
  return say("engine-incomplete");
}

/**
 * Resolves when Python has started. Null if it runs already.
 * @returns {Promise<unknown> | null}
 */
export function starting() {
  return engine.state.stage === "ready" ? null : engine.ready;
}

/**
 * @param {string} name
 * @param {string} json
 * @param {AbortSignal | undefined} signal
 * @param {OnProgress} onProgress
 */
async function answer(name, json, signal, onProgress) {
  const request = JSON.parse(json);
  const known = (await recorded(name, request)) ?? (starting() && earlyReply(name, request));
  if (name === "open" && request.share) {
    const opened = known || JSON.parse(await engine.call(name, json, signal));
    return opened.error ? opened : welcomed(opened);
  }
  if (known) return known;
  if (name === "load" || !request.game?.pending) {
    return JSON.parse(await engine.call(name, json, signal, onProgress));
  }
  // Only `load` makes a game's pending moves.
  const loaded = JSON.parse(await engine.call("load", json, signal));
  if (loaded.error) return loaded;
  const caughtUp = JSON.stringify({ ...request, game: loaded.game });
  const reply = JSON.parse(await engine.call(name, caughtUp, signal, onProgress));
  return name === "move" ? { ...reply, changed: true } : reply;
}

/** @type {Record<string, any>} */
const fetched = {};

/**
 * The reply that Python gave when the site was written, if there is one and it can be had.
 * @param {string} name
 * @param {Record<string, unknown>} request
 */
async function recorded(name, { lang, ...request }) {
  const known = release.recorded[`${name} ${JSON.stringify(request)}`];
  if (!known) return null;
  const file = `${lang}.${known}`;
  try {
    fetched[file] ??= await languageFile(file);
    return structuredClone(fetched[file]);
  } catch {
    return null;
  }
}
