/** Notes how much help a game takes, in the game and for its puzzle. */

import { helpWith, noteAnswerShown, noteHelp } from "../shared/storage/help.js";

/** @import { GameController } from "./game-controller.js" */
/** @import { Listing } from "../shared/port/types.js" */

/**
 * Call it before the game is first saved.
 * @param {GameController} controller
 */
export function beginCountingHelp(controller) {
  const { history, listing } = controller.game;
  // A game that an earlier release began may have had any number of hints.
  if (history.length === 0) note(controller, { hints: listing?.hints ?? 0 });
}

/**
 * Asking again before the next move is the same hint.
 * @param {GameController} controller
 */
export function countHint(controller) {
  controller.inTurn(() => {
    const { hints, hinted, revision } = controller.game.listing ?? {};
    if (hinted !== undefined && hinted === revision) return;
    const count = Math.max(hints ?? 0, helpWith(controller.game.url).hints) + 1;
    noteHelp(controller.game.url, { hints: count });
    note(controller, { hinted: revision, ...(hints !== undefined && { hints: count }) });
  });
}

/** @param {GameController} controller */
export function noteAnswerSeen(controller) {
  noteAnswerShown(controller.game.url);
  controller.inTurn(() => note(controller, { aid: "answer" }));
}

/**
 * @param {GameController} controller
 * @param {Partial<Listing>} changes
 */
function note(controller, changes) {
  if (controller.view.solved) return;
  const listing = /** @type {Listing} */ ({ ...controller.game.listing, ...changes });
  controller.game = { ...controller.game, listing };
}
