/** A variant's rules page. It has an address in Learn, and also opens over any grid that obeys it. */

import { failure, openLightDialog } from "../shared/controls.js";
import { keepPlace } from "../shared/detour.js";
import { el, fill, styles } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { call } from "../shared/port/port.js";
import { judged, lessonRoute, linkOut } from "./common.js";

/** @import { Variant } from "../shared/port/types.js" */
/** @import { Figure, LessonName } from "./common.js" */

/**
 * @typedef {Variant & { rule: string, figures: Figure[], lesson: LessonName | null }} Page
 * @typedef {{ genre_title: string, pages: Page[] }} Pages
 */

/**
 * @param {string} genre
 * @param {Variant[]} variants
 */
export function variantLinks(genre, variants) {
  const links = variants.map(({ name, title }) =>
    el("li", {}, el("a", { class: "button", href: `#/learn/${genre}/variant/${name}` }, title)),
  );
  return el("ul", { class: "row lessons" }, links);
}

/**
 * @param {HTMLElement} root
 * @param {string} genre
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function showVariant(root, genre, name, signal) {
  /** @type {Pages} */
  const { genre_title, pages } = await call("variant_pages", { genre }, signal);
  const page = pages.find((one) => one.name === name);
  if (!page) throw new Error(say("study-no-variant", { title: genre_title }));
  const others = pages.filter((one) => one !== page);
  const plain = el(
    "a",
    { href: `#/learn/${genre}` },
    say("study-plain-too", { title: genre_title }),
  );
  keepPlace(signal, () => ({ words: "study-to-rules", place: null }));
  document.title = `${page.title} · omino`;
  root.classList.add("narrow");
  fill(
    root,
    linkOut(),
    el("h1", {}, page.title),
    el("div", { class: "card stack" }, told(genre, page), el("p", {}, plain)),
    el("h2", {}, say("study-others")),
    variantLinks(genre, others),
  );
}

/**
 * The pages of some variants in a dialog, so that the grid stays as it is.
 * @param {string} genre
 * @param {Variant[]} variants
 */
export async function openVariants(genre, variants) {
  const body = el("div", { class: "stack" }, el("span", { class: "spinner" }));
  const isOne = variants.length === 1;
  const dialog = openLightDialog(isOne ? variants[0].title : say("study-extra"), body);
  try {
    /** @type {[Pages, unknown]} */
    const [{ pages }] = await Promise.all([
      call("variant_pages", { genre }),
      styles("learn/learn.css"),
    ]);
    const shown = variants.flatMap(({ name }) => pages.filter((page) => page.name === name));
    fill(body, ...shown.map((page) => [!isOne && el("h3", {}, page.title), ...told(genre, page)]));
    dialog.scrollTop = 0;
  } catch (error) {
    fill(body, failure(error));
  }
}

/**
 * @param {string} genre
 * @param {Page} page
 */
function told(genre, { rule, figures, lesson }) {
  const href = lesson && lessonRoute(genre, lesson.slug);
  return [
    el("p", { class: "lead" }, rule),
    judged(figures),
    lesson &&
      el(
        "p",
        { class: "leads-away" },
        el("a", { href }, say("ui-lesson", { title: lesson.title })),
      ),
  ];
}
