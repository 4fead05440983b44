import { FileStore, RECALL_TOOL, runRecallTool, ShadowBuffer } from "@dagc/rescue";
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { NAMESPACE, SERVER_NAME } from "./plan.js";

/** An MCP server on stdio with the recall tool alone, over the originals that this run's proxy writes. */
export function serveRecall(path: string): void {
  const originals = new ShadowBuffer({ store: new FileStore({ path, namespace: NAMESPACE }) });
  const { name, description, inputSchema } = RECALL_TOOL;
  serveStdio(() => {
    const server = new McpServer({ name: SERVER_NAME, version: "1" });
    const annotations = { readOnlyHint: true, openWorldHint: false };
    // The runner forgives what models get wrong, such as a reference given as a number, so the SDK must not refuse it.
    const lenient = fromJsonSchema(inputSchema, {
      getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
    });
    server.registerTool(name, { description, inputSchema: lenient, annotations }, async (input) => {
      const { text, isError } = await runRecallTool(originals, input);
      return { content: [{ type: "text", text }], isError };
    });
    return server;
  });
}
