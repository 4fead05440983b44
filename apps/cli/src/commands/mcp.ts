import { describeServer } from "@dagc/mcp/command";
import type { Command } from "commander";

export function defineMcp(program: Command): void {
  describeServer(program.command("mcp")).action(async () => (await import("@dagc/mcp")).serve());
}
