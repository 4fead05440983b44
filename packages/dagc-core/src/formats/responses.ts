import { isChatLike } from "./list/content.js";
import { someBlock, someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { fieldsOf, itemsOf, type Native, numberOf, stringOf, typeOf } from "./native.js";
import { continuesResponse, responsesTurn } from "./responses-items.js";

const OWN_ITEMS = /^(reasoning|compaction|item_reference|mcp_\w+|\w+_call|\w+_call_output)$/;
const OWN_BLOCKS = /^(input_(text|image|file)|output_text)$/;

const isOwnItem = (item: Native): boolean =>
  item.role === undefined &&
  item.type !== "tool_call" &&
  OWN_ITEMS.test(typeOf(item)) &&
  Boolean(item.call_id ?? item.id ?? item.summary);
const isOwnBlock = (block: Native): boolean => OWN_BLOCKS.test(typeOf(block));

const ungrouped = (tool: unknown): readonly unknown[] =>
  typeOf(tool) === "namespace" ? itemsOf(fieldsOf(tool).tools) : [tool];

/** Only their names: their text is counted with the item that adds them. */
const addedTools = (item: unknown): Native[] =>
  itemsOf(typeOf(item) === "additional_tools" && fieldsOf(item).tools)
    .flatMap(ungrouped)
    .map((tool) => ({ name: fieldsOf(tool).name, defer_loading: true }));

export const responses: ListFormat = {
  name: "openai-responses",
  recognises: (envelope) =>
    (envelope.key === "input" || someItem(envelope, isOwnItem) || someBlock(envelope, isOwnBlock)) &&
    !isChatLike(envelope),
  turn: responsesTurn,
  request: ({ body, items }) => ({
    instructions: body.instructions,
    tools: [...itemsOf(body.tools).flatMap(ungrouped), ...items.flatMap(addedTools)],
    model: stringOf(body.model),
    reservedOutputTokens: numberOf(body.max_output_tokens),
    caching: "automatic",
    historyOnServer: Boolean(body.previous_response_id || body.conversation),
  }),
  plain: (text) => ({ role: "assistant", content: text }),
  continues: continuesResponse,
};
