import { share } from "@dagc/app-kit/flags";
import type { LogHead } from "@dagc/compression-guard";
import { type Command, InvalidArgumentError } from "commander";

const EXAMPLES = `
BEFORE and AFTER each hold one conversation in any format, or plain text if the name ends in .txt or .md. LOG is a
Claude Code session log. A keyed provenance log's key is read from DAGC_LOG_KEY. The exit status is 2 on drift or a
damaged log, and 1 on any other failure.

Examples:
  dagc audit before.json after.json
  dagc audit history.json summary.md --restore
  dagc audit ~/.claude/projects/my-app/SESSION.jsonl
  dagc audit --verify audits.jsonl`;

function head(text: string): LogHead {
  const [, entries, hash] = /^(\d+):([0-9a-f]{64})$/.exec(text) ?? [];
  if (hash) return { entries: Number(entries), hash };
  throw new InvalidArgumentError("It must be ENTRIES:HASH, as --verify prints it.");
}

export function defineAudit(program: Command): void {
  program
    .command("audit")
    .description("Say what someone else's compression lost")
    .usage("[options] BEFORE AFTER | LOG | --verify FILE")
    .argument("[files...]", "BEFORE and AFTER, or one LOG")
    .option("--threshold <share>", "a similarity under this is drift (default: 0.85)", share)
    .option("--json", "print each result as a line of JSON")
    .option("--restore", "print only the text that would add back what was lost")
    .option("--log <file>", "append each audit to this provenance log")
    .option("--verify <file>", "check a provenance log's chain")
    .option("--head <entries:hash>", "with --verify: a head that it printed earlier, to catch a cut-off tail", head)
    .addHelpText("after", EXAMPLES)
    .action(async (files, flags) => (await import("../audit/run.js")).runAudit(files, flags));
}
