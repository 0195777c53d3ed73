/** The play screen's menu, with the dialog for the keys. */

import { offerLanguages } from "../screens.js";
import { button, openLightDialog } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";
import { penpaPanel } from "../shared/penpa-link.js";
import { call } from "../shared/port/port.js";
import { linkOf } from "../shared/routes.js";
import { facts } from "./facts.js";
import { offerPrint } from "./print-dialog.js";
import { openShare } from "./share-dialogs.js";

/** @import { HintPanel } from "./hint-panel.js" */
/** @import { Setting } from "./play-screen.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { GameController } from "./game-controller.js" */
/** @import { Genre, View } from "../shared/port/types.js" */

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
  const controls = action("keys", say("menu-controls"), () => openControls(view));
  const forGame = [
    view.solved
      ? action("restart", say("won-again"), hintPanel.playAgain)
      : action(
          "restart",
          say("menu-restart"),
          () => controller.move({ kind: "restart" }),
          !view.can_restart || showsAnswer,
        ),
    showsAnswer
      ? action("eye", say("pane-hide"), () => hintPanel.dismiss())
      : action("eye", say("pane-show"), () => hintPanel.answer()),
  ];
  const inFrame = [
    action("book", say("ui-rules"), () =>
      openRules(view, signal).catch((error) => hintPanel.fail(error)),
    ),
    controls,
  ];
  const inApp = [
    link("steps", say("menu-steps"), `#/learn/solution/${linkOf(view.url)}`),
    link("book", say("ui-rules"), `#/learn/${view.genre}`),
    controls,
    action("share", say("share-button"), () => openShare(view, embedLine?.(view))),
    action("print", say("ui-print"), () => offerPrint(controller.game, signal)),
    link("pencil", say("menu-editor"), `#/set/${linkOf(view.url)}`),
    link("outside", say("menu-puzzlink"), view.url, true),
    action("outside", say("menu-penpa"), () => offerPenpa(view)),
  ];
  // On a phone and in a frame there is no masthead, which has the other switch.
  const languages = action("globe", say("ui-language"), offerLanguages);
  const items = [...forGame, ...(alone ? inFrame : inApp), languages];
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
    say("ui-rules"),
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
    [say("keys-arrows"), say("keys-move")],
    [say("keys-space"), say("keys-tap")],
    [say("keys-shift-arrows"), say("keys-drag")],
    [view.largest_number === null ? typed : "0 – 9", say("keys-write")],
    [say("keys-delete"), say("keys-clear")],
    view.pencil && ["P", say("pad-marks")],
    hasTool("edges") && ["B", say("keys-borders")],
    view.tools.some(({ id }) => id === "shade") && ["S", say("keys-shade")],
    hasTool("nothing") && ["V", say("keys-compare")],
    ["Z, Y", say("keys-undo")],
    ["C", say("play-check")],
    [say("keys-h"), say("keys-hint")],
    ["+ −", say("keys-zoom")],
  ];
  const keys = rows.flatMap((row) =>
    row ? [el("dt", {}, el("kbd", {}, row[0])), el("dd", {}, row[1])] : [],
  );
  openLightDialog(say("menu-controls"), el("p", {}, view.help), el("dl", { class: "keys" }, keys));
}
