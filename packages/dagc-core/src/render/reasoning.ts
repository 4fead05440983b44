import type { Entry } from "../link/model.js";
import type { Sent } from "./render.js";

/** The message without its reasoning, for a provider that rejects reasoning once anything before it has changed. */
function withoutReasoning({ reasoning, message }: Entry, sent: Sent): Sent {
  if (reasoning.size === 0 || sent.edit?.remove) return sent;
  if (reasoning.size === message.parts.length && !sent.edit?.mark) return { edit: { remove: true }, tokens: 0 };
  const parts = new Map(sent.edit?.parts);
  let { tokens } = sent;
  for (const [part, dropped] of reasoning) {
    tokens -= dropped;
    parts.set(part, null);
  }
  return { ...sent, edit: { ...sent.edit, parts }, tokens };
}

/** Drops the reasoning that follows the first edit. */
export function dropInvalidatedReasoning(sent: Map<Entry, Sent>, editedBefore: boolean): void {
  let edited = editedBefore;
  for (const [entry, one] of sent) {
    if (edited) sent.set(entry, withoutReasoning(entry, one));
    edited ||= one.edit !== undefined;
  }
}
