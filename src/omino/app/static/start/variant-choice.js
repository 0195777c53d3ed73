/** The part of the new-puzzle form that chooses variants. It says at once if they allow no puzzle. */

import { failure } from "../shared/controls.js";
import { el, fill } from "../shared/dom.js";
import { say, withCommas } from "../shared/language.js";
import { call, PortError } from "../shared/port/port.js";
import { variantTicks } from "../shared/variant-ticks.js";

/** @import { Genre } from "../shared/port/types.js" */
/** @import { OptionValues } from "./generator-options.js" */
/** @import { Recipe } from "./new-puzzle-form.js" */

export class VariantChoice {
  #option;
  #ticks;
  #summary = el("summary");
  #refusal = el("div", { class: "status refusal" });
  /** The recipe that was last asked about, as JSON. */
  #asked = "";

  /**
   * @param {Genre} genre
   * @param {Record<string, unknown> | undefined} remembered The generator's options.
   */
  constructor({ options, variants }, remembered) {
    this.#option = options.find(({ kind }) => kind === "variants")?.name ?? "";
    this.#ticks = variantTicks(variants, `${remembered?.[this.#option]}`.split(","));
    this.element = el(
      "div",
      { class: "variant-choice", hidden: !this.#option, onchange: () => this.#sumUp() },
      el("details", {}, this.#summary, this.#ticks.element),
      this.#refusal,
    );
    this.#sumUp();
  }

  /** @returns {OptionValues} */
  changed() {
    const names = this.#ticks.ticked().map(({ name }) => name);
    return names.length > 0 ? { [this.#option]: names.join() } : {};
  }

  /** @param {Omit<Recipe, "code">} recipe What the form now holds. */
  async check(recipe) {
    const asked = JSON.stringify(recipe);
    if (asked === this.#asked) return;
    this.#asked = asked;
    fill(this.#refusal);
    if (!(this.#option in recipe.options)) return;
    try {
      await call("check_recipe", recipe);
    } catch (error) {
      // Any other failure is told when the puzzle is asked for.
      const isRefusal = error instanceof PortError && error.kind === "input";
      if (isRefusal && asked === this.#asked) fill(this.#refusal, failure(error));
    }
  }

  #sumUp() {
    const titles = this.#ticks.ticked().map(({ title }) => title);
    this.#summary.textContent = say("form-variants", {
      count: titles.length,
      titles: withCommas(titles),
    });
  }
}
