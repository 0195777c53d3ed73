/** Runs the port under Pyodide. The first message holds its parts, and each later one is a call. */

/** @import { Parts } from "./python-worker.js" */

const DIGEST_BYTES = 32;

/** @type {ReturnType<typeof start> | undefined} */
let running;

addEventListener("message", async ({ data }) => {
  const isFirst = !running;
  running ??= start(data);
  try {
    const port = await running;
    // Catalogues come with calls, so that a snapshot holds none and serves every language.
    if (!isFirst) for (const catalogues of data[2]) port.learn(catalogues);
    postMessage(isFirst ? "" : port.call(data[0], data[1], tell));
    if (isFirst && data.searches) port.load_solver();
  } catch (error) {
    fail(error);
  }
});

/** @param {string} progress As JSON. It leaves at once, though Python is still at work. */
function tell(progress) {
  postMessage({ progress });
}

/** @param {unknown} error */
function fail(error) {
  // A traceback ends with its cause.
  const text = error instanceof Error ? error.message : `${error}`;
  postMessage({ failure: text.trim().split("\n").at(-1)?.slice(0, 200) });
}

/** @param {Parts} parts */
async function start({ module, loader, emscripten, info, stdlib, solver, omino, snapshot }) {
  const scripts = Promise.all([import(loader), import(emscripten)]).catch((error) => {
    // An import fails with a TypeError when its file did not arrive.
    if (error instanceof TypeError) postMessage({ dropped: true });
    throw error;
  });
  const [[{ loadPyodide }, { default: createPyodideModule }], memory] = await Promise.all([
    scripts,
    snapshot && unsealed(snapshot).catch(() => null),
  ]);
  // Pyodide would fetch and compile its files, which the page has done for all workers.
  // This also leaves Python with no `fetch` that reaches the network.
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    // Pyodide would only log this failure, and then wait for ever.
    instance.catch(fail);
    return { module, instance: await instance };
  };
  /** @param {object} settings */
  async function createWithRoom(settings) {
    const made = await createPyodideModule(settings);
    // Pyodide restores a snapshot into memory of the first size, which omino has outgrown.
    if (memory && memory.byteLength > made.HEAP8.length) made.growMemory(memory.byteLength);
    return made;
  }
  const indexURL = new URL(".", loader).href;
  const python = await loadPyodide({
    createPyodideModule: createWithRoom,
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: { info, packages: {} },
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
  // A snapshot holds Python's memory, and none of its files.
  python.FS.writeFile("/minisat.zip", new Uint8Array(solver));
  python.FS.writeFile("/omino.zip", new Uint8Array(omino));
  if (!memory) {
    python.runPython(`
import sys
sys.path.append("/omino.zip")
from omino.app import in_browser
in_browser.start("/minisat.zip")`);
    try {
      postMessage({ snapshot: await sealed(python.makeMemorySnapshot()) });
    } catch {
      // With no memory to spare for it, each worker starts the slow way.
    }
  }
  return python.pyimport("omino.app.in_browser");
}

/**
 * A snapshot is stored behind its digest, so that no proof can rest on damaged memory.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
async function sealed(memory) {
  return new Blob([await digest(memory), memory]);
}

/** @param {Blob} snapshot */
async function unsealed(snapshot) {
  const [seal, memory] = await Promise.all([
    snapshot.slice(0, DIGEST_BYTES).arrayBuffer(),
    snapshot.slice(DIGEST_BYTES).arrayBuffer(),
  ]);
  return `${await digest(memory)}` === `${new Uint8Array(seal)}` ? memory : null;
}

/**
 * A page that is not secure cannot hash, and stores no snapshot either.
 * @param {BufferSource} bytes
 */
async function digest(bytes) {
  return new Uint8Array(
    (await crypto.subtle?.digest("SHA-256", bytes)) ?? new ArrayBuffer(DIGEST_BYTES),
  );
}
