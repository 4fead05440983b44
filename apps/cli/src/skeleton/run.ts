import {
  type PackOptions,
  type PackResult,
  packFragments,
  readFragments,
  type SkippedFile,
} from "@dagc/context-skeleton";
import { countTokens, DagcError } from "@dagc/core";
import { StatusLine } from "../status-line.js";

interface Flags {
  budget?: number;
  depth?: string;
  task?: string;
}

const DEPTH_NAMES = new Map([
  [3, "whole"],
  [2, "with docs"],
  [1, "as signatures"],
  [0, "as names"],
  [-1, "as paths"],
]);
const MOST_NAMED_SKIPS = 3;

export async function runSkeleton(paths: string[], { budget, depth, task }: Flags): Promise<void> {
  const { fragments, skipped } = await readFragments(paths);
  if (fragments.length === 0) {
    const reasons = skipped.length > 0 ? `. ${describeSkips(skipped)}` : " that are not ignored";
    throw new DagcError("INVALID_INPUT", `no text files in ${paths.join(", ")}${reasons}`);
  }
  const maxDepth = Number(depth ?? (budget === undefined ? 1 : 3)) as PackOptions["maxDepth"];
  const status = new StatusLine();
  const onProgress = (done: number, total: number): void => status.show(`Parsed ${done} of ${total} files`);
  const result = await packFragments(fragments, { budget, maxDepth, task, onProgress }).finally(() => status.clear());
  process.stdout.write(result.text);
  console.error(describeResult(result));
  if (skipped.length > 0) console.error(describeSkips(skipped));
}

function describeResult({ fragments, originalTokens, text }: PackResult): string {
  const counts = [...DEPTH_NAMES].flatMap(([depth, name]) => {
    const count = fragments.filter((fragment) => (fragment.depth ?? 3) === depth).length;
    return count > 0 ? `${count} ${name}` : [];
  });
  return `${originalTokens} → ${countTokens(text)} tokens. Files: ${counts.join(", ")}`;
}

function describeSkips(skipped: readonly SkippedFile[]): string {
  const groups = [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
    const paths = skipped.filter((file) => file.reason === reason).map(({ path }) => path);
    const more = paths.length > MOST_NAMED_SKIPS ? ` and ${paths.length - MOST_NAMED_SKIPS} more` : "";
    return `${paths.slice(0, MOST_NAMED_SKIPS).join(", ")}${more} (${reason})`;
  });
  return `Skipped: ${groups.join("; ")}`;
}
