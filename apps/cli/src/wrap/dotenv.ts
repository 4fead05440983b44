import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { occurrences } from "./arguments.js";
import type { Environment, Invocation } from "./plan.js";
import { readSettings } from "./settings-file.js";

/** `.env`, `.env.local`, `prod.env` and their like, but not the templates that are there to be copied. */
const DOTENV = /^(?!.*(example|sample|template))(\.env\..*|.*\.env)$/;

const andAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...andAbove(dirname(folder))];

/** What we cannot read, the command cannot either. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * The dotenv files that the command might load. Loaders search upwards from the working folder or from the script,
 * and a file may also be named, as in `--env-file=settings`.
 */
export function dotenvFiles({ command, args, cwd }: Invocation): { path: string; variables: Environment }[] {
  const named = [command, ...args]
    .map((arg) => resolve(cwd, arg.replace(/^--[\w-]+=/, "")))
    .filter((path) => unlessUnreadable(() => statSync(path).isFile()));
  const folders = new Set([cwd, ...named.map(dirname)].flatMap(andAbove));
  const found = [...folders].flatMap((folder) =>
    (unlessUnreadable(() => readdirSync(folder)) ?? []).filter((it) => DOTENV.test(it)).map((it) => join(folder, it)),
  );
  const given = occurrences(args, "--env-file").map(({ value }) => resolve(cwd, value));
  return [...found, ...given].map((path) => ({
    path,
    variables: unlessUnreadable(() => readSettings<Environment>(path, parseEnv)) ?? {},
  }));
}
