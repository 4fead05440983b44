import { checkOptions } from "@dagc/types";
import { Dagic } from "../dagic.js";
import { excerpt } from "../excerpt.js";
import { type CallSite, Module } from "../host/module.js";
import { createRegistry, distinctModules } from "../host/registry.js";
import { types } from "../host/types.js";
import { byPosition, CompileError } from "../language/diagnostics.js";
import { toText } from "../modules/json-values.js";
import { RUN_RULES, type RunOptions } from "../runtime/options.js";
import { describeCalls, RunError } from "../runtime/run-error.js";
import { describeLanguage } from "./description.js";

export type DagicToolOptions = Pick<RunOptions, "concurrency" | "timeoutMs">;

export interface DagicToolResult {
  /** What the model should see: the outputs in the order of the program, or what to repair. */
  readonly text: string;
  readonly isError: boolean;
}

export interface DagicTool {
  readonly name: string;
  readonly description: string;
  /** JSON Schema, in the form that strict tool calling accepts. */
  readonly inputSchema: {
    type: "object";
    properties: { program: { type: "string" } };
    required: ["program"];
    additionalProperties: false;
  };
  /** A faulty program is a result for the model to read. Only an abort rejects. */
  execute(input: { program: string }, options?: Pick<RunOptions, "signal" | "data">): Promise<DagicToolResult>;
}

interface Output {
  readonly call: CallSite;
  readonly text: string;
}

/** Made for each run, so that runs which overlap cannot see each other's outputs. */
function outputModule(outputs: Output[]): Module {
  return new Module({ name: "result", description: "What you get back." }).register({
    name: "output",
    description: "Shows you a value. You see nothing else.",
    parameters: { value: types.any },
    returns: types.none,
    run: ({ value }, context) => {
      outputs.push({ call: context.call, text: toText(value, context) });
    },
  });
}

/** Turns modules into one tool that runs a program, for any framework or provider. */
export function createDagicTool(modules: readonly Module[], options: DagicToolOptions = {}): DagicTool {
  checkOptions(options, { concurrency: RUN_RULES.concurrency, timeoutMs: RUN_RULES.timeoutMs });
  const described = [...distinctModules(modules), outputModule([])];
  // A conflict of names is the host's fault, so it is raised now and not at the model's first call.
  createRegistry(described);
  return {
    name: "run_dagic",
    description: describeLanguage(described),
    inputSchema: {
      type: "object",
      properties: { program: { type: "string" } },
      required: ["program"],
      additionalProperties: false,
    },
    async execute(input, { signal, data } = {}) {
      if (typeof input?.program !== "string")
        return { text: 'Pass the source as the string "program".', isError: true };
      const outputs: Output[] = [];
      const shown = (): string[] => outputs.sort((a, b) => byPosition(a.call, b.call)).map(({ text }) => text);
      try {
        await new Dagic([...modules, outputModule(outputs)]).run(input.program, { ...options, signal, data });
        return { text: shown().join("\n") || "Done, with no output.", isError: false };
      } catch (error) {
        if (error instanceof CompileError) return { text: `Nothing ran.\n${error.message}`, isError: true };
        if (!(error instanceof RunError) || error.code === "ABORTED") throw error;
        return { text: describeFailure(error, shown()), isError: true };
      }
    },
  };
}

/** A failing tool may quote its whole input, which is just what should stay out of the context. */
const MAX_ERROR_LENGTH = 2000;

function describeFailure({ message, finished, interrupted }: RunError, outputs: readonly string[]): string {
  const lines = [excerpt(message, MAX_ERROR_LENGTH), `Finished: ${describeCalls(finished)}`];
  if (interrupted.length > 0) lines.push(`Interrupted, and may have taken effect: ${describeCalls(interrupted)}`);
  return [...lines, ...(outputs.length > 0 ? ["Output so far:", ...outputs] : [])].join("\n");
}
