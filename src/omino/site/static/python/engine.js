/** Python in the visitor's browser: loading it, and handing it calls. */

import { home, isReplaced, release } from "../release.js";
import { messageOf } from "../shared/dom.js";
import { language, say } from "../shared/language.js";
import { timeToRetry } from "../shared/line.js";
import { callInBackground } from "./background-worker.js";
import { Dropped, download } from "./download.js";
import { PythonWorker } from "./python-worker.js";
import { SearchPool } from "./search-pool.js";
import { storedSnapshot, storeSnapshot } from "./snapshot.js";

/** @import { OnProgress } from "../shared/port/types.js" */
/** @import { Parts } from "./python-worker.js" */

/**
 * @typedef {{ stage: "waiting" | "starting" | "ready" }
 *   | { stage: "downloading", received: number, total: number }
 *   | { stage: "failed", why: string, retries: boolean }} State
 * @typedef {{ parts: Parts, moveWorker: PythonWorker, searchPool: SearchPool }} Running
 */

const FOR_MOVES = { searches: false };

/** It fires `change` with each new state. Calls wait until it is ready, through any retries. */
class Engine extends EventTarget {
  /** @type {State} */
  state = { stage: "waiting" };
  /** @type {PromiseWithResolvers<Running>} */
  #running = Promise.withResolvers();
  /** @type {Parts["catalogues"]} */
  #catalogues = {};
  /** Calls in this language may be waiting, though the page has since switched to another. */
  #firstLanguage = "";
  #failures = 0;
  #isOutdated = false;

  get ready() {
    return this.#running.promise;
  }

  /** Begins to load, unless it has. */
  wake() {
    if (this.state.stage === "waiting") this.load();
  }

  async load() {
    this.#report({ stage: "starting" });
    this.#firstLanguage ||= language;
    const parts = { ...release.engine, "language.bin": release.languages[this.#firstLanguage] };
    try {
      const files = await download(parts, (received, total) =>
        this.#report({ stage: "downloading", received, total }),
      );
      this.#catalogues[this.#firstLanguage] = files["language.bin"];
      this.#report({ stage: "starting" });
      this.#running.resolve(await this.#start(files));
      this.#report({ stage: "ready" });
    } catch (error) {
      /** @type {State} */
      const failed = { stage: "failed", why: messageOf(error), retries: error instanceof Dropped };
      this.#report(failed);
      this.#failures += 1;
      this.checkRelease();
      if (!failed.retries) return;
      await timeToRetry(this.#failures);
      if (this.state === failed && !this.#isOutdated) this.load();
    }
  }

  /**
   * Fetches another language for Python. It rejects if that cannot be had.
   * @param {string} code
   */
  async learn(code) {
    this.#catalogues[code] ??= (await download({ [code]: release.languages[code] }))[code];
  }

  /**
   * Call it when a file does not arrive. A host keeps a release only until two more are out, so
   * another try may be of no use. If there is a newer one, this fires `outdated`.
   */
  async checkRelease() {
    this.#isOutdated ||= await isReplaced();
    if (this.#isOutdated) this.dispatchEvent(new Event("outdated"));
  }

  /**
   * The port's reply, as JSON.
   * @param {string} name
   * @param {string} json
   * @param {AbortSignal} [signal]
   * @param {OnProgress} [onProgress]
   */
  async call(name, json, signal, onProgress) {
    const isLong = release.long.includes(name);
    this.wake();
    const running = await this.ready;
    signal?.throwIfAborted();
    if (name === "make_ahead") return callInBackground(running.parts, name, json, signal);
    if (isLong) return running.searchPool.call(name, json, signal, onProgress);
    if (!running.moveWorker.alive) running.moveWorker = new PythonWorker(running.parts, FOR_MOVES);
    return running.moveWorker.call(name, json);
  }

  /** @param {Record<string, ArrayBuffer>} files */
  async #start(files) {
    try {
      const parts = { ...(await partsOf(files)), catalogues: this.#catalogues };
      const running = {
        parts,
        moveWorker: new PythonWorker(parts, FOR_MOVES),
        searchPool: new SearchPool(parts),
      };
      // The worker for searches waits its turn: it gains from the snapshot that the first one
      // leaves, and on a slow device two start more slowly than one.
      await running.moveWorker.started;
      running.searchPool.warm();
      return running;
    } catch (error) {
      if (error instanceof Dropped) throw error;
      await storeSnapshot(null);
      throw new Error(say("engine-cannot-start", { cause: messageOf(error) }));
    }
  }

  /** @param {State} state */
  #report(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<Omit<Parts, "catalogues">>}
 */
async function partsOf(files) {
  const snapshot = storedSnapshot();
  const packed = new Blob([files["python.bin"]]).stream();
  const wasm = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  /** @param {string} name */
  const address = (name) => new URL(release.engine[name].path, home).href;
  return {
    module: await WebAssembly.compile(await wasm.arrayBuffer()),
    loader: address("loader.js"),
    emscripten: address("emscripten.js"),
    info: release.pyodide,
    stdlib: files["stdlib.zip"],
    solver: files["minisat.zip"],
    omino: files["omino.zip"],
    snapshot: await snapshot,
  };
}

export const engine = new Engine();
