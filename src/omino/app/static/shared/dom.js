/** Makes elements. Nothing here parses HTML, so text always stays text. */

import { catalogue, decimal, paragraph, say } from "./language.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An attribute such as `onclick` adds a listener. One that is false or missing is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return furnished(element, attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value !== null && value !== undefined) {
      element.setAttribute(name, `${value}`);
    }
  }
  if (children.length > 0) fill(element, ...children);
  return element;
}

/**
 * Has a screen reader say this, even if it said the same last time.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(el("p", {}, text));
}

/**
 * Loads a style sheet once, by its path from static/. Await it before showing the screen.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function styles(name) {
  const loading =
    sheets.get(name) ??
    new Promise((onload, fail) => {
      const { href } = new URL(`../${name}`, import.meta.url);
      // guard.js tells the user of a file that is needed, and tries again.
      const onerror = () => {
        sheets.delete(name);
        link.remove();
        fail(new Error(say("fail-styles")));
      };
      const link = el("link", { rel: "stylesheet", href, onload, onerror, "data-needed": true });
      document.head.append(link);
    });
  sheets.set(name, loading);
  return loading;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Hands the user a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function messageOf(error) {
  return capitalised(error instanceof Error ? error.message : `${error}`);
}

/**
 * An error's message and any sentences after it, then its detail.
 * @param {unknown} error
 * @param {...string} after
 * @returns {Child[]}
 */
export function errorWords(error, ...after) {
  return [paragraph(messageOf(error), ...after), detailOf(error)];
}

/**
 * What more Python can say of an error or a finding, which is in English.
 * @param {unknown} said
 * @returns {Child}
 */
export function detailOf(said) {
  const { detail } = Object(said);
  return detail && el("small", { lang: "en", class: "detail" }, detail);
}

/**
 * A stored result may have a grade that this release does not know.
 * @param {string | null} grade
 */
export function gradeName(grade) {
  const id = `grade-${grade}`;
  return capitalised(id in catalogue.messages ? say(id) : (grade ?? ""));
}

/**
 * A grade with its rating, such as "Hard 3.4". It is empty if there is no grade.
 * @param {{ grade: string | null, rating?: number | null }} puzzle
 */
export function graded({ grade, rating }) {
  return [gradeName(grade), typeof rating === "number" && decimal(rating)]
    .filter(Boolean)
    .join(" ");
}
