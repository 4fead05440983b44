/** Half a million tokens. A longer text is left as it is, since a pattern could run out of stack on it. */
export const MAX_CHARS = 2_000_000;

/** A text in fewer characters, which tells a model all that the original did. */
export interface Dense {
  text: string;
  /** Line N still is line N. */
  sameLines: boolean;
  /**
   * The original may be a file that is open for editing, and an exact-match edit could not be copied from `text`:
   * it was JSON over several lines, or held a long string whose lines are now indented, or had repeated lines.
   */
  keepWhileFresh: boolean;
}

/** A re-encoding of lines. Each side returns its input when there is nothing to do. */
export interface LineEncoding {
  encode(text: string): string;
  decode(text: string): string;
  sameLines: boolean;
  /** The lines' own text can be copied from the encoded form. */
  quotable: boolean;
}
