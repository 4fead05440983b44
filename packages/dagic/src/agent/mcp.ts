import { DagcError } from "@dagc/types";
import type { CallToolResult, Client } from "@modelcontextprotocol/client";
import type { Module } from "../host/module.js";
import type { Json } from "../host/types.js";
import { type JsonObject, parseJson } from "../modules/json-values.js";
import { chooseTools, createSchemaCheck, type ImportedTool, type ImportOptions, toModule } from "./import-tools.js";

export type { ImportOptions };

/** Turns the tools that a connected MCP server has now into a module. */
export async function fromMcpClient(client: Client, options: ImportOptions = {}): Promise<Module> {
  const { tools } = await client.listTools();
  const imported = chooseTools(tools, options).map(({ name, description, inputSchema, outputSchema }): ImportedTool => {
    const check = createSchemaCheck(inputSchema, "input");
    const call: ImportedTool["call"] = async (input, { signal }) => {
      check(input);
      // The client checks the result against the output schema.
      return valueOfResult(await client.callTool({ name, arguments: input as JsonObject }, { signal }));
    };
    return { name, description, inputSchema, outputSchema, call };
  });
  return toModule(client.getServerVersion()?.name ?? "mcp", imported, options);
}

function valueOfResult({ content, structuredContent, isError }: CallToolResult): Json {
  const texts = content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  if (isError) throw new DagcError("TOOL_FAILED", texts.join("\n") || "The tool reported an error.");
  if (structuredContent !== undefined) return structuredContent as Json;
  if (texts.length < content.length) return content as Json;
  if (texts.length === 0) return null;
  return texts.length === 1 ? readText(texts[0]) : texts.map(readText);
}

/** Many servers send JSON as text. Text such as "007" or "true" stays text. */
function readText(text: string): Json {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : text;
  } catch {
    return text;
  }
}
