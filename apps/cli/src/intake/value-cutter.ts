import { isConversation } from "@dagc/core/json";
import { tryJson } from "./json.js";
import { Pending, type Segment } from "./segment.js";

const [NEWLINE, SPACE, QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = Buffer.from('\n "\\,[]{}');

/** Cuts JSON into its top-level values, and a top-level list of conversations into its elements. */
export class ValueCutter {
  readonly #pending = new Pending();
  #line = 1;
  /** The line where the value that is being read starts, or 0 between values. */
  #startLine = 0;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #inList = false;
  /** The value is a list whose first element has not ended yet. */
  #undecided = false;
  /** The value does not start with a bracket, so it is taken to run to the end. */
  #endless = false;

  cut(chunk: Buffer): Segment[] {
    const segments: Segment[] = [];
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === NEWLINE) this.#line++;
      if (this.#inString) {
        this.#inString = this.#escaped || byte !== QUOTE;
        this.#escaped = !this.#escaped && byte === BACKSLASH;
      } else if (this.#startLine === 0) {
        if (this.#starts(byte)) from = at;
      } else if (byte === QUOTE) {
        this.#inString = true;
      } else if (byte === OPEN || byte === OPEN_LIST) {
        this.#depth++;
      } else if ((byte === CLOSE || byte === CLOSE_LIST) && !this.#endless) {
        if (--this.#depth > (this.#undecided ? 1 : 0)) continue;
        this.#pending.add(chunk.subarray(from, at + 1));
        from = at + 1;
        segments.push(...this.#closed());
      }
    }
    if (this.#startLine > 0) this.#pending.add(chunk.subarray(from));
    return segments;
  }

  finish(): Segment[] {
    if (this.#inList) throw new Error(`the list of conversations is not closed: the file ends at line ${this.#line}`);
    return this.#startLine > 0 ? [{ bytes: this.#pending.take(), line: this.#startLine }] : [];
  }

  #starts(byte: number): boolean {
    if (byte <= SPACE || (this.#inList && byte === COMMA)) return false;
    if (this.#inList && byte === CLOSE_LIST) {
      this.#inList = false;
      return false;
    }
    this.#endless = byte !== OPEN && byte !== OPEN_LIST;
    if (this.#endless && this.#inList) throw new Error(`line ${this.#line} holds something other than a conversation`);
    this.#undecided = byte === OPEN_LIST && !this.#inList;
    this.#startLine = this.#line;
    this.#depth = 1;
    return true;
  }

  #closed(): Segment[] {
    let bytes = this.#pending.take();
    let line = this.#startLine;
    if (this.#depth > 0) {
      this.#undecided = false;
      this.#inList = isConversation(tryJson(bytes.subarray(1)));
      if (!this.#inList) {
        this.#pending.add(bytes);
        return [];
      }
      const start = bytes.findIndex((byte, at) => at > 0 && byte > SPACE);
      line += bytes.subarray(0, start).filter((byte) => byte === NEWLINE).length;
      bytes = bytes.subarray(start);
    }
    this.#startLine = 0;
    return [{ bytes, line, listed: this.#inList }];
  }
}
