import { someBlock, someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { itemsOf, numberOf, stringOf } from "./native.js";
import { continuesResponse, responsesTurn } from "./responses-items.js";

const OWN_ITEMS = /^(reasoning|compaction|item_reference|mcp_\w+|\w+_call|\w+_call_output)$/;
const OWN_BLOCKS = /^(input_(text|image|file)|output_text)$/;

export const responses: ListFormat = {
  name: "openai-responses",
  recognises: (envelope) =>
    (envelope.key === "input" && !someItem(envelope, ({ role, tool_calls }) => role === "tool" || tool_calls)) ||
    someItem(
      envelope,
      ({ type, role, call_id, id, summary }) =>
        role === undefined && (call_id ?? id ?? summary) && OWN_ITEMS.test(`${type}`) && type !== "tool_call",
    ) ||
    someBlock(envelope, ({ type }) => type !== "text" && OWN_BLOCKS.test(`${type}`)),
  turn: responsesTurn,
  request: ({ body }) => ({
    instructions: body.instructions,
    tools: itemsOf(body.tools),
    model: stringOf(body.model),
    reservedOutputTokens: numberOf(body.max_output_tokens),
    caching: "automatic",
    historyOnServer: Boolean(body.previous_response_id || body.conversation),
  }),
  plain: (text) => ({ role: "assistant", content: text }),
  continues: continuesResponse,
};
