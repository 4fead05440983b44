import { someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { fieldsOf, itemsOf, type Native, numberOf, stringOf } from "./native.js";
import { continuesResponse, outputMessage, responsesTurn } from "./responses-items.js";

/** The Responses API always writes `annotations` on a finished message, and the Agents SDK never does. */
const isAgentsMessage = ({ role, status, content }: Native): boolean =>
  role === "assistant" &&
  status !== undefined &&
  itemsOf(content).some((block) => fieldsOf(block).type === "output_text" && !fieldsOf(block).annotations);

export const agents: ListFormat = {
  name: "openai-agents",
  recognises: (envelope) =>
    (envelope.key === "input" && "modelSettings" in envelope.body) ||
    someItem(
      envelope,
      (item) => (item.callId && item.type) || item.type === "hosted_tool_call" || isAgentsMessage(item),
    ),
  turn: responsesTurn,
  request: ({ body }) => ({
    instructions: body.systemInstructions ?? body.instructions,
    tools: [
      ...itemsOf(body.tools),
      ...itemsOf(body.handoffs)
        .map(fieldsOf)
        .map((it) => ({ name: it.toolName, description: it.toolDescription, parameters: it.inputJsonSchema })),
    ],
    model: stringOf(body.model),
    reservedOutputTokens: numberOf(fieldsOf(body.modelSettings).maxTokens),
    historyOnServer: Boolean(body.previousResponseId || body.conversationId),
  }),
  plain: (text) => ({ ...outputMessage(text), status: "completed" }),
  continues: continuesResponse,
};
