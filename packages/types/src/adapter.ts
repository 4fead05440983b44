import type { View } from "./view.js";

export interface MessageEdit {
  /** Leave the message out. A round is only ever removed whole. */
  remove?: boolean;
  /** By part index: new, non-empty text for a text part or an image, or `null` to drop a reasoning part. */
  parts?: ReadonlyMap<number, string | null>;
  /**
   * A mark for removed rounds, on an assistant message. If the message stays, the mark opens its text, followed by a
   * line break. If it is removed, a plain assistant message with only the mark takes its place.
   */
  mark?: string;
}

/** Edits by index into `View.messages`. */
export type Plan = ReadonlyMap<number, MessageEdit>;

export interface Rendered {
  /** A new payload of the input's shape. Items without an edit are shared with the input, which is never mutated. */
  payload: unknown;
  /** `origins[i]` is where item `i` of the new list stood in the old one. */
  origins: number[];
}

/** A view of one payload, and the way back to it. */
export interface Reading extends View {
  apply(plan: Plan): Rendered;
}

/** Teaches the engine one format. */
export interface FormatAdapter {
  name: string;
  recognises(payload: unknown): boolean;
  /** Throws a `DagcError` that names the place when the payload is malformed. */
  read(payload: unknown): Reading;
}
