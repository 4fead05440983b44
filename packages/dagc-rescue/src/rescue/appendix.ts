import { type Block, textOf } from "@dagc/core/engine";
import type { Decision } from "@dagc/types";

/** Cut tool output as it is added to a newer result: under a mark that says which call it came from. */
export function appendixFor(evidence: readonly Block[], owner: Decision | undefined): string {
  const origin = owner ? `the earlier result of ${[owner.action, owner.target].join(" ").trim()}` : "an earlier result";
  const lines = evidence.map((block, at) => {
    const follows = at === 0 || evidence[at - 1].index === block.index - 1;
    return `${follows ? "" : "…\n"}${textOf(block).replace(/\s*$/, "")}\n`;
  });
  return `\n[recalled from ${origin}]\n${lines.join("").trimEnd()}`;
}
