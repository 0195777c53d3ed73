/** How calls reach Python under `omino play`. A static site has another file in this one's place. */

import { say } from "../language.js";

/** @import { OnProgress } from "./types.js" */

const LINES = "application/x-ndjson";

/**
 * @param {string} name
 * @param {string} json
 * @param {AbortSignal | undefined} signal
 * @param {OnProgress} onProgress
 * @returns {Promise<any>} The port's reply.
 */
export async function send(name, json, signal, onProgress) {
  try {
    const headers = { "Content-Type": "application/json", Accept: `${LINES}, application/json` };
    const response = await fetch(`api/${name}`, { method: "POST", headers, body: json, signal });
    if (response.headers.get("Content-Type") !== LINES) return await response.json();
    return await replyAfterProgress(response, onProgress);
  } catch {
    return { error: say("fail-server"), kind: "unreachable" };
  }
}

/**
 * @param {Response} response
 * @param {OnProgress} onProgress
 */
async function replyAfterProgress({ body }, onProgress) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, reply] = ["", null];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      if ("doing" in message) onProgress(message);
      else reply = message;
    }
  }
  if (!reply) throw new Error("The reply was cut short.");
  return reply;
}

/**
 * Resolves when Python has started. Null if it runs already.
 * @returns {Promise<unknown> | null}
 */
export function starting() {
  return null;
}
