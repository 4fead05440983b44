import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { tryParse } from "@dagc/app-kit/json";
import { DagcError } from "@dagc/types";
import { LRUCache } from "lru-cache";
import { z } from "zod";

/** The sessions counted apart. Older ones still count in the total. */
const MAX_SESSIONS = 10_000;
const LINE_FEED = 10;

export const Counts = z.object({
  calls: z.number(),
  tokens_before: z.number(),
  tokens_after: z.number(),
  rescues: z.number(),
  unrescuable_evictions: z.number(),
});
export type Counts = z.infer<typeof Counts>;

/** One call, or without counts a reset. */
const Event = z.object({ version: z.literal(1), session: z.string(), counts: Counts.optional() });
type Event = z.infer<typeof Event>;

const NOTHING: Counts = { calls: 0, tokens_before: 0, tokens_after: 0, rescues: 0, unrescuable_evictions: 0 };

function added(sum: Counts, more: Counts): Counts {
  const result = { ...sum };
  for (const name of Counts.keyof().options) result[name] += more[name];
  return result;
}

/** Undefined for a line that a dying process left unfinished. */
const eventIn = (line: string): Event | undefined => Event.safeParse(tryParse(line)).data;

/** Counts calls. With a file, each is one appended line, so servers can share it with no lock. */
export class Statistics {
  readonly #path: string | undefined;
  readonly #sessions = new LRUCache<string, Counts>({ max: MAX_SESSIONS });
  #total = NOTHING;
  #bytesRead = 0;

  constructor(path: string | undefined) {
    this.#path = path;
    if (path === undefined) return;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const start = Buffer.alloc(16);
    const length = this.#withFile(path, (file) => readSync(file, start, 0, start.length, 0));
    if (!'\n{"version":1,"s'.startsWith(start.toString("utf8", 0, length))) {
      throw new DagcError("INVALID_OPTION", `${path} holds something other than dagc's statistics; choose a new file`);
    }
  }

  record(session: string, counts: Counts): void {
    this.#write({ version: 1, session, counts });
  }

  reset(session: string): void {
    this.#write({ version: 1, session });
  }

  /** The counts of a session, if it has any, or else of all. */
  of(session: string | undefined): Counts | undefined {
    if (this.#path !== undefined) this.#withFile(this.#path, (file) => this.#catchUp(file));
    return session === undefined ? this.#total : this.#sessions.get(session);
  }

  #write(event: Event): void {
    if (this.#path === undefined) this.#apply(event);
    // The line feed in front ends any unfinished line.
    else appendFileSync(this.#path, `\n${JSON.stringify(event)}\n`, { mode: 0o600 });
  }

  #apply({ session, counts }: Event): void {
    if (counts) {
      this.#total = added(this.#total, counts);
      this.#sessions.set(session, added(this.#sessions.get(session) ?? NOTHING, counts));
    } else {
      this.#sessions.delete(session);
    }
  }

  #catchUp(file: number): void {
    const { size } = fstatSync(file);
    if (size < this.#bytesRead) {
      // Someone has emptied the file, to start again.
      this.#sessions.clear();
      this.#total = NOTHING;
      this.#bytesRead = 0;
    }
    const fresh = Buffer.alloc(size - this.#bytesRead);
    readSync(file, fresh, 0, fresh.length, this.#bytesRead);
    let start = 0;
    for (let end = fresh.indexOf(LINE_FEED); end !== -1; end = fresh.indexOf(LINE_FEED, start)) {
      const event = end > start && eventIn(fresh.toString("utf8", start, end));
      if (event) this.#apply(event);
      start = end + 1;
    }
    this.#bytesRead += start;
  }

  #withFile<T>(path: string, use: (file: number) => T): T {
    const file = openSync(path, "a+", 0o600);
    try {
      return use(file);
    } finally {
      closeSync(file);
    }
  }
}
