/** Which number is meant by the digits that are typed in one cell, in a game or in the editor. */

const SAME_NUMBER_MS = 1200;

export class TypedNumber {
  #digits = "";
  #time = 0;

  /**
   * Two quick digits are more often a correction than a 34. So they join only to make 10 to 19, if
   * the second is a 0, which is no number by itself, or on the way to a number that is expected.
   * @param {string} digit
   * @param {number} time
   * @param {string[]} [expected]
   */
  add(digit, time, expected = []) {
    const first = time - this.#time < SAME_NUMBER_MS ? this.#digits : "";
    const isUsual = first === "1" || (first.length === 1 && digit === "0");
    const goesOn =
      first !== "" && (isUsual || expected.some((one) => one.startsWith(first + digit)));
    const digits = goesOn ? first + digit : digit;
    [this.#digits, this.#time] = [digits === "0" ? "" : digits, time];
    return { number: Number(digits), goesOn };
  }

  /** Anything else that is done ends the number. */
  end() {
    this.#digits = "";
  }
}
