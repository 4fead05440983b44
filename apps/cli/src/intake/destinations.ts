import { mkdirSync, type Stats, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { causeOf } from "../failure.js";
import { STANDARD_INPUT } from "./bytes.js";

/** Files, and the one place where they are written. */
export interface Destination {
  files: readonly string[];
  output: string | undefined;
}

function statOf(file: string): Stats {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Error("it is a folder; name the files in it");
    return stats;
  } catch (error) {
    throw new Error(`${file}: ${causeOf(error)}`, { cause: error });
  }
}

const identityOf = (stats: Stats | undefined): string | undefined =>
  stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;

/** Refuses a missing input before any work is done. An input is replaced only when `output` names it alone. */
export function destinationsOf(files: readonly string[], output: string | undefined): Destination[] {
  const inputs = new Set(files.filter((file) => file !== STANDARD_INPUT).map((file) => identityOf(statOf(file))));
  if (output === undefined) return [{ files, output }];
  const refuseInput = (path: string): void => {
    const identity = identityOf(statSync(path, { throwIfNoEntry: false }));
    if (identity && inputs.has(identity)) throw new Error(`${path} is an input: to replace it, name it alone with -o`);
  };
  const isFolder =
    /\/$/.test(output) || output.endsWith(sep) || statSync(output, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) {
    if (files.length > 1) refuseInput(output);
    return [{ files, output }];
  }
  const taken = new Set<string>();
  const destinations = files.map((file) => {
    if (file === STANDARD_INPUT) throw new Error("standard input has no name: give -o a file, not a folder");
    const path = join(output, basename(file));
    if (taken.has(path)) throw new Error(`two inputs would both be written to ${path}`);
    taken.add(path);
    refuseInput(path);
    return { files: [file], output: path };
  });
  mkdirSync(output, { recursive: true });
  return destinations;
}
