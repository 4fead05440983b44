import { addCompressionFlags } from "@dagc/proxy/flags";
import type { Command } from "commander";

const EXAMPLES = `
Examples:
  dagc wrap claude
  dagc wrap codex exec "fix the failing test"
  dagc wrap --dry-run -- python agent.py

dagc's options come before the command. All that follows the command is its own.`;

export function defineWrap(program: Command): void {
  const command = program
    .command("wrap")
    .description("Run Claude Code, Codex or any command through a proxy, and show the savings")
    .argument("<command...>", "the command and its arguments")
    .option("--upstream <url>", "send all model requests here (default: where the command would send them)")
    .passThroughOptions();
  addCompressionFlags(command)
    .addHelpText("after", EXAMPLES)
    .action(async (argv: string[], flags) => (await import("../wrap/run.js")).runWrapped(argv, flags));

  // The wrapped command starts this one, as an MCP server.
  program
    .command("wrap-recall <folder>", { hidden: true })
    .action(async (folder: string) => (await import("../wrap/recall-server.js")).serveRecall(folder));
}
