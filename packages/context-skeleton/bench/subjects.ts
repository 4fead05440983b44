import { execFileSync } from "node:child_process";
import { basename, join, resolve } from "node:path";
import type { Fragment } from "../src/index.js";
import { sourceFilesIn, sourceFolderOf, TYPESCRIPT_PACKAGES } from "../src/testing/packages.js";

/** Packages that come with every Python. */
const PYTHON_PACKAGES = ["asyncio", "email"];

export interface Subject {
  name: string;
  language: "typescript" | "python";
  /** With paths from the package's own folder. */
  files: Fragment[];
}

async function subjectIn(folder: string, name = basename(folder)): Promise<Subject> {
  const all = await sourceFilesIn(folder, /\.(?:tsx?|py)$/);
  const language = all.filter(({ id }) => id.endsWith(".py")).length > all.length / 2 ? "python" : "typescript";
  const files = all
    .filter(({ id }) => id.endsWith(".py") === (language === "python"))
    .map(({ id, content }) => ({ id: resolve(id).slice(resolve(folder).length + 1), content }));
  return { name, language, files };
}

/** The packages in `folders`, or else the standard ones: those in Python only when `DAGC_PYTHON` is set. */
export function loadSubjects(folders: readonly string[]): Promise<Subject[]> {
  if (folders.length > 0) return Promise.all(folders.map((folder) => subjectIn(folder)));
  const python = process.env.DAGC_PYTHON;
  const library = python && execFileSync(python, ["-c", "import os; print(os.path.dirname(os.__file__), end='')"]);
  return Promise.all([
    ...TYPESCRIPT_PACKAGES.map((name) => subjectIn(sourceFolderOf(name), name)),
    ...(library ? PYTHON_PACKAGES.map((name) => subjectIn(join(library.toString(), name))) : []),
  ]);
}
