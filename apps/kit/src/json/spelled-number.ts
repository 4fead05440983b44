/** A number that JavaScript would write otherwise. The formats keep its digits, as for a number of lossless-json. */
export class SpelledNumber {
  readonly isLosslessNumber = true;
  readonly #spelling: string;

  constructor(spelling: string) {
    this.#spelling = spelling;
  }

  toString(): string {
    return this.#spelling;
  }

  toJSON(): number {
    return Number(this.#spelling);
  }
}
