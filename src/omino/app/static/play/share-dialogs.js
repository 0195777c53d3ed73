/** The dialogs that share a puzzle, and a result. */

import { button, copyButton, labelled, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @import { View } from "../shared/port/types.js" */

/**
 * @param {View} view
 * @param {string} [embedLine]
 */
export function openShare(view, embedLine) {
  const [own, url] = [ownLink(view), linkForOthers(view)];
  const sender = sendButton({ title: view.title, url });
  const input = (/** @type {string} */ value) => el("input", { readonly: true, value });
  openLightDialog(
    say("share-puzzle"),
    el("p", { class: "muted" }, say("share-holds")),
    url === own
      ? toCopy(say("ui-link"), input(url), say("share-copy"), true, sender)
      : [
          ...toCopy(say("share-anyone"), input(url), say("share-copy-anyone"), true, sender),
          ...toCopy(say("share-local"), input(own), say("share-copy"), false),
        ],
    embedLine && toCopy(say("share-embed"), input(embedLine), say("share-copy-embed"), false),
  );
}

/**
 * @param {string} words They tell nothing of the answer.
 * @param {View} view
 */
export function openResult(words, view) {
  const text = `${words}\n${linkForOthers(view)}`;
  const area = el("textarea", { class: "result-text", readonly: true, rows: 6 }, text);
  openLightDialog(
    say("share-result"),
    el("p", { class: "muted" }, say("share-no-spoiler")),
    toCopy(say("share-result-field"), area, say("ui-copy"), true, sendButton({ text })),
  );
}

/** @param {View} view */
function ownLink(view) {
  return new URL(`#/p/${view.share}`, location.href).href;
}

/**
 * Nobody else can reach this computer's own address, so there the link to send is puzz.link's.
 * @param {View} view
 */
function linkForOthers(view) {
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  return isLocal ? view.url : ownLink(view);
}

/** @param {ShareData} shared */
function sendButton(shared) {
  // A frame has the function, but may not use it.
  const maySend = "share" in navigator && navigator.canShare?.(shared) !== false;
  // The promise is rejected when the player changes their mind.
  return maySend && button(say("share-send"), () => navigator.share(shared).catch(() => {}));
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} words On its button.
 * @param {boolean} isPrimary
 * @param {HTMLElement | false} [beside] Another button.
 */
function toCopy(label, field, words, isPrimary, beside) {
  field.addEventListener("focus", () => field.select());
  const copy = copyButton(field, words, { class: isPrimary ? "button primary" : "button" });
  return [labelled(label, field), el("div", { class: "row end" }, beside, copy)];
}
