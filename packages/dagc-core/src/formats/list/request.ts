import type { Caching, ToolDefinition, View } from "@dagc/types";
import { jsonText } from "../json-text.js";
import { fieldsOf, isRecord, type Native, stringOf } from "../native.js";
import { bindsThinking } from "../thinking.js";
import type { Request } from "./format.js";
import type { Source } from "./group.js";
import { cacheMarkOf, readableText } from "./leaves.js";

const SCHEMA_KEYS = ["parameters", "input_schema", "inputSchema", "parametersJsonSchema", "schema", "format"];

function toolDefinition(native: Native): ToolDefinition {
  const tool = fieldsOf(native.function ?? native.custom ?? native.toolSpec ?? native);
  const name = stringOf(tool.name) ?? stringOf(tool.type) ?? Object.keys(tool)[0] ?? "";
  // The model reads nothing of a deferred tool until it has searched for it.
  if (native.defer_loading) return { name, text: "" };
  const key = SCHEMA_KEYS.find((known) => tool[known] != null);
  if (key === undefined) return { name, text: readableText(tool) };
  const holder = fieldsOf(tool[key]);
  // A live validator, such as Zod's, is a graph of functions and not what the model reads.
  const schema = "~standard" in holder ? undefined : (holder.json ?? holder.jsonSchema ?? holder);
  return { name, text: [name, stringOf(tool.description), jsonText(schema)].filter(Boolean).join(" ") };
}

function cachingOf(marks: readonly unknown[]): Caching | undefined {
  const found = marks.filter(isRecord);
  if (found.length === 0) return undefined;
  return found.some(({ ttl }) => ttl === "1h") ? "one-hour" : "five-minutes";
}

/** All of the view but its messages. */
export function readRequest(request: Request, sources: readonly Source[]): Omit<View, "messages"> {
  const system = [request.instructions ?? []].flat();
  const tools = (request.tools ?? []).filter(isRecord);
  const marks = [request.cacheMark, ...[...system, ...tools].map((block) => cacheMarkOf(fieldsOf(block)))];
  let signed = false;
  for (const { cacheMarks, leaves } of sources) {
    for (const mark of cacheMarks) marks.push(mark);
    for (const leaf of leaves) signed ||= leaf.signed === true;
  }
  return {
    instructions: system
      .map((block) => stringOf(block) ?? stringOf(fieldsOf(block).text ?? fieldsOf(block).content) ?? "")
      .filter(Boolean),
    tools: tools.filter((tool) => !tool.cachePoint).map(toolDefinition),
    model: request.model,
    reservedOutputTokens: request.reservedOutputTokens,
    caching: cachingOf(marks) ?? request.caching,
    historyOnServer: request.historyOnServer || undefined,
    reasoningBoundToPrefix: (signed && bindsThinking(request.model, request.thinking)) || undefined,
  };
}
