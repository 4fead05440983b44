import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, opendir, readFile, rename, rm, stat, utimes } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { check, checkOptions, EXPECT } from "@dagc/types";
import { type Backend, Keyspace } from "./keyspace.js";
import { type StoreOptions, storeError } from "./store.js";
import { decodeText, encodeText } from "./stored-text.js";

export interface FileStoreOptions extends StoreOptions {
  /** The folder. It is made at the first write. */
  path: string;
  /** Removes any text in the folder, whatever its namespace, that has not been used for this long. Default: never. */
  idleSeconds?: number;
}

/** Enough to keep the disk busy, and far below any limit on open files. */
const FILES_AT_ONCE = 16;
/** No write takes this long, so an older draft was left by a process that died. */
const HOUR_MS = 3_600_000;

/** A file's time of last use is written at most this often. */
const TOUCH_EVERY_MS = 60_000;
/** The coarsest clock of a file system. Two changes this close may leave a folder the same time. */
const FILE_CLOCK_MS = 2000;

async function mapFiles<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results = new Array<R>(items.length);
  let next = 0;
  async function worker(): Promise<void> {
    for (let at = next++; at < items.length; at = next++) results[at] = await work(items[at]);
  }
  await Promise.all(Array.from({ length: Math.min(FILES_AT_ONCE, items.length) }, worker)).catch((error: unknown) => {
    next = items.length;
    throw storeError(error);
  });
  return results;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

async function removeOlderThan(folder: string, ms: number): Promise<void> {
  for await (const { name } of await opendir(folder)) {
    const found = await stat(join(folder, name)).catch(unlessMissing);
    if (found && Date.now() - found.mtimeMs > ms) await rm(join(folder, name), { force: true });
  }
}

function fileBackend(root: string, idleMs: number): Backend {
  const texts = join(root, "texts");
  const drafts = join(root, "drafts");
  let recent = { keys: new Set<string>(), folderTime: 0, until: 0 };
  let nextSweep = 0;
  let sweeping: Promise<unknown> | undefined;

  // A hash is a safe name on every file system, whatever the key holds.
  const fileOf = (key: string): string => texts + sep + createHash("sha256").update(key).digest("hex");

  /** Readers see the old file or the whole new one, and writers need no lock. */
  async function write([key, text]: [string, string]): Promise<void> {
    const draft = join(drafts, randomUUID());
    const file = await open(draft, "wx", 0o600);
    try {
      await file.writeFile(encodeText(text));
      await file.datasync();
      await file.close();
      await rename(draft, fileOf(key));
    } catch (error) {
      await file.close();
      await rm(draft, { force: true });
      throw error;
    }
  }

  async function touch(key: string): Promise<boolean> {
    const now = Date.now() / 1000;
    return (await utimes(fileOf(key), now, now).then(() => true, unlessMissing)) ?? false;
  }

  /** The keys touched lately. Removing a file changes its folder's time, so one look vouches for them all. */
  async function recentKeys(): Promise<Set<string>> {
    const now = Date.now();
    const folderTime = (await stat(texts).catch(() => undefined))?.ctimeMs ?? now;
    if (now - folderTime < FILE_CLOCK_MS) return new Set();
    if (folderTime !== recent.folderTime || now > recent.until) {
      recent = { keys: new Set(), folderTime, until: now + Math.min(TOUCH_EVERY_MS, idleMs / 10) };
    }
    return recent.keys;
  }

  async function read(key: string): Promise<string | undefined> {
    const stored = await readFile(fileOf(key), "utf8").catch(unlessMissing);
    if (stored === undefined) return undefined;
    const text = decodeText(stored);
    // A damaged file goes, so that the next request saves its text again.
    await (text === undefined ? remove(key) : touch(key)).catch(() => "a read-only folder can still be read");
    return text;
  }

  const remove = (key: string): Promise<void> => rm(fileOf(key), { force: true });

  function sweepIfDue(): void {
    if (Date.now() < nextSweep) return;
    nextSweep = Date.now() + Math.min(idleMs, HOUR_MS);
    // Nobody waits for it, and the next one makes up for a failure.
    sweeping = Promise.allSettled([
      removeOlderThan(drafts, HOUR_MS),
      idleMs < Infinity && removeOlderThan(texts, idleMs),
    ]);
  }

  return {
    async put(entries) {
      await mapFiles([texts, drafts], (folder) => mkdir(folder, { recursive: true, mode: 0o700 }));
      await mapFiles([...entries], write);
      sweepIfDue();
    },
    get: (keys) => mapFiles(keys, read),
    async touch(keys) {
      const known = await recentKeys();
      await mapFiles(
        keys.filter((key) => !known.has(key)),
        async (key) => (await touch(key)) && known.add(key),
      );
      return keys.filter((key) => !known.has(key));
    },
    async delete(keys) {
      await mapFiles(keys, remove);
    },
    async close() {
      await sweeping;
    },
  };
}

/** Keeps each text in a file that only its owner can read. Any number of processes can share the folder. */
export class FileStore extends Keyspace {
  constructor(options: FileStoreOptions) {
    checkOptions(options, { path: EXPECT.anything, idleSeconds: EXPECT.positive, namespace: EXPECT.string });
    const { path, idleSeconds = Infinity, namespace } = options;
    check("path", path, [EXPECT.name[0], "a folder"], "INVALID_OPTION");
    super(fileBackend(resolve(path, "dagc-store"), 1000 * idleSeconds), namespace);
  }
}
