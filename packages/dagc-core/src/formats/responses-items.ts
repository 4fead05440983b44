import type { Role, ViewMessage } from "@dagc/types";
import { isProgrammatic } from "./anthropic.js";
import { jsonText } from "./json-text.js";
import { commonBlock, contentTurn, isData, ROLES, roleIn, type Vocabulary } from "./list/content.js";
import { isUnfinished } from "./list/group.js";
import { callLeaf, idOf, reasoningLeaf, reasoningText, textLeaf, unknownLeaf } from "./list/leaves.js";
import { type Leaf, partOf, type Turn } from "./list/turn.js";
import { mediaPart } from "./media.js";
import { expectRecord, fieldsOf, isRecord, itemsOf, type Native, stringOf, typeOf } from "./native.js";

// The items of the Responses API. The Agents SDK has the same ones, with a few other names.

const vocabulary = (type: string): Vocabulary => ({
  read: (block) => commonBlock(block, type),
  text: (text) => ({ type, text }),
});
const INPUT = vocabulary("input_text");
const OUTPUT = vocabulary("output_text");
const STREAMS = ["stdout", "stderr"];

/** What Codex writes in the user's voice ahead of the task, and which must not be taken for the task. */
const PREAMBLE = /^(<environment_context>|<user_instructions>|# AGENTS\.md instructions)/;

/** Opaque items that the client writes. Any other that we do not know is taken for the model's. */
const OPAQUE_ROLES: ReadonlyMap<unknown, Role> = new Map([
  ["compaction", "instruction"],
  ["compaction_trigger", "instruction"],
  ["additional_tools", "instruction"],
  ["mcp_approval_response", "tool"],
  ["tool_search_output", "tool"],
]);

/** An item that is one part, and stays or goes whole. */
const whole = (item: Native, role: Role, leaf: Leaf): Turn => ({
  native: item,
  role,
  blocks: [leaf],
  rebuild: () => item,
  pinned: isProgrammatic(item),
});

const callIdOf = (item: Native): string => idOf(item.call_id ?? item.callId ?? item.id);

const call = (item: Native, name: unknown, input: unknown): Turn =>
  whole(item, "assistant", callLeaf(item, callIdOf(item), name, input));

function message(item: Native): Turn {
  const role = roleIn(ROLES, item.role);
  const turn = contentTurn(item, role, item.content, role === "assistant" ? OUTPUT : INPUT);
  const opening = turn.blocks[0] && partOf(turn.blocks[0]);
  if (role === "user" && opening?.kind === "text" && PREAMBLE.test(opening.text)) turn.role = "instruction";
  return turn;
}

function shellOutput(item: Native): Turn {
  const runs = itemsOf(item.output).map(fieldsOf);
  const stream = (text: unknown): Leaf => textLeaf(text, stringOf(text) ?? "", (next) => next);
  return {
    native: item,
    role: "tool",
    blocks: runs.flatMap((run) => STREAMS.map((key) => stream(run[key]))),
    rebuild: (blocks) => ({
      ...item,
      output: runs.map((run, at) => ({ ...run, stdout: blocks[2 * at].native, stderr: blocks[2 * at + 1].native })),
    }),
  };
}

function functionOutput(item: Native): Turn {
  const { output } = item;
  if (isRecord(output) && ["text", "image", "file"].includes(typeOf(output))) {
    const blocks = [commonBlock(output)];
    return { native: item, role: "tool", blocks, rebuild: ([block]) => ({ ...item, output: block.native }) };
  }
  const content = isData(output) ? jsonText(output) : output;
  return contentTurn(item, "tool", content, INPUT, (next) => ({ ...item, output: next }));
}

function result(item: Native, turn: Turn): Turn {
  turn.callId = callIdOf(item);
  turn.isError = item.status === "failed";
  turn.pinned = item.status === "in_progress" || isProgrammatic(item);
  return turn;
}

export function responsesTurn(native: unknown): Turn {
  const item = expectRecord(native, "an item");
  switch (item.type ?? (item.role === undefined && item.id ? "item_reference" : "message")) {
    case "message":
      return message(item);
    case "reasoning": {
      const text = reasoningText([...itemsOf(item.summary), ...itemsOf(item.content)]);
      return whole(item, "assistant", reasoningLeaf(item, text));
    }
    case "function_call":
      return call(item, item.name, item.arguments);
    case "custom_tool_call":
      return call(item, item.name, item.input);
    case "computer_call":
      return call(item, "computer", item.actions ?? item.action);
    case "shell_call":
    case "local_shell_call":
      return call(item, "shell", item.action);
    case "apply_patch_call":
      return call(item, "apply_patch", item.operation);
    case "function_call_output":
    case "function_call_result":
    case "custom_tool_call_output":
    case "local_shell_call_output":
    case "apply_patch_call_output":
      return result(item, functionOutput(item));
    case "shell_call_output":
      return result(item, shellOutput(item));
    case "computer_call_output":
    case "computer_call_result": {
      // The API takes nothing but a screenshot here, so it cannot give way to a mark.
      const part = { ...mediaPart("image", item.output), image: false };
      return result(item, whole(item, "tool", { native: item, part }));
    }
    default:
      return whole(item, OPAQUE_ROLES.get(item.type) ?? "assistant", unknownLeaf(item));
  }
}

/** A model's turn is a run of items. Only a message right after a finished message starts another. */
export const continuesResponse = (turn: Turn, open: ViewMessage, previous: Turn): boolean =>
  !turn.textBlock || !previous.textBlock || isUnfinished(open);

export const outputMessage = (text: string): Native => ({
  type: "message",
  role: "assistant",
  content: [OUTPUT.text(text)],
});
