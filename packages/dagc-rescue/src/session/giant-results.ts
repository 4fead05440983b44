import { isOutputAsUser, type Ledger, protectsTool, referenceNote, shortenText } from "@dagc/core/engine";
import type { ViewMessage } from "@dagc/types";
import { RECALL_TOOL } from "../originals/recall-tool.js";
import { referenceOf } from "../originals/reference.js";
import type { Terms } from "./options.js";
import type { Source } from "./outbox.js";

const toolOf = (message: ViewMessage, ledger: Ledger): string => ledger.callOf(message)?.name ?? message.name ?? "";

/** MCP clients put their server's name before a tool's. */
export const isRecallTool = (name: string): boolean => name.endsWith(RECALL_TOOL.name);

export function isRecall(message: ViewMessage, ledger: Ledger, { recallTool }: Terms): boolean {
  const tool = toolOf(message, ledger);
  return message.role === "tool" && (tool === recallTool || isRecallTool(tool));
}

/** A result over `maxResultTokens` in its shortened form, which is all that the session goes on to see of it. */
export function shortenGiant(
  message: ViewMessage,
  ledger: Ledger,
  terms: Terms,
): { message: ViewMessage; shortened?: Source["shortened"] } {
  const { settings, recallTool, options } = terms;
  const isOutput =
    message.role === "tool" || (message.role === "user" && isOutputAsUser(message, ledger.entries.at(-1)?.message));
  const limit = options.maxResultTokens;
  if (limit === undefined || !recallTool || options.lossless || !isOutput) return { message };
  const isProtected = protectsTool(settings, toolOf(message, ledger));
  if (isProtected || isRecall(message, ledger, terms)) return { message };
  const shortened = { parts: new Map<number, string>(), originals: new Map<string, string>() };
  const parts = message.parts.map((part, at) => {
    // No text has fewer bytes than tokens.
    if (part.kind !== "text" || 3 * part.text.length <= limit) return part;
    const reference = referenceOf(part.text);
    const text = shortenText(part.text, limit, settings, [referenceNote(reference, recallTool)]);
    if (text === part.text) return part;
    shortened.parts.set(at, text);
    shortened.originals.set(reference, part.text);
    return { ...part, text };
  });
  return shortened.parts.size > 0 ? { message: { ...message, parts }, shortened } : { message };
}
