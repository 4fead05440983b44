import type { Command } from "commander";

const EXAMPLES = `
Examples:
  dagc run totals.dagic
  dagc run totals.dagic --check
  echo 'print(add(create("1"), create("2")));' | dagc run -`;

export function defineRun(program: Command): void {
  program
    .command("run")
    .description("Run a Dagic program with the built-in modules and a print function")
    .argument("<file>", "the program, or - for standard input")
    .option("--check", "only compile it")
    .option("--mermaid", "only compile it, and print its graph as a Mermaid flowchart")
    .addHelpText("after", EXAMPLES)
    .action(async (file, flags) => (await import("../run/run.js")).runDagic(file, flags));
}
