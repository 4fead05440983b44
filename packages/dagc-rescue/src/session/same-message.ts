import { createHash, type Hash } from "node:crypto";
import type { ViewMessage, ViewPart } from "@dagc/types";

function contentOf(part: ViewPart): string {
  if (part.kind === "call") return part.arguments;
  return part.kind === "media" ? (part.data ?? "") : part.text;
}

function labelOf(part: ViewPart): string {
  if (part.kind === "call") return `${part.id} ${part.name}`;
  return part.kind === "media" ? `${part.image} ${part.tokens}` : part.kind;
}

const samePart = (a: ViewPart, b: ViewPart): boolean =>
  a.kind === b.kind && contentOf(a) === contentOf(b) && labelOf(a) === labelOf(b);

export const sameMessage = (a: ViewMessage, b: ViewMessage): boolean =>
  a.role === b.role &&
  a.origin === b.origin &&
  a.name === b.name &&
  a.callId === b.callId &&
  a.isError === b.isError &&
  a.pinned === b.pinned &&
  a.parts.length === b.parts.length &&
  a.parts.every((part, at) => samePart(part, b.parts[at]));

/** Stands for messages that are no longer held. */
export function hashMessages(messages: readonly ViewMessage[], hash: Hash = createHash("sha256")): Hash {
  for (const { role, origin, name, callId, isError, pinned, parts } of messages) {
    const contents = parts.map((part) => `${labelOf(part)} ${contentOf(part).length} ${contentOf(part)}`);
    hash.update(`${role} ${origin} ${name} ${callId} ${isError} ${pinned} ${parts.length} ${contents.join("")}`);
  }
  return hash;
}
