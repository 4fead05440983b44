import type { Command } from "commander";

const HELP = `
Environment:
  DAGC_MCP_STORE_PATH      keep originals in this folder, not in memory
  DAGC_REDIS_URL           keep them in Redis
  DAGC_REDIS_TRACE_TTL_S   how long Redis keeps what is not used (default: 604800, which is 7 days)
  DAGC_MCP_ANALYTICS_PATH  keep the statistics in this file

Examples:
  claude mcp add dagc -- dagc mcp
  DAGC_MCP_STORE_PATH=~/.dagc/originals dagc-mcp`;

/** Apart from the server, so that help is printed without loading that. */
export const describeServer = (command: Command): Command =>
  command.description("Serve dagc's tools to an MCP client over standard input and output").addHelpText("after", HELP);
