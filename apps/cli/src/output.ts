import { createWriteStream, rmSync, statSync } from "node:fs";
import { chmod, realpath, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { failureIn } from "@dagc/app-kit/failure";
import { peek } from "./intake/peek.js";

type Content = AsyncIterable<Uint8Array | string>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PERMISSIONS = 0o777;

function writeFile(content: Content, path: string, gzip: boolean, options?: { flags: string; mode?: number }) {
  const file = createWriteStream(path, options);
  return gzip ? pipeline(content, createGzip(), file) : pipeline(content, file);
}

/** The file is replaced only once all of its content is written, and keeps its permissions. */
async function replaceFile(content: Content, path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  const gzip = path.endsWith(".gz");
  // A device or a pipe cannot be replaced.
  if (existing && !existing.isFile()) return writeFile(content, path, gzip);
  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  const mode = existing && existing.mode & PERMISSIONS;
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    await writeFile(content, draft, gzip, { flags: "wx", mode });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, target);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    await rm(draft, { force: true });
  }
}

/** Writes to standard output, or atomically to a file, gzipped if its name says so. No content makes no file. */
export async function writeOutput(content: Content, path: string | undefined): Promise<void> {
  const [head, all] = await peek(content, ({ length }) => length > 0);
  if (head.length === 0) return;
  if (path === undefined || path === "-") return pipeline(all, process.stdout, { end: false });
  try {
    await replaceFile(all, path);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw failureIn(`cannot write ${path}`, error);
  }
}
