import {
  BLANK,
  cacheMarkFaults,
  EMPTY,
  is,
  isBlank,
  isEmpty,
  isObject,
  type Json,
  listOf,
  NOT_USER_FIRST,
  ofType,
  pairingFaults,
  type Rules,
} from "./shared.js";
import { bindingFaults, type ClaudeBlock, loopFaults } from "./thinking.js";

const isThinking = ({ type }: Json): boolean => is(type, "thinking", "redacted_thinking");
const isResult = ({ type }: Json): boolean => is(type, "tool_result");

const contentOf = (content: unknown): Json[] =>
  listOf(typeof content === "string" && content !== "" ? [{ type: "text", text: content }] : content);

/** The API joins neighbouring messages of one role. */
function turnsOf(messages: Json[]): { role: unknown; blocks: Json[] }[] {
  const turns: { role: unknown; blocks: Json[] }[] = [];
  for (const { role, content } of messages) {
    const last = turns.at(-1);
    if (last && last.role === role) last.blocks.push(...contentOf(content));
    else turns.push({ role, blocks: contentOf(content) });
  }
  return turns;
}

const claudeBlocks = (messages: Json[]): ClaudeBlock[] =>
  messages.flatMap(({ role, content }) =>
    contentOf(content).map((native) => ({
      role,
      native,
      kind: isThinking(native) ? "thinking" : isResult(native) ? "result" : "other",
    })),
  );

export const anthropic: Rules = {
  list: "messages",
  *faults(messages, body) {
    const turns = turnsOf(messages);
    if (turns[0]?.role !== "user") yield NOT_USER_FIRST;
    if (messages.some(({ content, output_config }) => isEmpty(content) && !output_config)) yield EMPTY;
    for (const [at, { role, blocks }] of turns.entries()) {
      if (!is(role, "user", "assistant", "system")) yield "a role is unknown";
      if (role === "system" && (turns[at - 1]?.role !== "user" || turns[at + 1]?.role === "user")) {
        yield "a system message does not stand between a user turn and an assistant turn";
      }
      if (blocks.some((block, n) => n > 0 && isResult(block) && !isResult(blocks[n - 1]))) {
        yield "a tool result is not first in its message";
      }
      if (blocks.some(isThinking) && !isThinking(blocks[0])) yield "thinking is not first in its message";
      if (ofType(blocks, "tool_use").some(({ input }) => !isObject(input))) yield "a tool's input is not an object";
    }
    yield* pairingFaults(
      turns.map(({ blocks }) => ({
        calls: ofType(blocks, "tool_use").map(({ id }) => id),
        results: blocks.filter(isResult).map(({ tool_use_id }) => tool_use_id),
      })),
    );
    const blocks = turns.flatMap((turn) => turn.blocks).flatMap((block) => [...listOf(block.content), block]);
    if (ofType(blocks, "text").some(({ text }) => isBlank(text))) yield BLANK;
    yield* cacheMarkFaults(
      [...listOf(body.tools), ...listOf(body.system), ...blocks, body].map((it) => it.cache_control),
    );
    yield* loopFaults(claudeBlocks(messages), body.model, body.thinking);
  },
  faultsSince: (messages, before, body) => bindingFaults(claudeBlocks(messages), claudeBlocks(before), body.model),
};
