/** A worker for calls that nobody waits for, so that no hint finds its own worker taken. */

import { PythonWorker } from "./python-worker.js";

/** @import { Parts } from "./python-worker.js" */

// Background calls come together and then stop until the next game, so an idle worker is ended to
// free its memory.
const IDLE_MS = 3000;

/** @type {PythonWorker | null} */
let python = null;
let ending = 0;

/**
 * The port's reply, as JSON. The page makes one such call at a time.
 * @param {Parts} parts
 * @param {string} name
 * @param {string} json
 * @param {AbortSignal} [signal]
 */
export async function callInBackground(parts, name, json, signal) {
  clearTimeout(ending);
  const worker = python?.alive ? python : new PythonWorker(parts, { searches: true });
  python = worker;
  const end = () => worker.end();
  signal?.addEventListener("abort", end);
  try {
    return await worker.call(name, json);
  } finally {
    signal?.removeEventListener("abort", end);
    ending = setTimeout(end, IDLE_MS);
  }
}
