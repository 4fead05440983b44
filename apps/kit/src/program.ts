import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { reportFailure } from "./failure.js";

/** All packages share one version. */
export const VERSION: string = manifest.version;

/** Runs the command line that `define` declares. Any failure is one line, with no stack trace. */
export async function runProgram(name: string, define: (program: Command) => void): Promise<void> {
  const program = new Command(name)
    .version(VERSION)
    .configureOutput({ outputError: (text) => reportFailure(text.trim().replace(/^error: /, "")) });
  define(program);
  await program.parseAsync().catch((error) => reportFailure(error instanceof Error ? error.message : String(error)));
}
