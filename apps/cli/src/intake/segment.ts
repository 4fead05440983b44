import { pastLimit } from "@dagc/core/json";

/** The bytes of one JSON value, or of a line that should be one. */
export interface Segment {
  bytes: Uint8Array;
  line: number;
  /** It is an element of a list of conversations. */
  listed?: boolean;
}

/** The largest coding sessions, screenshots included, stay under half of this. */
export const MOST_CONVERSATION_BYTES = 256_000_000;
export const tooLarge = (): Error => pastLimit(MOST_CONVERSATION_BYTES, "bytes in one conversation");

/** Bytes that reach over several chunks. */
export class Pending {
  #parts: Buffer[] = [];
  #size = 0;

  add(part: Buffer): void {
    this.#parts.push(part);
    this.#size += part.length;
    if (this.#size > MOST_CONVERSATION_BYTES) throw tooLarge();
  }

  take(): Buffer {
    const bytes = Buffer.concat(this.#parts);
    this.#parts = [];
    this.#size = 0;
    return bytes;
  }
}
