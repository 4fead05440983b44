import { reportFailure } from "@dagc/app-kit/failure";
import { runProgram } from "@dagc/app-kit/program";
import { COMMANDS } from "./commands/index.js";

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(`cannot write to standard output: ${error.message}`);
  process.exit();
});

await runProgram("dagc", (program) => {
  program
    .description("Shrinks what LLM agents send to a model, and keeps what their next decisions depend on.")
    .enablePositionalOptions()
    .hook("preAction", async (_program, command) => {
      // The servers export under names of their own.
      if (["proxy", "mcp"].includes(command.name())) return;
      await (await import("@dagc/app-kit/telemetry")).exportTelemetry("dagc");
    });
  for (const define of COMMANDS) define(program);
});
