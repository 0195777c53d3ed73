/** The one way from the page to the game, which is Python. See docs/app-port.md. */

import { language, say } from "../language.js";
import { send } from "./transport.js";

/** @import { OnProgress } from "./types.js" */

const LARGEST_REQUEST = 1_000_000;

export class PortError extends Error {
  /**
   * @param {string} message
   * @param {string} kind One of the port's kinds, or `unreachable`.
   * @param {string} [detail] More about it, in English.
   */
  constructor(message, kind, detail) {
    super(message);
    this.kind = kind;
    this.detail = detail;
  }
}

/**
 * Throws a PortError, or the signal's reason if it aborts, which also cancels the work.
 * @param {string} name
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 * @param {OnProgress} [onProgress] Told how far a long call has got.
 * @returns {Promise<any>}
 */
export async function call(name, request = {}, signal, onProgress) {
  const json = JSON.stringify({ ...request, lang: language });
  if (new TextEncoder().encode(json).length > LARGEST_REQUEST) {
    throw new PortError(say("fail-large"), "input");
  }
  const reply = await send(name, json, signal, (progress) => {
    if (!signal?.aborted) onProgress?.(progress);
  });
  signal?.throwIfAborted();
  if (reply.error) throw new PortError(reply.error, reply.kind, reply.detail);
  return reply;
}
