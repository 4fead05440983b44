import { Command } from "commander";
import { addServerFlags } from "./flags.js";
import { serve } from "./serve.js";

try {
  await addServerFlags(new Command("dagc-server").description("Compresses requests on their way to a model provider."))
    .action(serve)
    .parseAsync();
} catch (error) {
  console.error(`dagc: ${(error as Error).message}`);
  process.exitCode = 1;
}
