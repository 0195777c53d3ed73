/** The list of saved games, with export and import. */

import { clockText } from "../play/timer.js";
import { button, confirmed, failure, fileButton, iconButton, notice } from "../shared/controls.js";
import { announce, detailOf, download, el, errorWords, fill, graded } from "../shared/dom.js";
import { thumbnail } from "../shared/grid-view/scene.js";
import { icon } from "../shared/icons.js";
import { paragraph, say } from "../shared/language.js";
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

/**
 * The card that lists them, a short cut to the one that was played last, and their import.
 * @param {Genre[]} genres
 * @param {AbortSignal} signal
 */
export async function savedGames(genres, signal) {
  const latest = el("div", { class: "card latest" });
  const lists = el("div", { class: "stack" });
  const status = el("div", { class: "status" });
  const exporting = button([icon("download"), say("games-export")], () =>
    download("omino-games.json", exported(), "application/json"),
  );
  const erasing = button([icon("trash"), say("best-erase")], () => offerErasing(genres), {
    hidden: true,
  });
  const shown = { "games-under-way": AT_A_TIME, "games-finished": AT_A_TIME };
  let paints = 0;

  /** @param {unknown} error */
  const fail = (error) => signal.aborted || fill(status, failure(error));
  const repaint = () => paint().catch(fail);

  /**
   * @param {keyof typeof shown} id
   * @param {Save[]} all
   */
  async function list(id, all) {
    const title = say(id);
    const rows = await Promise.all(all.slice(0, shown[id]).map((save) => row(save, signal)));
    const left = all.length - rows.length;
    const more = () => {
      shown[id] += 4 * AT_A_TIME;
      repaint();
    };
    return [
      all.length > 0 && el("h3", { class: "muted small" }, title),
      all.length > 0 && el("ul", { class: "games", "aria-label": title }, rows),
      left > 0 && button(say("games-more", { count: left }), more, { class: "button quiet" }),
    ];
  }

  async function paint() {
    const turn = ++paints;
    const all = saves();
    const finished = all.filter(({ game }) => game?.listing?.solved);
    const underWay = all.filter(({ game }) => !game?.listing?.solved);
    const parts = [await list("games-under-way", underWay), await list("games-finished", finished)];
    const last = underWay.find(({ game }) => game?.listing);
    const opened = last && (await loaded(last.text, signal));
    if (turn !== paints) return;
    fill(latest, opened && !(opened instanceof PortError) && resuming(last, opened, true));
    const warning = trouble();
    const none = el("p", { class: "muted" }, say("games-none"));
    fill(lists, warning && notice("bad", say(warning)), all.length === 0 && none, ...parts);
    exporting.disabled = all.length === 0 && results().length === 0;
    erasing.hidden = results().length === 0;
  }

  /** @param {Blob} file */
  async function take(file) {
    const { added, present, refusals, results: solved } = await imported(await file.text());
    const [refusal] = refusals;
    const text = paragraph(
      say("games-imported", { count: added }),
      solved > 0 && say("games-added", { count: solved }),
      present > 0 && say("games-present", { count: present }),
      refusal && say("games-refused", { count: refusals.length, why: refusal.message }),
    );
    await paint();
    fill(status, notice(refusal ? "bad" : "good", text, detailOf(refusal)));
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
    fill(lists, el("p", { class: "muted" }, say("games-soon")));
    repaint();
    starting()?.then(() => signal.aborted || repaint());
  } else await paint();
  const card = el(
    "section",
    { class: "card stack", "aria-label": say("games-title") },
    el("h2", {}, say("games-title")),
    lists,
    mayBeCleared() && el("p", { class: "muted small" }, say("games-safari")),
    el(
      "div",
      { class: "row" },
      exporting,
      fileButton([icon("file"), say("games-import")], (file) => take(file).catch(fail)),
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
  const which =
    opened instanceof PortError ? { named: false } : { named: true, title: opened.view.title };
  const deleting = iconButton("trash", say("games-delete-one", which), async () => {
    if (
      !(await confirmed(say("games-delete-ask", which), say("games-for-good"), say("games-delete")))
    )
      return;
    deleteSave(save);
    announce(say("games-deleted"));
  });
  if (!(opened instanceof PortError)) return el("li", {}, resuming(save, opened), deleting);
  const kept = el("p", { class: "small" }, errorWords(opened, say("games-kept")));
  return el("li", {}, notice("bad", kept), deleting);
}

/**
 * @param {Save} save
 * @param {Opened} opened
 */
function resuming(save, opened, isShortCut = false) {
  const { game, view } = opened;
  const time = preferences().timer && game.seconds > 0 && clockText(game.seconds);
  const [year, month, day] = view.date?.split("-") ?? [];
  const origin = [graded(view), day ? say("today-date", { year, month, day }) : view.code];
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
      el("b", {}, isShortCut ? say("today-continue") : view.title),
      lines.map((line) => el("small", {}, line)),
    ),
    isShortCut && icon("forward"),
  );
}
