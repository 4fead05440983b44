import type { Trigger } from "../types.js";
import { detectLoss } from "./change.js";
import { findProviderCompaction, type ProviderCompaction } from "./provider-compaction.js";
import type { Transcript } from "./transcript.js";

/** What the model read before a compression, and what it reads now. */
export interface Compression {
  before: Transcript;
  after: Transcript;
  trigger: Trigger;
  /** Part of `after` is a summary that only the provider can read. */
  encrypted?: boolean;
}

/** The compression that happened between two requests of a conversation, if one did. */
export function findCompression(previous: Transcript | undefined, request: Transcript): Compression | undefined {
  if (!previous) return undefined;
  const mark = findProviderCompaction(request.messages);
  const oldMark = mark && findProviderCompaction(previous.messages);
  if (mark && mark.item !== oldMark?.item) return compressionOf(previous, request, "provider-compaction");
  const trigger = detectLoss(asRead(previous, oldMark), asRead(request, mark));
  return trigger && compressionOf(previous, request, trigger);
}

export function compressionOf(before: Transcript, after: Transcript, trigger: Trigger): Compression {
  const mark = findProviderCompaction(after.messages);
  return {
    before: asRead(before, findProviderCompaction(before.messages)),
    after: asRead(after, mark),
    trigger,
    encrypted: mark && mark.summary === undefined,
  };
}

/** A readable summary stands for everything before it, which the provider ignores even when it is sent. */
function asRead(
  { instructions, messages, startsMidway }: Transcript,
  mark: ProviderCompaction | undefined,
): Transcript {
  if (mark?.summary === undefined) return { instructions, messages, startsMidway };
  const origin = messages[mark.at]?.origin ?? 0;
  const summary = { role: "user", parts: [{ kind: "text", text: mark.summary }], origin } as const;
  return { instructions, messages: [summary, ...messages.slice(mark.at)] };
}
