import { isConversation, pastLimit } from "@dagc/core/json";
import { type Chunks, peek } from "./bytes.js";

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

/** Enough lines to tell JSON Lines from indented JSON when one of them is broken. */
export const TELLING_LINES = 4;
/** Leaves room for blank lines. */
const TELLING_BREAKS = 4 * TELLING_LINES;
const TELLING_BYTES = 8_000_000;

const [NEWLINE, SPACE, QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = Buffer.from('\n "\\,[]{}');

/** The value, or nothing when the bytes are not JSON. */
export function tryJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Bytes that reach over several chunks. */
class Pending {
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

const isBlank = (bytes: Uint8Array): boolean => bytes.every((byte) => byte <= SPACE);

async function* lines(chunks: Chunks | Iterable<Buffer>): AsyncIterable<Segment> {
  const pending = new Pending();
  let line = 1;
  for await (const chunk of chunks) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; from = end + 1, end = chunk.indexOf(NEWLINE, from), line++) {
      pending.add(chunk.subarray(from, end));
      const bytes = pending.take();
      if (!isBlank(bytes)) yield { bytes, line };
    }
    pending.add(chunk.subarray(from));
  }
  const bytes = pending.take();
  if (!isBlank(bytes)) yield { bytes, line };
}

/** Cuts JSON into its top-level values, and a top-level list of conversations into its elements. */
class ValueCutter {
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

async function* values(chunks: Chunks): AsyncIterable<Segment> {
  const cutter = new ValueCutter();
  for await (const chunk of chunks) yield* cutter.cut(chunk);
  yield* cutter.finish();
}

/** Its first line is a whole value, or else all the next ones are. Names are no guide: `.json` files hold lines too. */
async function isJsonLines(head: readonly Buffer[]): Promise<boolean> {
  const whole: boolean[] = [];
  for await (const { bytes } of lines(head)) {
    if (whole.push(typeof tryJson(bytes) === "object") === TELLING_LINES) break;
  }
  return whole.length > 1 && (whole[0] || whole.slice(1).every(Boolean));
}

export async function* segmentsOf(chunks: Chunks): AsyncIterable<Segment> {
  let bytes = 0;
  let breaks = 0;
  const [head, all] = await peek(chunks, (read) => {
    const newest = read.at(-1) ?? Buffer.alloc(0);
    bytes += newest.length;
    for (let at = newest.indexOf(NEWLINE); at >= 0; at = newest.indexOf(NEWLINE, at + 1)) breaks++;
    return bytes >= TELLING_BYTES || breaks >= TELLING_BREAKS;
  });
  yield* (await isJsonLines(head)) ? lines(all) : values(all);
}
