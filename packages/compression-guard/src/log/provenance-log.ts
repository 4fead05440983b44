import { type FileHandle, mkdir, open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { check, checkOptions, DagcError, EXPECT, refuseNewerVersion } from "@dagc/types";
import {
  EMPTY_HEAD,
  formatLine,
  hashOf,
  isTornLine,
  KEY,
  LOG_VERSION,
  type LogHead,
  type LogKey,
  type LogRecord,
  parseLine,
} from "./entry.js";

const NEWLINE = 0x0a;
const CHUNK_BYTES = 64 * 1024;
/** Waits longer in all than the ten seconds after which a crashed writer's lock goes stale. */
const LOCK_RETRIES = { retries: 150, minTimeout: 5, maxTimeout: 100, randomize: true };

/** An append-only, hash-chained file of audits, which only its owner can read. Processes may share one. */
export class ProvenanceLog {
  readonly path: string;
  readonly #key: LogKey | undefined;
  #head: LogHead | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  /** With a `key`, nobody who lacks it can rewrite the chain unnoticed. */
  constructor(path: string, options: { key?: LogKey } = {}) {
    this.path = resolve(check("the log's path", path, EXPECT.name, "INVALID_OPTION"));
    this.#key = checkOptions(options, { key: KEY }).key;
  }

  /** The last entry that this object wrote. */
  get head(): LogHead | undefined {
    return this.#head;
  }

  /** Resolves once the entry is on disk. */
  append(record: LogRecord): Promise<LogHead> {
    const written = this.#writes.then(() => this.#write(record));
    this.#writes = written.catch(() => {});
    return written;
  }

  async #write(record: LogRecord): Promise<LogHead> {
    // Loaded on first use: importing it installs process exit handlers.
    const { lock } = await import("proper-lockfile");
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
    const file = await open(this.path, "a+", 0o600);
    let release: (() => Promise<void>) | undefined;
    try {
      // The default handler throws from a timer, which would end the process.
      release = await lock(this.path, { retries: LOCK_RETRIES, onCompromised: () => {} });
      const last = await this.#resume(file);
      const number = last.entries + 1;
      const keyed = this.#key !== undefined;
      const time = new Date().toISOString();
      const { line, hash } = formatLine(
        { version: LOG_VERSION, number, time, keyed, previous: last.hash, ...record },
        this.#key,
      );
      await file.chmod(0o600);
      await file.appendFile(line);
      await file.datasync();
      this.#head = { entries: number, hash };
      return this.#head;
    } finally {
      await file.close();
      await release?.();
    }
  }

  /** Finds the head, and clears away what a crash left of an unfinished entry. */
  async #resume(file: FileHandle): Promise<LogHead> {
    const { size } = await file.stat();
    const tail = await lineBefore(file, size);
    const torn = isTornLine(tail.text);
    const last = !torn ? tail : tail.start > 0 ? await lineBefore(file, tail.start - 1) : undefined;
    const head = last ? this.#headOf(last.text) : EMPTY_HEAD;
    if (!torn) await file.appendFile("\n");
    else if (tail.start < size) await file.truncate(tail.start);
    return head;
  }

  #headOf(line: string): LogHead {
    const parsed = parseLine(line);
    refuseNewerVersion(`the last entry of ${this.path}`, parsed?.entry.version, LOG_VERSION);
    if (parsed?.entry.version !== LOG_VERSION) {
      throw new DagcError("LOG_UNREADABLE", `${this.path} does not end in an entry of a provenance log`);
    }
    if (parsed.hash !== hashOf(parsed.text, this.#key)) {
      throw new DagcError(
        "LOG_UNREADABLE",
        `the last entry of ${this.path} was altered, or written under another key: give that key, or start a new log`,
      );
    }
    return { entries: parsed.entry.number, hash: parsed.hash };
  }
}

/** The text between byte `end` and the line break before it. */
async function lineBefore(file: FileHandle, end: number): Promise<{ start: number; text: string }> {
  const chunks: Buffer[] = [];
  let start = end;
  while (start > 0) {
    const length = Math.min(CHUNK_BYTES, start);
    const { buffer } = await file.read(Buffer.alloc(length), 0, length, start - length);
    const rest = buffer.subarray(buffer.lastIndexOf(NEWLINE) + 1);
    chunks.push(rest);
    start -= rest.length;
    if (rest.length < length) break;
  }
  return { start, text: Buffer.concat(chunks.reverse()).toString() };
}
