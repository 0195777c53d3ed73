/** The one way from the page to the game, which is Python. See docs/app-port.md. */

export class PortError extends Error {
  /**
   * @param {string} message
   * @param {string} kind One of the port's kinds, or `unreachable`.
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/**
 * Throws a PortError, or the signal's reason if it aborts, which also cancels the work.
 * @param {string} name
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(name, request = {}, signal) {
  const reply = await overHttp(name, JSON.stringify(request), signal);
  signal?.throwIfAborted();
  if (reply.error) throw new PortError(reply.error, reply.kind);
  return reply;
}

const LARGEST_REQUEST = 1_000_000;

/**
 * @param {string} name
 * @param {string} json
 * @param {AbortSignal} [signal]
 */
async function overHttp(name, json, signal) {
  const body = new TextEncoder().encode(json);
  if (body.length > LARGEST_REQUEST) {
    throw new PortError("That is too large: the limit is 1 MB.", "input");
  }
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`api/${name}`, { method: "POST", headers, body, signal });
    return await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new PortError("omino does not answer. Is “omino play” still running?", "unreachable");
  }
}
