/** The editor's dialogs: a new grid, another size, its rules, an existing puzzle, and export. */

import {
  button,
  choice,
  copyButton,
  failure,
  labelled,
  notice,
  openDialog,
} from "../shared/controls.js";
import { detailOf, download, el, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/language.js";
import { numberField } from "../shared/number-field.js";
import { penpaPanel } from "../shared/penpa-link.js";
import { call } from "../shared/port/port.js";
import { variantTicks } from "../shared/variant-ticks.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Draft } from "./editor-screen.js" */
/** @typedef {(draft: Draft) => unknown} OnDraft */

/**
 * @param {Draft} draft
 * @param {OnDraft} onDraft
 */
export function askForNew(draft, onDraft) {
  let { genre } = draft;
  const { fields, size } = sizeFields(draft);
  const genres = choice(say("form-genre"), "genre", draft.genres, genre, (chosen) => {
    genre = chosen;
  });
  const note = el("p", { class: "muted small" }, say("set-new-help"));
  ask(
    say("set-new-title"),
    [genres, fields, note],
    say("set-start"),
    () => ({ genre, size: size() }),
    onDraft,
  );
}

/**
 * @param {Draft} draft
 * @param {OnDraft} onDraft
 */
export function askForSize(draft, onDraft) {
  const { fields, size } = sizeFields(draft);
  const text = say("set-size-help");
  const content = [fields, el("p", { class: "muted small" }, text)];
  ask(
    say("set-size-title"),
    content,
    say("set-resize"),
    () => ({ text: draft.url, size: size() }),
    onDraft,
  );
}

/**
 * @param {Draft} draft
 * @param {OnDraft} onDraft
 */
export function askForRules({ url, variants, diagram }, onDraft) {
  const { element, ticked } = variantTicks(
    variants,
    diagram.variants.map(({ name }) => name),
  );
  const note = el("p", { class: "muted small" }, say("set-rules-help"));
  const request = () => ({ text: url, variants: ticked().map(({ name }) => name) });
  ask(say("ui-rules"), [note, element], say("set-rules-use"), request, onDraft);
}

/** @param {OnDraft} onDraft */
export function askForPuzzle(onDraft) {
  const text = el("textarea", { rows: 5, required: true, spellcheck: "false" });
  const file = el("input", {
    type: "file",
    hidden: true,
    async onchange() {
      text.value = (await file.files?.[0]?.text()) ?? text.value;
    },
  });
  const content = [
    labelled(say("set-source"), text),
    button([icon("file"), say("set-file")], () => file.click()),
    file,
  ];
  ask(say("load-title"), content, say("load-open"), () => ({ text: text.value }), onDraft);
}

/** @param {string} url */
export async function offerExports(url) {
  /** @type {{ formats: { label: string, file: string, text?: string, refusal?: string, detail?: string }[] }} */
  const { formats } = await call("exports", { url });
  const result = el("div", { class: "stack" });
  const options = formats.map(({ label }) => el("option", {}, label));
  const select = el("select", {}, options, el("option", {}, say("set-penpa")));
  const closed = new AbortController();
  /** @type {HTMLElement | undefined} */
  let penpa;
  select.addEventListener("change", showFormat);

  function showFormat() {
    if (select.selectedIndex === formats.length) {
      penpa ??= penpaPanel(url, closed.signal);
      return fill(result, penpa);
    }
    const { file, text, refusal, detail } = formats[select.selectedIndex];
    if (text === undefined) return fill(result, notice("bad", refusal, detailOf({ detail })));
    // A grid's lines must stay whole, but a link can be folded to be seen.
    const wrap = text.trimEnd().includes("\n") ? "off" : "soft";
    const box = el(
      "textarea",
      { rows: 7, readonly: true, wrap, "aria-label": say("set-text") },
      text,
    );
    const save = button(
      [icon("download"), say("set-save")],
      () => download(file, `${text.trimEnd()}\n`),
      {
        class: "button primary",
      },
    );
    fill(result, box, el("div", { class: "row end" }, copyButton(box), save));
  }

  showFormat();
  const dialog = openDialog(say("games-export"), labelled(say("set-format"), select), result);
  dialog.addEventListener("close", () => closed.abort());
}

/**
 * A form that asks the port for a draft. It stays open, with the reason, if that is refused.
 * @param {string} title
 * @param {Child[]} content
 * @param {string} action
 * @param {() => object} request
 * @param {OnDraft} onDraft
 */
function ask(title, content, action, request, onDraft) {
  const refusal = el("div", { class: "message" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      onDraft(await call("draft", request()));
      dialog.close();
    } catch (error) {
      fill(refusal, failure(error));
    }
  }
  const submit = el("button", { class: "button primary" }, action);
  const form = el("form", { class: "stack", onsubmit }, content, refusal, submit);
  const dialog = openDialog(title, form);
}

/** @param {Draft} draft */
function sizeFields({ diagram, largest_side }) {
  const [width, height] = [diagram.width, diagram.height].map((value) =>
    numberField({ min: 1, max: largest_side, required: true, value }),
  );
  return {
    fields: el(
      "div",
      { class: "sides" },
      labelled(say("form-width"), width),
      labelled(say("form-height"), height),
    ),
    size: () => ({ width: width.valueAsNumber, height: height.valueAsNumber }),
  };
}
