/** The play screen's menu, with the dialog for the keys. */

import { button, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { penpaPanel } from "../shared/penpa-link.js";
import { call } from "../shared/port/port.js";
import { linkOf } from "../shared/routes.js";
import { offerPrint } from "./print-dialog.js";
import { openShare } from "./share-dialogs.js";

/** @import { HintPanel } from "./hint-panel.js" */
/** @import { Setting } from "./play-screen.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { GameController } from "./game-controller.js" */
/** @import { Genre, View } from "../shared/port/types.js" */

/**
 * The summary line and the code.
 * @param {View} view
 */
export function facts({ summary, code }) {
  const why =
    "A code is a seed: with the same genre, size, difficulty and options, it makes this puzzle again.";
  const coded = code && el("span", { class: "code", title: why }, "Code: ", el("b", {}, code));
  return [el("span", {}, summary), " ", coded];
}

/**
 * @param {GameController} controller
 * @param {HintPanel} hintPanel
 * @param {AbortSignal} signal
 * @param {Setting} setting
 */
export function openMenu(controller, hintPanel, signal, { alone, embedLine }) {
  const { view } = controller;
  /** @type {(sign: IconName, words: string, act: () => unknown, disabled?: boolean) => Node} */
  const action = (sign, words, act, disabled = false) => {
    const choose = () => {
      dialog.close();
      act();
    };
    return button([icon(sign), words], choose, { disabled });
  };
  /** @type {(sign: IconName, words: string, href: string, outside?: boolean) => Node} */
  const link = (sign, words, href, outside = false) => {
    const elsewhere = outside ? { target: "_blank", rel: "noopener noreferrer" } : {};
    return el("a", { class: "button", href, ...elsewhere }, icon(sign), words);
  };
  const { showsAnswer } = hintPanel;
  const controls = action("keys", "Controls", () => openControls(view));
  const forGame = [
    view.solved
      ? action("restart", "Play again", hintPanel.playAgain)
      : action(
          "restart",
          "Restart",
          () => controller.move({ kind: "restart" }),
          !view.can_restart || showsAnswer,
        ),
    showsAnswer
      ? action("eye", "Hide the answer", () => hintPanel.dismiss())
      : action("eye", "Show the answer", () => hintPanel.answer()),
  ];
  const inFrame = [
    action("book", "Rules", () => openRules(view, signal).catch((error) => hintPanel.fail(error))),
    controls,
  ];
  const inApp = [
    link("steps", "Step through the solution", `#/learn/solution/${linkOf(view.url)}`),
    link("book", "Rules", `#/learn/${view.genre}`),
    controls,
    action("share", "Share", () => openShare(view, embedLine?.(view))),
    action("print", "Print", () => offerPrint(controller.game, signal)),
    link("pencil", "Open in the editor", `#/set/${linkOf(view.url)}`),
    link("outside", "Open in puzz.link", view.url, true),
    action("outside", "Open in Penpa+", () => offerPenpa(view)),
  ];
  const items = [...forGame, ...(alone ? inFrame : inApp)];
  const about = el("p", { class: "muted small" }, facts(view));
  const dialog = openLightDialog(view.title, about, el("div", { class: "menu" }, items));
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
async function openRules(view, signal) {
  /** @type {{ genres: Genre[] }} */
  const { genres } = await call("about", {}, signal);
  const plain = genres.find(({ name }) => name === view.genre)?.rules;
  const all = [plain, ...view.variants.map(({ brief }) => brief)];
  openLightDialog(
    "Rules",
    all.map((rule) => el("p", {}, rule)),
  );
}

/** @param {View} view */
function offerPenpa(view) {
  const closed = new AbortController();
  const dialog = openLightDialog("Penpa+", penpaPanel(view.url, closed.signal));
  dialog.addEventListener("close", () => closed.abort());
}

/** @param {View} view */
function openControls(view) {
  /** @param {string} on */
  const hasTool = (on) => view.tools.some((tool) => tool.on === on);
  const typed = view.keys.filter((key) => key.length === 1).join(" ");
  /** @type {([string, string] | false)[]} */
  const rows = [
    ["Arrows", "Move the cursor"],
    ["Space", "Tap the cell"],
    ["Shift + arrows", "Drag"],
    [view.largest_number === null ? typed : "0 – 9", "Write in the cell"],
    ["Delete", "Clear the cell"],
    view.pencil && ["P", "Pencil marks"],
    hasTool("edges") && ["B", "Borders: draw them with Shift and the arrows"],
    view.tools.some(({ id }) => id === "shade") && ["S", "Shade regions: tap them with Space"],
    hasTool("nothing") && [
      "V",
      "Compare the block at the cursor with the next one. So does a right click",
    ],
    ["Z, Y", "Undo, redo"],
    ["C", "Check"],
    ["H, Shift + H", "A hint or its next page, and the page before"],
    ["+ −", "Zoom. So do a pinch, and Ctrl with the wheel"],
  ];
  const keys = rows.flatMap((row) =>
    row ? [el("dt", {}, el("kbd", {}, row[0])), el("dd", {}, row[1])] : [],
  );
  openLightDialog("Controls", el("p", {}, view.help), el("dl", { class: "keys" }, keys));
}
