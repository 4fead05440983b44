import { DagcError } from "@dagc/types";
import { asSchema, jsonSchema, type Schema, type Tool, type ToolSet } from "ai";
import type { Module } from "../host/module.js";
import type { Json } from "../host/types.js";
import {
  chooseTools,
  createSchemaCheck,
  type ImportedTool,
  type ImportOptions,
  schemaError,
  toModule,
} from "./import-tools.js";
import { createDagicTool, type DagicToolOptions } from "./tool.js";

export type { ImportOptions };

type CallOptions = Parameters<NonNullable<Tool["execute"]>>[1];

/** Turns modules into one AI SDK tool. A faulty program is a tool error, which the SDK shows to the model. */
export function toAiSdkTool(modules: readonly Module[], options?: DagicToolOptions): Tool<{ program: string }, string> {
  const tool = createDagicTool(modules, options);
  return {
    description: tool.description,
    inputSchema: jsonSchema(tool.inputSchema),
    async execute(input, call) {
      const { text, isError } = await tool.execute(input, { signal: call.abortSignal, data: call });
      if (isError) throw new DagcError("PROGRAM_FAILED", text);
      return text;
    },
  };
}

/** Turns AI SDK tools into a module. It refuses a tool that needs approval, since a run cannot pause to ask. */
export async function fromAiSdkTools(tools: ToolSet, options: ImportOptions = {}): Promise<Module> {
  const named = Object.entries(tools).map(([name, tool]) => ({ name, tool: tool as Tool }));
  const imported = await Promise.all(chooseTools(named, options).map(({ name, tool }) => importTool(name, tool)));
  return toModule("tools", imported, options);
}

async function importTool(name: string, tool: Tool): Promise<ImportedTool> {
  const execute = tool.execute?.bind(tool);
  if (!execute || tool.needsApproval) {
    const reason = execute ? "it needs approval" : "it has no execute function";
    throw new DagcError(
      "INVALID_OPTION",
      `Cannot import the tool "${name}": ${reason}. Give it to the model directly.`,
    );
  }
  const input = await readSchema(asSchema(tool.inputSchema), "input");
  const output = tool.outputSchema && (await readSchema(asSchema(tool.outputSchema), "result"));
  return {
    name,
    description: typeof tool.description === "string" ? tool.description : undefined,
    inputSchema: input.schema,
    outputSchema: output?.schema,
    async call(value, { call, data, signal }) {
      // A copy, because other calls may share the value and a tool may change its input.
      const checked = await input.check(structuredClone(value));
      signal.throwIfAborted();
      // Under `toAiSdkTool`, the run's data is the SDK's options for the outer call, with its messages and context.
      const outer = data as Partial<CallOptions> | undefined;
      const toolCallId = `${outer?.toolCallId ?? "dagic"}-${call.line}-${call.column}`;
      const options = { messages: [], ...outer, toolCallId, abortSignal: signal } as CallOptions;
      const result = await finalResult(execute(checked, options));
      await output?.check(result);
      return toJson(result);
    },
  };
}

/** What the SDK would have sent the model: dates as strings, and no undefined. */
function toJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value) ?? "null");
}

interface CheckedSchema {
  readonly schema: object;
  /** Gives the value with the schema's defaults and transforms applied. */
  check(value: unknown): Promise<unknown>;
}

async function readSchema({ jsonSchema, validate }: Schema, part: "input" | "result"): Promise<CheckedSchema> {
  const schema = await jsonSchema;
  const checkJson = createSchemaCheck(schema, part);
  return {
    schema,
    async check(value) {
      if (!validate) {
        checkJson(toJson(value));
        return value;
      }
      const result = await validate(value);
      if (result.success) return result.value;
      throw schemaError(part, result.error.message.replace(/\s+/g, " "));
    },
  };
}

/** A tool may stream preliminary results. Its last one counts. */
async function finalResult(result: unknown): Promise<unknown> {
  if (typeof result !== "object" || result === null || !(Symbol.asyncIterator in result)) return result;
  let last: unknown;
  for await (const item of result as AsyncIterable<unknown>) last = item;
  return last;
}
