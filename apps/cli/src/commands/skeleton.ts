import { count } from "@dagc/app-kit/flags";
import { type Command, Option } from "commander";

const EXAMPLES = `
Examples:
  dagc skeleton src --budget 8000 --task "fix the login redirect"
  dagc skeleton src README.md --depth 2 > context.txt`;

export function defineSkeleton(program: Command): void {
  program
    .command("skeleton")
    .description("Print the shape of every file under PATHS, inside a token budget")
    .argument("<paths...>", "files and folders; ignored files, binaries, secrets and links are left out")
    .option("--budget <tokens>", "the most tokens to print", count)
    .addOption(
      new Option(
        "--depth <depth>",
        "the most detail for any file: 0 names, 1 signatures, 2 with docs, 3 full text (default: 3 with --budget, else 1)",
      ).choices(["0", "1", "2", "3"]),
    )
    .option("--task <text>", "what the reader is to do; the files that bear on it keep more detail")
    .addHelpText("after", EXAMPLES)
    .action(async (paths, flags) => (await import("../skeleton/run.js")).runSkeleton(paths, flags));
}
