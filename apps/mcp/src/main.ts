import { parseArgs } from "node:util";
import { ENVIRONMENT_HELP } from "./help.js";
import { serve } from "./serve.js";

const HELP = `Usage: dagc-mcp

Serves dagc's tools to an MCP client over standard input and output. It is the same as "dagc mcp".

${ENVIRONMENT_HELP}`;

try {
  const { values } = parseArgs({ options: { help: { type: "boolean", short: "h" } } });
  if (values.help) console.log(HELP);
  else await serve();
} catch (error) {
  console.error(`dagc-mcp: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
