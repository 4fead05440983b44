import { Console } from "node:console";
import { VERSION } from "@dagc/app-kit/program";
import { exportTelemetry } from "@dagc/app-kit/telemetry";
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { contextFrom } from "./environment.js";
import { TOOLS } from "./tools/index.js";

/** A window of a million tokens is about 5 MB of JSON, and `dagc_verify` takes two histories. */
const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

/** Serves the tools over standard input and output, as the environment says, until the client hangs up. */
export async function serve(): Promise<void> {
  // Standard output belongs to the protocol.
  globalThis.console = new Console(process.stderr);
  const context = await contextFrom(process.env);
  await exportTelemetry("dagc-mcp");
  serveStdio(
    () => {
      const server = new McpServer({ name: "dagc", version: VERSION });
      for (const register of TOOLS) register(server, context);
      return server;
    },
    {
      transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }),
      onerror: ({ message }) => console.error(`dagc: ${message}`),
    },
  );
}
