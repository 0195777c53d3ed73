/** The list of saved games, with export and import. */

import { clockText } from "../play/timer.js";
import { button, confirmed, failure, fileButton, iconButton, notice } from "../shared/controls.js";
import { announce, download, el, fill, graded } from "../shared/dom.js";
import { thumbnail } from "../shared/grid-view/scene.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";
import { PortError } from "../shared/port/port.js";
import { starting } from "../shared/port/transport.js";
import { exported, imported } from "../shared/storage/game-files.js";
import { mayBeCleared } from "../shared/storage/persistence.js";
import { preferences } from "../shared/storage/preferences.js";
import { followResults, results } from "../shared/storage/results.js";
import { deleteSave, followSaves, loaded, promote, saves } from "../shared/storage/saved-games.js";
import { trouble } from "../shared/storage/storage.js";
import { offerErasing } from "./erase-results.js";

/** @import { Save } from "../shared/storage/saved-games.js" */
/** @import { Genre, Opened } from "../shared/port/types.js" */

const AT_A_TIME = 5;
// Beyond this many cells a thumbnail is only grey, and slow to draw.
const LARGEST_THUMBNAIL = 900;
const SEVEN_DAYS =
  "Safari clears a site’s games and results after seven days of browsing without a visit to it." +
  " Export keeps a copy. An installed app is spared: choose Share, then Add to Home Screen or" +
  " Add to Dock, and import your games there.";

/**
 * The card that lists them, a short cut to the one that was played last, and their import.
 * @param {Genre[]} genres
 * @param {AbortSignal} signal
 */
export async function savedGames(genres, signal) {
  const latest = el("div", { class: "card latest" });
  const lists = el("div", { class: "stack" });
  const status = el("div", { class: "status" });
  const exporting = button([icon("download"), "Export"], () =>
    download("omino-games.json", exported(), "application/json"),
  );
  const erasing = button([icon("trash"), "Erase results"], () => offerErasing(genres), {
    hidden: true,
  });
  const shown = { "Under way": AT_A_TIME, Finished: AT_A_TIME };
  let paints = 0;

  /** @param {unknown} error */
  const fail = (error) => signal.aborted || fill(status, failure(error));
  const repaint = () => paint().catch(fail);

  /**
   * @param {keyof typeof shown} title
   * @param {Save[]} all
   */
  async function list(title, all) {
    const rows = await Promise.all(all.slice(0, shown[title]).map((save) => row(save, signal)));
    const left = all.length - rows.length;
    const more = () => {
      shown[title] += 4 * AT_A_TIME;
      repaint();
    };
    return [
      all.length > 0 && el("h3", { class: "muted small" }, title),
      all.length > 0 && el("ul", { class: "games", "aria-label": title }, rows),
      left > 0 && button(`Show more (${left})`, more, { class: "button quiet" }),
    ];
  }

  async function paint() {
    const turn = ++paints;
    const all = saves();
    const finished = all.filter(({ game }) => game?.listing?.solved);
    const underWay = all.filter(({ game }) => !game?.listing?.solved);
    const parts = [await list("Under way", underWay), await list("Finished", finished)];
    const last = underWay.find(({ game }) => game?.listing);
    const opened = last && (await loaded(last.text, signal));
    if (turn !== paints) return;
    fill(latest, opened && !(opened instanceof PortError) && resuming(last, opened, true));
    const warning = trouble();
    const none = el("p", { class: "muted" }, "Games that you begin are saved here, move by move.");
    fill(lists, warning && notice("bad", say(warning)), all.length === 0 && none, ...parts);
    exporting.disabled = all.length === 0 && results().length === 0;
    erasing.hidden = results().length === 0;
  }

  /** @param {Blob} file */
  async function take(file) {
    const { added, present, refusals, results: solved } = await imported(await file.text());
    const said = [
      `Imported ${added} ${added === 1 ? "game" : "games"}.`,
      solved > 0 && `${solved} ${solved === 1 ? "result was" : "results were"} added.`,
      present > 0 && `${present} ${present === 1 ? "was" : "were"} here already.`,
      refusals.length > 0 && `${refusals.length} could not be read: ${refusals[0].message}`,
    ];
    const text = said.filter(Boolean).join(" ");
    await paint();
    fill(status, notice(refusals.length > 0 ? "bad" : "good", text));
    status.scrollIntoView({ block: "nearest" });
    announce(text);
  }

  followSaves(repaint, signal);
  // An import may add results by the hundred.
  let pause = 0;
  followResults(() => {
    clearTimeout(pause);
    pause = setTimeout(() => signal.aborted || repaint());
  }, signal);
  // Only Python can read a save, and the rest of the screen need not wait for it to start.
  if (starting()) {
    fill(lists, el("p", { class: "muted" }, "Your games will show in a moment."));
    repaint();
    starting()?.then(() => signal.aborted || repaint());
  } else await paint();
  const card = el(
    "section",
    { class: "card stack", "aria-label": "Your games" },
    el("h2", {}, "Your games"),
    lists,
    mayBeCleared() && el("p", { class: "muted small" }, SEVEN_DAYS),
    el(
      "div",
      { class: "row" },
      exporting,
      fileButton([icon("file"), "Import"], (file) => take(file).catch(fail)),
      erasing,
    ),
    status,
  );
  return { latest, card, take };
}

/**
 * @param {Save} save
 * @param {AbortSignal} signal
 */
async function row(save, signal) {
  const opened = await loaded(save.text, signal);
  const name = opened instanceof PortError ? "this save" : opened.view.title;
  const deleting = iconButton("trash", `Delete ${name}`, async () => {
    if (!(await confirmed(`Delete ${name}?`, "This cannot be undone.", "Delete"))) return;
    deleteSave(save);
    announce("Deleted.");
  });
  if (!(opened instanceof PortError)) return el("li", {}, resuming(save, opened), deleting);
  const kept = el(
    "p",
    { class: "small" },
    `${opened.message} It is kept as it is, and Export includes it.`,
  );
  return el("li", {}, notice("bad", kept), deleting);
}

/**
 * @param {Save} save
 * @param {Opened} opened
 */
function resuming(save, opened, isShortCut = false) {
  const { game, view } = opened;
  const time = preferences().timer && game.seconds > 0 && clockText(game.seconds);
  const origin = [graded(view), view.date ?? view.code];
  const lines = [isShortCut ? [view.title] : origin, [opened.standing, time]].map((parts) =>
    parts.filter(Boolean).join(" · "),
  );
  return el(
    "a",
    { class: "game", href: `#/p/${view.share}`, onclick: () => promote(save) },
    el(
      "span",
      { class: "thumbnail" },
      view.width * view.height <= LARGEST_THUMBNAIL && thumbnail(view.scene),
    ),
    el(
      "span",
      {},
      el("b", {}, isShortCut ? "Continue" : view.title),
      lines.map((line) => el("small", {}, line)),
    ),
    isShortCut && icon("forward"),
  );
}
