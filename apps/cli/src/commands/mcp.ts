import { ENVIRONMENT_HELP } from "@dagc/mcp/help";
import type { Command } from "commander";

const HELP = `
${ENVIRONMENT_HELP}

Examples:
  claude mcp add dagc -- dagc mcp
  DAGC_MCP_STORE_PATH=~/.dagc/originals dagc mcp`;

export function defineMcp(program: Command): void {
  program
    .command("mcp")
    .description("Serve dagc's tools to an MCP client over standard input and output")
    .addHelpText("after", HELP)
    .action(async () => (await import("@dagc/mcp")).serve());
}
