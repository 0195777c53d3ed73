/** One Web Worker that runs Python, as the page sees it. */

import { Dropped } from "./download.js";
import { storeSnapshot } from "./snapshot.js";

/** @import { OnProgress } from "../shared/port/types.js" */

/**
 * All that a worker needs to start. Workers share the compiled module, and the first one to start
 * with no snapshot leaves one for the rest. A switch of language adds to `catalogues`.
 * @typedef {{ module: WebAssembly.Module, loader: string, emscripten: string, info: object, stdlib: ArrayBuffer, solver: ArrayBuffer, omino: ArrayBuffer, catalogues: Record<string, ArrayBuffer>, snapshot: Blob | null }} Parts
 */

export class PythonWorker {
  alive = true;
  /** @type {Error | undefined} */
  #why;
  #worker = new Worker(new URL("worker-script.js", import.meta.url), { type: "module" });
  /** @type {{ resolve: (reply: string) => void, reject: (error: Error) => void, onProgress?: OnProgress }[]} In order. */
  #waiting = [];
  #catalogues;
  #languagesSent = 0;

  /**
   * @param {Parts} parts
   * @param {{ searches: boolean }} use
   */
  constructor(parts, { searches }) {
    this.#catalogues = parts.catalogues;
    this.#worker.onmessage = ({ data }) => {
      if (typeof data === "string") this.#waiting.shift()?.resolve(data);
      else if (data.progress) this.#waiting[0]?.onProgress?.(JSON.parse(data.progress));
      else if (data.snapshot) {
        parts.snapshot = data.snapshot;
        storeSnapshot(data.snapshot);
      } else this.end(data.dropped ? new Dropped() : new Error(data.failure));
    };
    // A script that does not arrive gives an error with no message.
    this.#worker.onerror = ({ message }) => this.end(message ? new Error(message) : new Dropped());
    /** Resolves when Python has started. Calls that come sooner are queued. */
    this.started = this.#post({ ...parts, catalogues: {}, searches });
    this.started.catch(() => {});
  }

  /**
   * The port's reply, as JSON. It rejects if the worker is lost.
   * @param {string} name
   * @param {string} json
   * @param {OnProgress} [onProgress]
   */
  call(name, json, onProgress) {
    const unsent = Object.values(this.#catalogues).slice(this.#languagesSent);
    this.#languagesSent += unsent.length;
    return this.#post([name, json, unsent], onProgress);
  }

  end(why = new Error("it was stopped")) {
    this.alive = false;
    this.#why ??= why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  /**
   * @param {unknown} message
   * @param {OnProgress} [onProgress]
   * @returns {Promise<string>}
   */
  #post(message, onProgress) {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(this.#why);
      this.#waiting.push({ resolve, reject, onProgress });
      this.#worker.postMessage(message);
    });
  }
}
