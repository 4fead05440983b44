import { DagcError } from "@dagc/types";
import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { Archive } from "../archive.js";
import type { Statistics } from "../statistics.js";
import { forgiving } from "./forgiving.js";

export interface Context {
  archive: Archive;
  statistics: Statistics;
}

interface Definition<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  output: Output;
  /** Default: it only reads. */
  effect?: "adds" | "removes";
  run(input: z.output<Input>, context: Context): Promise<z.input<Output>> | z.input<Output>;
}

export type Tool = (server: McpServer, context: Context) => void;

function failure(error: unknown): CallToolResult {
  const text = error instanceof DagcError ? `${error.code}: ${error.message}` : String(error);
  return { isError: true, content: [{ type: "text", text }] };
}

/** A tool whose result is given both as structured content and as JSON text, since clients read one or the other. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>({
  name,
  description,
  input,
  output,
  effect,
  run,
}: Definition<Input, Output>): Tool {
  const annotations = { readOnlyHint: !effect, destructiveHint: effect === "removes", openWorldHint: false };
  const schemas: Record<"inputSchema" | "outputSchema", z.ZodType> = {
    inputSchema: forgiving(input),
    outputSchema: output,
  };
  return (server, context) => {
    server.registerTool(name, { description, annotations, ...schemas }, async (given): Promise<CallToolResult> => {
      try {
        const structuredContent = await run(given as z.output<Input>, context);
        return { structuredContent, content: [{ type: "text", text: JSON.stringify(structuredContent) }] };
      } catch (error) {
        return failure(error);
      }
    });
  };
}
