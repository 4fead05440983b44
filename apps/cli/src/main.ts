import { Command } from "commander";
import { COMMANDS } from "./commands/index.js";

const program = new Command("dagc")
  .description("Shrinks what LLM agents send to a model, and keeps what their next decisions depend on.")
  .enablePositionalOptions();
for (const define of COMMANDS) define(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`dagc: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
