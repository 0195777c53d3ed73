/** Buttons, choices and dialogs that every screen shares. */

import { announce, el, errorWords, fill } from "./dom.js";
import { icon } from "./icons.js";
import { say, withMessages } from "./language.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {Child | Child[]} content
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(content, onclick, attributes = {}) {
  return el("button", { type: "button", class: "button", onclick, ...attributes }, content);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return button(icon(name), onclick, { class: "icon-button", "aria-label": label, title: label });
}

/**
 * A button that asks for a file.
 * @param {Parameters<typeof button>[0]} content
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(content, onFile) {
  const input = el("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // The input is cleared so that choosing the same file again fires `change`.
    input.value = "";
  });
  return button(content, () => input.click());
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * A row of radio buttons that looks like one switch.
 * @param {string} legend
 * @param {string} name
 * @param {{ value: string, label: Child | Child[] }[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function choice(legend, name, options, chosen, onChoose) {
  const labels = options.map(({ value, label }) => {
    const checked = value === chosen;
    const radio = el("input", {
      type: "radio",
      name,
      value,
      checked,
      onchange: () => onChoose(value),
    });
    return el("label", {}, radio, el("span", {}, label));
  });
  return el("fieldset", { class: "choice" }, el("legend", {}, legend), el("div", {}, labels));
}

/**
 * @param {"good" | "bad" | "plain"} tone
 * @param {...(Child | Child[])} content
 */
export function notice(tone, ...content) {
  const sign = tone !== "plain" && icon(tone === "good" ? "check" : "warning");
  const role = tone === "bad" ? "alert" : null;
  return el("div", { class: `notice ${tone}`, role }, sign, el("div", {}, ...content));
}

/**
 * @param {unknown} error
 * @param {...string} after More sentences.
 */
export function failure(error, ...after) {
  return notice("bad", errorWords(error, ...after));
}

/** @type {Promise<unknown> | null} */
let awaited = null;

/**
 * Opens a dialog whose module a first visit does not wait for. If it does not arrive, guard.js says
 * so. On a slow line the player may have pressed again or left, so only the last request counts.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export function later(loading, use) {
  awaited = loading;
  return withMessages(loading).then(
    (module) => awaited === loading && use(module),
    () => dispatchEvent(new Event("dropped")),
  );
}

/** Closes every dialog, and calls off one that is still on its way. */
export function closeDialogs() {
  awaited = null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

let dialogsOpened = 0;

/**
 * Opens a modal dialog, which removes itself when it closes. Only its buttons and Escape close it.
 * @param {string} title
 * @param {...(Child | Child[])} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  dialogsOpened += 1;
  const id = `dialog-${dialogsOpened}`;
  const close = iconButton("close", say("ui-close"), () => dialog.close());
  const body = el("div", { class: "dialog-body" }, el("h2", { id }, title), ...content, close);
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-labelledby": id, onclose: () => dialog.remove() }, body);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Opens a dialog that holds no work, so that a tap beside it may close it.
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function openLightDialog(title, ...content) {
  const dialog = openDialog(title, ...content);
  // A drag out of a text field that ends on the backdrop is no tap.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
  return dialog;
}

/**
 * Asks before something that is hard to take back.
 * @param {string} question
 * @param {Child | Child[]} detail
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  return new Promise((resolve) => {
    const answers = el(
      "div",
      { class: "row end" },
      button(say("ui-cancel"), () => dialog.close()),
      button(yes, () => dialog.close("yes"), { class: "button primary" }),
    );
    const dialog = openDialog(question, el("p", { class: "muted" }, detail), answers);
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A button that copies a field's text. If the browser refuses, it selects the text instead.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} [words]
 * @param {Attributes} [attributes]
 */
export function copyButton(field, words = say("ui-copy"), attributes = {}) {
  const copy = button(words, copyText, attributes);
  async function copyText() {
    const done = await copied(field.value);
    const said = done ? say("ui-copied") : say("ui-selected");
    if (!done) {
      field.focus();
      field.select();
    }
    fill(copy, done && icon("check"), said);
    announce(said);
  }
  return copy;
}

/** @param {string} text */
async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
