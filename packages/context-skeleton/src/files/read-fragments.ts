import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { DagcError } from "@dagc/types";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Fragment } from "../fragment.js";
import { mapInTurns } from "../map-in-turns.js";
import { holdsPrivateKey, isSecretPath } from "./secrets.js";
import { walk, withSlashes } from "./walk.js";

/** Larger files are data, not source. */
const LARGEST_FILE_BYTES = 4_000_000;
/** Several times a very large repository. A tree beyond these was probably named by mistake. */
const MOST_FILES = 200_000;
const MOST_CHARACTERS = 1_000_000_000;

export interface SkippedFile {
  path: string;
  reason: "secret" | "binary" | "link" | "too large" | "unreadable";
}

/**
 * Reads files and folders as fragments, under their paths from the working directory.
 * It honours .gitignore, follows no link inside a folder, and skips binaries and files that hold secrets.
 * @example const { fragments, skipped } = await readFragments(["src", "README.md"]);
 */
export async function readFragments(
  paths: readonly string[],
): Promise<{ fragments: Fragment[]; skipped: SkippedFile[] }> {
  if (!Array.isArray(paths)) throw new DagcError("INVALID_INPUT", "paths must be an array of files and folders");
  const cwd = process.cwd();
  const fragments: Fragment[] = [];
  const skipped: SkippedFile[] = [];
  const shown = (file: string): string => withSlashes(isWithin(cwd, file) ? relative(cwd, file) : file);

  const files = new Set<string>();
  for (const path of paths) {
    if (!existsSync(path)) throw new DagcError("INVALID_INPUT", `${path}: no such file or folder`);
    const root = followWithinTree(resolve(path), cwd);
    if (root === undefined) {
      skipped.push({ path: shown(resolve(path)), reason: "link" });
      continue;
    }
    const onUnreadable = (folder: string) => skipped.push({ path: shown(folder), reason: "unreadable" });
    for (const file of lstatSync(root).isDirectory() ? walk(root, onUnreadable) : [root]) {
      if (files.add(file).size > MOST_FILES) throw tooMuch(`${MOST_FILES} files`);
    }
  }

  let characters = 0;
  await mapInTurns([...files], (file) => {
    const path = shown(file);
    const read = readText(file);
    if (typeof read !== "string") return skipped.push({ path, ...read });
    characters += read.length;
    if (characters > MOST_CHARACTERS) throw tooMuch("1 GB of text");
    return fragments.push({ id: path, path, content: read });
  });
  return { fragments, skipped };
}

const tooMuch = (limit: string): DagcError =>
  new DagcError("LIMIT_EXCEEDED", `these paths hold more than ${limit}: name smaller folders`);

const isWithin = (folder: string, path: string): boolean => path.startsWith(join(folder, sep));

/** A shell's `*` names links too, and paths through them, so these are followed only where they stay in the tree. */
function followWithinTree(path: string, cwd: string): string | undefined {
  if (isSecretPath(withSlashes(path))) return path;
  const target = realpathSync(path);
  if (target === path) return path;
  return isWithin(isWithin(cwd, path) ? cwd : realpathSync(dirname(path)), target + sep) ? target : undefined;
}

function readText(file: string): string | Pick<SkippedFile, "reason"> {
  if (isSecretPath(withSlashes(file))) return { reason: "secret" };
  let bytes: Buffer;
  try {
    const stats = lstatSync(file);
    if (!stats.isFile()) return { reason: stats.isSymbolicLink() ? "link" : "binary" };
    if (stats.size > LARGEST_FILE_BYTES) return { reason: "too large" };
    bytes = readFileSync(file);
  } catch {
    return { reason: "unreadable" };
  }
  const text = legacyHookDecode(bytes);
  if (text.includes("\0")) return { reason: "binary" };
  return holdsPrivateKey(text) ? { reason: "secret" } : text;
}
