/** A fault at a known line of a text. */
export class LineError extends Error {
  /** Counted from 0. */
  readonly line: number;

  constructor(message: string, textBefore: string) {
    super(message);
    this.line = textBefore.split("\n").length - 1;
  }
}
