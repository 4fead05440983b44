import { printable } from "@dagc/app-kit/failure";
import type { Audit, Finding, LogProblem, Verification } from "@dagc/compression-guard";

const PROBLEMS: Record<LogProblem["kind"], string> = {
  altered: "was altered",
  removed: "was removed",
  reordered: "is out of order",
  "cut-off": "and all after it were cut off",
};

export function describeAudit(audit: Audit, title?: string): string {
  const { criticalDrift, driftDetected, similarity, threshold, findings, unverified } = audit;
  const verdict = criticalDrift ? "Critical drift" : driftDetected ? "Drift" : "No drift";
  // Rounded down, so that a similarity under the threshold never prints as equal to it.
  const score = `similarity ${(Math.floor(similarity * 100 + 1e-9) / 100).toFixed(2)}, threshold ${threshold}`;
  const lines = [`${title ? `${printable(title)}: ` : ""}${verdict}: ${score}`, ...findings.flatMap(describeFinding)];
  if (unverified) lines.push(`  ${unverified} more may be in the provider's encrypted summary`);
  return lines.join("\n");
}

function describeFinding({ status, kind, original, replacement }: Finding): string[] {
  const line = `  ${status} ${kind}: ${printable(original)}`;
  return replacement === undefined ? [line] : [line, `    now: ${printable(replacement)}`];
}

export function describeVerification({ head, problem, unfinishedWrite }: Verification, keyed: boolean): string {
  if (problem) {
    const doubt = keyed && problem.kind === "altered" && problem.entry === 1 ? ", or the key is wrong" : "";
    return `Damaged: entry ${problem.entry} ${PROBLEMS[problem.kind]}${doubt}`;
  }
  const note = unfinishedWrite ? "\nAn unfinished entry follows, as a crash leaves it." : "";
  return `Intact: head ${head.entries}:${head.hash}${note}`;
}
