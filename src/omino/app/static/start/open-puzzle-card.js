/** The card that opens a puzzle from pasted text or from a file. */

import {
  button,
  confirmed,
  failure,
  fileButton,
  labelled,
  openDialog,
} from "../shared/controls.js";
import { detailOf, el, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { paragraph, say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { holdsGames } from "../shared/storage/game-files.js";
import { playGame } from "./new-game.js";

// Base64 is a third longer than the file, and a request may hold 1 MB.
const LARGEST_FILE = 740_000;
// No real export is this large, since a browser's storage holds far less.
const LARGEST_EXPORT = 50_000_000;

/**
 * @param {(file: Blob) => Promise<void>} importGames
 * @param {AbortSignal} signal
 */
export function openPuzzleCard(importGames, signal) {
  const status = el("div", { class: "status" });
  const text = el("textarea", {
    rows: 2,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
  });

  /**
   * @param {() => Promise<object>} source
   * @param {number} [index] Which of many puzzles.
   * @returns {Promise<unknown>}
   */
  async function open(source, index) {
    fill(status);
    try {
      const reply = await call("open", { ...(await source()), index }, signal);
      if (reply.count > 1 && index === undefined)
        return choose(reply, (chosen) => open(source, chosen));
      const note = [reply.note, detailOf(reply)];
      if (reply.note && !(await confirmed(say("load-how"), note, say("ui-play")))) return;
      await playGame(reply, signal);
    } catch (error) {
      fail(error);
    }
  }

  /** @param {unknown} error */
  function fail(error) {
    if (!signal.aborted) fill(status, failure(error));
  }

  /** @param {File} file */
  async function openFile(file) {
    fill(status);
    if (file.size <= LARGEST_EXPORT && holdsGames(await file.text())) return importGames(file);
    return open(() => encoded(file));
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    if (!holdsGames(text.value)) return open(async () => pasted(text.value));
    fill(status);
    return importGames(new Blob([text.value])).catch(fail);
  }

  const label = say("load-paste");
  return el(
    "form",
    { class: "card stack", onsubmit: submit },
    el("h2", {}, say("load-title")),
    labelled(label, text),
    el(
      "div",
      { class: "row" },
      el("button", { class: "button" }, say("load-open")),
      fileButton([icon("file"), say("load-file")], (file) => openFile(file).catch(fail)),
    ),
    status,
  );
}

/**
 * A share link may come from omino at any address.
 * @param {string} text
 */
function pasted(text) {
  const share = /^\s*https?:\S*#\/(?:p|embed)\/(\S+)\s*$/.exec(text)?.[1];
  return share ? { share } : { text };
}

/**
 * The port reads the bytes, because a file need not be UTF-8.
 * @param {File} file
 */
async function encoded(file) {
  if (file.size > LARGEST_FILE) throw new Error(say("load-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/**
 * @param {{ count: number, titles: string[] }} found
 * @param {(index: number) => unknown} onChoose
 */
function choose({ count, titles }, onChoose) {
  const options = titles.map((title, index) =>
    button([el("span", { class: "muted" }, index + 1), title], () => {
      dialog.close();
      onChoose(index);
    }),
  );
  const shown = count > titles.length ? say("load-first", { count: titles.length }) : "";
  const dialog = openDialog(
    say("load-which"),
    el("p", { class: "muted" }, paragraph(say("load-count", { count }), shown)),
    el("div", { class: "stack options" }, options),
  );
}
