import { type Schema, Validator } from "@cfworker/json-schema";
import { checkOptions, DagcError, EXPECT } from "@dagc/types";
import { type CallContext, Module } from "../host/module.js";
import { type Json, types } from "../host/types.js";
import type { JsonObject } from "../modules/json-values.js";
import { summarizeSchema } from "./schema-summary.js";

export interface ImportOptions {
  /** The tools to import, by their own names. The default is all. */
  readonly only?: readonly string[];
  /** Goes before each function's name, to keep it apart from those of other modules. */
  readonly prefix?: string;
}

export interface ImportedTool {
  readonly name: string;
  readonly description: string | undefined;
  readonly inputSchema: object;
  readonly outputSchema: object | undefined;
  /** Checks the input, and calls the tool. */
  call(input: Json, context: CallContext): Promise<Json>;
}

export function chooseTools<T extends { name: string }>(tools: readonly T[], options: ImportOptions): readonly T[] {
  const { only } = checkOptions(options, { only: EXPECT.list, prefix: EXPECT.string });
  const names = tools.map(({ name }) => name);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new DagcError(
      "INVALID_OPTION",
      `There is no tool "${unknown}" to import. The tools are: ${names.join(", ")}.`,
    );
  }
  return tools.filter(({ name }) => only?.includes(name) ?? true);
}

export function toModule(name: string, tools: readonly ImportedTool[], { prefix = "" }: ImportOptions): Module {
  const module = new Module({ name, description: "Tools. Each takes one JSON object." });
  for (const tool of tools) {
    const output = tool.outputSchema ? ` Returns ${summarizeSchema(tool.outputSchema as JsonObject)}` : "";
    module.register({
      name: `${prefix}${tool.name}`.replace(/\W/g, "_").replace(/^\d/, "_$&"),
      description: `${tool.description ?? ""} Takes ${summarizeSchema(tool.inputSchema as JsonObject)}${output}`.trim(),
      parameters: { input: types.json },
      returns: types.json,
      run: ({ input }, context) => tool.call(input, context),
    });
  }
  return module;
}

export function schemaError(part: "input" | "result", reason: string): DagcError {
  return new DagcError("INVALID_INPUT", `The ${part} does not fit the tool's schema. ${reason}`);
}

/** Gives a function that throws for a value which the JSON Schema refuses. */
export function createSchemaCheck(schema: object, part: "input" | "result"): (value: Json) => void {
  let validator: Validator | undefined;
  return (value) => {
    // Made on first use, so that one tool's faulty schema does not keep the others out.
    validator ??= new Validator(schema as Schema, { shortCircuit: false });
    const { valid, errors } = validator.validate(value);
    if (valid) return;
    const causes = errors.filter(
      ({ keyword }) => keyword !== "properties" && keyword !== "items" && keyword !== "false",
    );
    const reasons = (causes.length > 0 ? causes : errors).map((it) => `${it.instanceLocation}: ${it.error}`);
    throw schemaError(part, reasons.join(" "));
  };
}
