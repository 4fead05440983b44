import { Console } from "node:console";
import { createRequire } from "node:module";
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { Archive } from "./archive.js";
import { pathIn, storeFromEnvironment } from "./environment.js";
import { Statistics } from "./statistics.js";
import { TOOLS } from "./tools/index.js";

const VERSION: string = createRequire(import.meta.url)("../package.json").version;
/** A window of a million tokens is about 5 MB of JSON, and `dagc_verify` takes two histories. */
const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

async function exportSpansIfAsked(): Promise<void> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, OTEL_TRACES_EXPORTER } = process.env;
  if (!(OTEL_EXPORTER_OTLP_ENDPOINT || OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || OTEL_TRACES_EXPORTER)) return;
  const { NodeSDK, resources } = await import("@opentelemetry/sdk-node");
  const serviceName = process.env.OTEL_SERVICE_NAME ?? "dagc-mcp";
  // Without the process detector, which would export the command line and the user's name.
  const resourceDetectors = [resources.envDetector];
  const sdk = new NodeSDK({ serviceName, resourceDetectors, metricReaders: [], logRecordProcessors: [] });
  sdk.start();
  process.once("beforeExit", () => sdk.shutdown().catch(report));
}

const report = (error: Error): void => console.error(`dagc-mcp: ${error.message}`);

/** Serves the tools over standard input and output, as the environment says, until the client hangs up. */
export async function serve(): Promise<void> {
  // Standard output belongs to the protocol.
  globalThis.console = new Console(process.stderr);
  const context = {
    archive: new Archive(await storeFromEnvironment()),
    statistics: new Statistics(pathIn("DAGC_MCP_ANALYTICS_PATH")),
  };
  await exportSpansIfAsked();
  serveStdio(
    () => {
      const server = new McpServer({ name: "dagc", version: VERSION });
      for (const register of TOOLS) register(server, context);
      return server;
    },
    {
      transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }),
      onerror: report,
    },
  );
}
