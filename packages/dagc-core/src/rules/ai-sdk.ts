import { EMPTY, is, isEmpty, type Json, ofType, pairingFaults, type Rules } from "./shared.js";

function isTyped(output: Json | undefined): boolean {
  if (is(output?.type, "text", "error-text")) return typeof output?.value === "string";
  if (is(output?.type, "content")) return Array.isArray(output?.value);
  return is(output?.type, "json", "error-json", "execution-denied");
}

export const aiSdk: Rules = {
  list: "messages",
  *faults(messages) {
    const requested = new Set<unknown>();
    for (const { role, content } of messages) {
      if (!is(role, "system", "user", "assistant", "tool")) yield "a role is unknown";
      if (isEmpty(content)) yield EMPTY;
      if (is(role, "tool") && !Array.isArray(content)) yield "a tool message's content is not a list";
      if (!ofType(content, "tool-result").every(({ output }) => isTyped(output)))
        yield "an output does not match its type";
      for (const { approvalId } of ofType(content, "tool-approval-request")) requested.add(approvalId);
      if (ofType(content, "tool-approval-response").some(({ approvalId }) => !requested.has(approvalId))) {
        yield "an approval has no request";
      }
    }
    const ids = (content: unknown, type: string): unknown[] =>
      ofType(content, type).flatMap(({ toolCallId, providerExecuted }) => (providerExecuted ? [] : [toolCallId]));
    yield* pairingFaults(
      messages.map(({ role, content }) =>
        is(role, "tool") ? { results: ids(content, "tool-result"), open: true } : { calls: ids(content, "tool-call") },
      ),
    );
  },
};
