import type { Finding, ItemKind } from "../types.js";

const SOURCES: Record<ItemKind, string> = {
  instruction: "The instructions said",
  constraint: "The user said",
  request: "The user asked",
  commitment: "The assistant promised",
  decision: "The assistant decided",
};
/** A decision may be just the file or the id that calls named, and not a sentence. */
const BARE_SUBJECT = /^[!-~]+$/;

/**
 * Text to add back to a conversation, so that the model sees again what was lost. It quotes each speaker in the
 * original order and gives no orders of its own. Empty when there are no findings.
 */
export function restorationText(findings: readonly Finding[]): string {
  if (findings.length === 0) return "";
  const lines = findings
    .toSorted((a, b) => (a.messageIndex ?? -1) - (b.messageIndex ?? -1))
    .map(({ kind, original, status }) => {
      const note = status === "missing" ? "" : " (the summary has this wrong)";
      const source = kind === "decision" && BARE_SUBJECT.test(original) ? "The assistant acted on" : SOURCES[kind];
      // Quoted as JSON, so that no quotation can pass for a line of another speaker.
      return `- ${source}: ${JSON.stringify(original)}${note}`;
    });
  return ["From earlier in this conversation, lost when it was shortened:", ...lines].join("\n");
}
