import { DEFAULT_PORT } from "@dagc/proxy/flags";
import type { Command } from "commander";

export function defineStats(program: Command): void {
  program
    .command("stats")
    .description("Show what a running proxy has saved")
    .option("--url <url>", "the proxy's address", `http://127.0.0.1:${process.env.DAGC_PORT || DEFAULT_PORT}`)
    .option("--json", "print the counts as JSON")
    .addHelpText("after", "\nExamples:\n  dagc stats\n  dagc stats --url http://127.0.0.1:9000 --json")
    .action(async (flags) => (await import("../stats/show.js")).showStats(flags));
}
