import type { ItemKind } from "../types.js";

/** Something that must survive, in the original's words. */
export interface Item {
  kind: ItemKind;
  text: string;
  messageIndex?: number;
  /** Its loss is drift at any similarity. */
  binding: boolean;
  /**
   * How it has to survive: by a sentence that says the same, by most of its terms, by its text alone (an id or a
   * path), or only by not being misquoted.
   */
  test: "meaning" | "gist" | "value" | "not-misquoted";
}
