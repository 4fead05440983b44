import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const SERVER = fileURLToPath(new URL("../../bin/dagc-mcp.js", import.meta.url));

/** Starts the built server and connects the official client to it. */
export async function connect(env: Record<string, string> = {}, [command, ...args] = [process.execPath, SERVER]) {
  const client = new Client({ name: "test", version: "1.0.0" });
  const transport = new StdioClientTransport({ command, args, env, maxBufferSize: 2 ** 28 });
  await client.connect(transport);
  // The client checks results against the schemas that it has listed.
  const { tools } = await client.listTools();

  /** A tool's structured result. Its error is thrown. */
  async function call(name: string, input: Record<string, unknown> = {}) {
    const { isError, content } = await client.callTool({ name, arguments: input });
    const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    if (isError) throw new Error(text);
    return JSON.parse(text);
  }
  return { client, transport, tools, call };
}
