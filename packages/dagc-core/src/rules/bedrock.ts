import {
  BLANK,
  cacheMarkFaults,
  EMPTY,
  is,
  isBlank,
  type Json,
  listOf,
  NOT_USER_FIRST,
  pairingFaults,
  type Rules,
} from "./shared.js";
import { bindingFaults, type ClaudeBlock, loopFaults } from "./thinking.js";

const readBlocks = (content: unknown): Json[] => listOf(content).filter(({ cachePoint }) => !cachePoint);

const claudeBlocks = (messages: Json[]): ClaudeBlock[] =>
  messages.flatMap(({ role, content }) =>
    readBlocks(content).map((native) => ({
      role,
      native,
      kind: native.reasoningContent ? "thinking" : native.toolResult ? "result" : "other",
    })),
  );

export const bedrock: Rules = {
  list: "messages",
  *faults(messages, body) {
    if (!is(messages[0]?.role, "user")) yield NOT_USER_FIRST;
    for (const [at, { role, content }] of messages.entries()) {
      const blocks = readBlocks(content);
      if (role === messages[at - 1]?.role) yield "user and assistant do not alternate";
      if (blocks.length === 0) yield EMPTY;
      if (blocks.some((block) => block.reasoningContent) && !blocks[0].reasoningContent) {
        yield "reasoning is not first in its message";
      }
    }
    yield* pairingFaults(
      messages.map(({ content }) => ({
        calls: listOf(content).flatMap(({ toolUse }) => (toolUse ? [toolUse.toolUseId] : [])),
        results: listOf(content).flatMap(({ toolResult }) => (toolResult ? [toolResult.toolUseId] : [])),
      })),
    );
    const blocks = messages.flatMap(({ content }) => listOf(content));
    const all = [...blocks, ...blocks.flatMap(({ toolResult }) => listOf(toolResult?.content))];
    if (all.some((block) => Object.keys(block).length !== 1)) yield "a block does not have exactly one member";
    if (blocks.some(({ text }) => text !== undefined && isBlank(text))) yield BLANK;
    if (body.modelId && !body.toolConfig && blocks.some(({ toolUse }) => toolUse))
      yield "tools are used without toolConfig";
    yield* cacheMarkFaults(
      [...listOf(body.toolConfig?.tools), ...listOf(body.system), ...blocks].map((it) => it.cachePoint),
    );
    yield* loopFaults(claudeBlocks(messages), body.modelId, body.additionalModelRequestFields?.thinking);
  },
  faultsSince: (messages, before, body) => bindingFaults(claudeBlocks(messages), claudeBlocks(before), body.modelId),
};
