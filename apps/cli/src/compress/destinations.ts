import { mkdirSync, type Stats, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { failureIn } from "@dagc/app-kit/failure";
import { STANDARD_INPUT, statInput } from "../intake/bytes.js";

/** Files, and the one place where they are written. */
interface Destination {
  files: readonly string[];
  output: string | undefined;
}

function statOutput(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw failureIn(`cannot write ${path}`, error);
  }
}

const identityOf = (stats: Stats | undefined): string | undefined =>
  stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;

/** Refuses a missing input before any work is done. An input is replaced only when `output` names it alone. */
export function destinationsOf(files: readonly string[], output: string | undefined): Destination[] {
  const inputs = new Set(files.map((file) => identityOf(statInput(file))));
  if (output === undefined) return [{ files, output }];
  const refuseInput = (path: string): void => {
    const identity = identityOf(statOutput(path));
    if (identity && inputs.has(identity)) throw new Error(`${path} is an input: to replace it, name it alone with -o`);
  };
  const isFolder = output.endsWith("/") || output.endsWith(sep) || statOutput(output)?.isDirectory();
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
