import { EMPTY, is, isEmpty, type Json, listOf, pairingFaults, type Rules, type Step } from "./shared.js";

function stepOf({ role, name, tool_call_id, tool_calls, function_call }: Json): Step {
  if (is(role, "tool", "function")) return { results: [is(role, "tool") ? tool_call_id : name], open: true };
  return { calls: function_call ? [function_call.name] : listOf(tool_calls).map(({ id }) => id) };
}

export const chat: Rules = {
  list: "messages",
  *faults(messages) {
    for (const { role, content, tool_calls, function_call, refusal } of messages) {
      if (!is(role, "system", "developer", "user", "assistant", "tool", "function")) yield "a role is unknown";
      if (Array.isArray(tool_calls) && isEmpty(tool_calls)) yield "tool_calls is an empty list";
      if (isEmpty(content) && !is(role, "tool", "function") && !(tool_calls ?? function_call ?? refusal)) yield EMPTY;
      if (is(role, "tool") && typeof content !== "string" && isEmpty(content)) yield "a tool message has no content";
    }
    yield* pairingFaults(messages.map(stepOf));
  },
};
