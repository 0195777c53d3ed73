/** The switch of language. It shows the same screen again, with its fields as they were. */

import { button, notice, openLightDialog } from "./shared/controls.js";
import { el, fill } from "./shared/dom.js";
import {
  beforeSwitch,
  browsersLanguage,
  catalogue,
  language,
  loadLanguage,
  say,
} from "./shared/language.js";
import { prefer } from "./shared/storage/preferences.js";

/** @param {() => Promise<unknown>} showAgain */
export function openLanguages(showAgain) {
  const status = el("div", { hidden: true });
  const buttons = Object.entries(catalogue.names).map(([code, name]) =>
    button(name, () => choose(code), { lang: code, "aria-pressed": code === language }),
  );
  const dialog = openLightDialog(say("ui-language"), buttons, status);

  /** @param {string} code */
  async function choose(code) {
    const isNew = code !== language;
    // Two catalogues on their way could arrive in either order.
    dialog.inert = true;
    try {
      if (isNew) await Promise.all(beforeSwitch.map((fetchFor) => fetchFor(code)));
      if (isNew) await loadLanguage(code, true);
    } catch {
      status.hidden = false;
      return fill(status, notice("bad", say("ui-language-lost")));
    } finally {
      dialog.inert = false;
    }
    // Choosing what the browser has means following the browser again.
    prefer({ language: code === browsersLanguage ? "" : code });
    dialog.close();
    if (!isNew) return;
    const [before, folds] = [fields(), details().map(({ open }) => open)];
    await showAgain();
    refill(before);
    for (const [at, fold] of details().entries()) fold.open = folds[at] ?? fold.open;
  }
}

/** @returns {HTMLInputElement[]} */
function fields() {
  return Array.from(
    document.querySelectorAll("main :is(form, .days) :is(input, select, textarea)"),
  );
}

function details() {
  return [...document.querySelectorAll(/** @type {"details"} */ ("main form details"))];
}

/**
 * Fills in the screen's fields in order, as a player would, since a choice may change later fields.
 * @param {HTMLInputElement[]} before The same fields, of the screen that has gone.
 */
function refill(before) {
  for (const [at, { name, type, value, checked }] of before.entries()) {
    const field = fields()[at];
    if (field?.name !== name || field.type !== type) return;
    if (type === "radio" && !checked) continue;
    if (field.value === value && field.checked === checked) continue;
    Object.assign(field, { value, checked });
    for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
  }
}
