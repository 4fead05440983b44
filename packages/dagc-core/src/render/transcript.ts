import type { ViewMessage, ViewPart } from "@dagc/types";

function partText(part: ViewPart): string {
  if (part.kind === "call") return `[call ${part.name}] ${part.arguments}`;
  if (part.kind === "media") return `[media] ${part.data ?? ""}`;
  return part.kind === "reasoning" ? `[reasoning] ${part.text}` : part.text;
}

/** The original of a run of removed messages: each under its speaker's name, with every text as it was. */
export const transcriptOf = (messages: readonly ViewMessage[]): string =>
  messages
    .map(({ role, name, parts }) => [name ? `[${role} ${name}]` : `[${role}]`, ...parts.map(partText)].join("\n"))
    .join("\n\n");
