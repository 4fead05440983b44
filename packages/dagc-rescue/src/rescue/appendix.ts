import { type Block, textOf } from "@dagc/core/engine";
import { ownerOf } from "./report.js";

/** Cut tool output as it is added to a newer result: each piece under a mark that says which call it came from. */
export function appendixFor(value: string, evidence: readonly Block[]): string {
  const lead = (block: Block, before: Block | undefined): string => {
    if (before?.passage === block.passage) return before.index === block.index - 1 ? "" : "…\n";
    const owner = ownerOf(value, block);
    const origin = owner
      ? `the earlier result of ${[owner.action, owner.target].join(" ").trim()}`
      : "an earlier result";
    return `[recalled from ${origin}]\n`;
  };
  return evidence.map((block, at) => `\n${lead(block, evidence[at - 1])}${textOf(block).trimEnd()}`).join("");
}
