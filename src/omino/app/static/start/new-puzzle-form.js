/** The form that makes a puzzle. The start screen and the worksheets screen both use it. */

import { button, choice, labelled } from "../shared/controls.js";
import { announce, el, fill, gradeName } from "../shared/dom.js";
import { thumbnail } from "../shared/grid-view/scene.js";
import { icon } from "../shared/icons.js";
import { say, sayAround } from "../shared/language.js";
import { numberField } from "../shared/number-field.js";
import { prefer, preferences } from "../shared/storage/preferences.js";
import { results } from "../shared/storage/results.js";
import { GeneratorOptions } from "./generator-options.js";
import { playWhenMade } from "./new-game.js";
import { VariantChoice } from "./variant-choice.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { OptionValues } from "./generator-options.js" */

const OTHER = "other";

/** @typedef {{ genres: Genre[], difficulties: string[], generator: number }} Offer */
/** @typedef {{ genre: string, size: number[], difficulty: string, code: string, options: OptionValues }} Recipe */

/**
 * @param {Offer} about
 * @param {() => unknown} toOpening Goes to the card that opens a puzzle.
 * @param {AbortSignal} signal
 */
export function newPuzzleCard(about, toOpening, signal) {
  const status = el("div", { class: "status" });
  const form = newPuzzleForm(about, async (recipe) => {
    if (await playWhenMade(recipe, about.generator, status, signal)) remember(recipe);
  });
  form.querySelector(".genres")?.after(rulesInBrief(about.genres, form));
  const opening = button([icon("file"), say("load-title")], toOpening, { class: "button quiet" });
  form.prepend(el("div", { class: "row card-head" }, el("h2", {}, say("form-new")), opening));
  form.append(el("button", { class: "button primary large" }, say("form-make")), status);
  return form;
}

/**
 * The next puzzle is made of these settings unasked, so do not call it for any that were cancelled.
 * @param {Omit<Recipe, "code">} recipe
 */
export function remember({ genre, size, difficulty, options }) {
  const byGenre = { ...preferences().options, [genre]: options };
  prefer({ genre, difficulty, size: size.join("x"), options: byGenre });
}

/**
 * The rules of the genre that the form has chosen. They are open until the player has solved one.
 * @param {Genre[]} genres
 * @param {HTMLFormElement} form
 */
function rulesInBrief(genres, form) {
  const known = new Set(results().map(({ genre }) => genre));
  const briefs = genres.map(({ name, title, rules }) =>
    el(
      "details",
      { class: "brief small", open: !known.has(name) },
      el("summary", {}, say("study-rules-of", { title })),
      el(
        "p",
        {},
        sayAround("sentences", {
          first: rules,
          next: el("a", { href: `#/learn/${name}` }, say("form-example")),
        }),
      ),
    ),
  );
  const follow = () => {
    const chosen = new FormData(form).get("genre");
    for (const [place, { name }] of genres.entries()) briefs[place].hidden = name !== chosen;
  };
  form.addEventListener("change", follow);
  follow();
  return el("div", {}, briefs);
}

/**
 * Asks for a genre, a size, a difficulty, variants, a code and the generator's options.
 * The caller adds the button.
 * @param {Offer} about
 * @param {(recipe: Recipe) => unknown} onRecipe
 */
export function newPuzzleForm({ genres, difficulties }, onRecipe) {
  const liked = preferences();
  const first = /** @type {Genre} */ (genres.find(({ name }) => name === liked.genre) ?? genres[0]);
  const sizes = el("div", { class: "stack sizes" });
  // Each genre keeps its own fields, so that switching back and forth loses nothing.
  const optionsOf = Object.fromEntries(
    genres.map((genre) => [
      genre.name,
      new GeneratorOptions(genre, liked.options[genre.name], suit),
    ]),
  );
  const variantsOf = Object.fromEntries(
    genres.map((genre) => [genre.name, new VariantChoice(genre, liked.options[genre.name])]),
  );
  const genreChoice = choice(
    say("form-genre"),
    "genre",
    genres.map(genreOption),
    first.name,
    (chosen) => {
      const genre = genres.find(({ name }) => name === chosen) ?? first;
      fill(sizes, sizeFields(genre, sizeIn(new FormData(form)).join("x")));
      form.querySelector(".generator-options")?.replaceWith(optionsOf[genre.name].element);
      form.querySelector(".variant-choice")?.replaceWith(variantsOf[genre.name].element);
    },
  );
  genreChoice.classList.add("genres");
  fill(sizes, sizeFields(first, liked.size));
  const grades = difficulties.map((value) => ({ value, label: gradeName(value) }));
  const grade = difficulties.includes(liked.difficulty) ? liked.difficulty : "medium";
  const code = el("input", {
    name: "code",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    autocorrect: "off",
    "aria-describedby": "help-code",
  });
  const codeField = el(
    "div",
    {},
    labelled(say("form-code"), code),
    el("p", { id: "help-code", class: "muted small help" }, say("form-code-help")),
  );

  /** @param {string[]} suited The difficulties that an option allows. */
  function suit(suited) {
    const grade = /** @type {RadioNodeList} */ (form.elements.namedItem("difficulty"));
    if (suited.includes(grade.value)) return;
    [grade.value] = suited;
    announce(say("form-now", { grade: say(`grade-${grade.value}`) }));
  }

  function chosen() {
    const data = new FormData(form);
    const [genre, difficulty] = [`${data.get("genre")}`, `${data.get("difficulty")}`];
    const options = { ...optionsOf[genre].changed(), ...variantsOf[genre].changed() };
    return { genre, size: sizeIn(data), difficulty, options };
  }

  function check() {
    const recipe = chosen();
    variantsOf[recipe.genre].check(recipe);
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    onRecipe({ ...chosen(), code: code.value });
  }

  /** @type {HTMLFormElement} */
  const form = el(
    "form",
    { class: "card stack recipe", onsubmit: submit, onchange: check },
    genreChoice,
    sizes,
    choice(say("form-difficulty"), "difficulty", grades, grade, () => {}),
    variantsOf[first.name].element,
    codeField,
    optionsOf[first.name].element,
  );
  return form;
}

/** @param {Genre} genre */
function genreOption({ name, title, sample }) {
  const label = [thumbnail(sample.scene), el("b", {}, title), el("small", {}, sample.motto)];
  return { value: name, label };
}

/**
 * @param {Genre} genre
 * @param {string} liked Such as `8x6`.
 */
function sizeFields({ sizes, default_size, largest_size }, liked) {
  const [width = default_size, height = width] = liked.match(/[1-9]\d*/g)?.map(Number) ?? [];
  const chosen = width === height && sizes.includes(width) ? `${width}` : OTHER;
  /** @type {(words: string, name: string, value: number) => HTMLElement} */
  const side = (words, name, value) => {
    const limits = { min: 1, max: largest_size, required: true };
    const input = numberField({ name, value, ...limits });
    return labelled(words, input);
  };
  const sides = el(
    "fieldset",
    { class: "sides" },
    side(say("form-width"), "width", width),
    side(say("form-height"), "height", height),
  );
  /** @param {string} size */
  const offerSides = (size) => {
    sides.hidden = size !== OTHER;
    sides.disabled = size !== OTHER;
  };
  offerSides(chosen);
  const options = sizes.map((side) => ({ value: `${side}`, label: `${side}` }));
  return [
    choice(
      say("form-size"),
      "size",
      [...options, { value: OTHER, label: say("form-other") }],
      chosen,
      offerSides,
    ),
    sides,
  ];
}

/** @param {FormData} data */
function sizeIn(data) {
  const names = data.get("size") === OTHER ? ["width", "height"] : ["size", "size"];
  return names.map((name) => Number(data.get(name)));
}
