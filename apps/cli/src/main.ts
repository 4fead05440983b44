import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/index.js";
import { reportFailure } from "./failure.js";
import { exportTelemetry } from "./telemetry.js";

const program = new Command("dagc")
  .description("Shrinks what LLM agents send to a model, and keeps what their next decisions depend on.")
  .version(manifest.version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text) => reportFailure(text.trim().replace(/^error: /, "")) });
for (const define of COMMANDS) define(program);

program.hook("preAction", async (_program, command) => {
  // The servers export under names of their own.
  if (!["proxy", "mcp"].includes(command.name())) await exportTelemetry();
});

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(`cannot write to standard output: ${error.message}`);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  reportFailure(error instanceof Error ? error.message : String(error));
}
