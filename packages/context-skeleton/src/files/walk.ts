import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import ignore, { type Ignore } from "ignore";

/** Left out even where no .gitignore says so. */
const NEVER_SOURCE = new Set([".git", ".hg", ".svn", "node_modules", "__pycache__", ".venv"]);

/** As Git does by default, following the file system. */
const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

interface IgnoreFile {
  /** The folder that its patterns are relative to, with a closing separator. */
  base: string;
  rules: Ignore;
}

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/**
 * All that is not a folder under the absolute path `root`, in order of name, without what Git would ignore.
 * Links are listed, and never entered. A folder that cannot be read goes to `onUnreadable`.
 */
export function* walk(root: string, onUnreadable: (folder: string) => void): Generator<string> {
  function* visit(folder: string, above: readonly IgnoreFile[]): Generator<string> {
    let entries: Dirent[];
    let ignoreFiles: IgnoreFile[];
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
      ignoreFiles = [...above, ...ignoreFilesIn(folder)];
    } catch {
      return onUnreadable(folder);
    }
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (NEVER_SOURCE.has(entry.name) || isIgnored(entry.isDirectory() ? path + sep : path, ignoreFiles)) continue;
      if (entry.isDirectory()) yield* visit(path, ignoreFiles);
      else yield path;
    }
  }
  // A folder that is asked for by name is read even if it is ignored itself.
  const inherited = ancestorsInRepository(root).flatMap(ignoreFilesIn);
  yield* visit(root, isIgnored(root + sep, inherited) ? [] : inherited);
}

/** From the repository's top down to the parent of `folder`. Outside a repository, from the working directory down. */
function ancestorsInRepository(folder: string): string[] {
  const ancestors: string[] = [];
  for (let at = folder; !existsSync(join(at, ".git")); at = dirname(at)) {
    if (dirname(at) === at) return ancestors.filter((it) => `${it}${sep}`.startsWith(process.cwd() + sep));
    ancestors.unshift(dirname(at));
  }
  return ancestors;
}

function ignoreFilesIn(folder: string): IgnoreFile[] {
  return [".git/info/exclude", ".gitignore"]
    .map((name) => join(folder, name))
    .filter((file) => existsSync(file) && statSync(file).isFile())
    .map((file) => ({
      base: join(folder, sep),
      rules: ignore({ allowRelativePaths: true, ignorecase: IGNORES_CASE }).add(legacyHookDecode(readFileSync(file))),
    }));
}

/** The deepest file with a pattern for the path decides. */
function isIgnored(path: string, ignoreFiles: readonly IgnoreFile[]): boolean {
  for (const { base, rules } of ignoreFiles.toReversed()) {
    const { ignored, unignored } = rules.test(withSlashes(path.slice(base.length)));
    if (ignored || unignored) return ignored;
  }
  return false;
}
