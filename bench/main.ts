import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { duration } from "./method/figures.js";
import { time } from "./method/race.js";
import { gapsMarkdown, type PartResult, partMarkdown } from "./method/report.js";
import { PARTS } from "./parts/index.js";

const PAGE = join(import.meta.dirname, "../docs/speed.md");
const GENERATED = /(?<=<!-- generated -->\n).*(?=<!-- end -->)/s;

function readArguments(): { names: string[]; quick?: boolean; write?: boolean } {
  const options = { quick: { type: "boolean" }, write: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !PARTS.includes(name));
  if (unknown) throw new Error(`there is no part "${unknown}": choose from ${PARTS.join(", ")}`);
  if (values.write && (values.quick || positionals.length > 0)) throw new Error("--write needs a full run");
  return { ...values, names: positionals.length > 0 ? positionals : PARTS };
}

/** Once, where each part would otherwise fail in turn. */
function checkVariables(): void {
  const { DAGC_PYTHON, DAGC_TRACES } = process.env;
  if (DAGC_PYTHON && spawnSync(DAGC_PYTHON, ["--version"]).error)
    throw new Error(`cannot run DAGC_PYTHON, ${DAGC_PYTHON}`);
  if (DAGC_TRACES && !existsSync(DAGC_TRACES)) throw new Error(`cannot find DAGC_TRACES, ${DAGC_TRACES}`);
}

async function runPart(name: string, quick = false): Promise<PartResult | undefined> {
  const child = fork(join(import.meta.dirname, "run-part.ts"), [name, quick ? "quick" : "full"], {
    // JSON would drop empty cells, and with them the order of the columns.
    serialization: "advanced",
  });
  let result: PartResult | undefined;
  child.on("message", (message: PartResult) => {
    result = message;
  });
  const { ms } = await time(() => once(child, "close"));
  console.error(`${name} ${child.exitCode === 0 ? "took" : "failed after"} ${duration(ms)}`);
  return child.exitCode === 0 ? result : undefined;
}

function setting(results: readonly PartResult[], load: number): string {
  const peers = [...new Set(results.flatMap((result) => result.peers))].sort();
  const machine = `${availableParallelism()} cores, Node ${process.versions.node}`;
  return `On ${machine}, with a load average of ${load.toFixed(1)} at the start. Peers: ${peers.join(", ") || "none"}.`;
}

async function main(): Promise<void> {
  const { names, quick, write } = readArguments();
  checkVariables();
  const [load] = loadavg();
  const results: PartResult[] = [];
  for (const name of names) {
    const result = await runPart(name, quick);
    if (!result) continue;
    results.push(result);
    console.log(`${partMarkdown(result)}\n`);
  }
  const summary = `${setting(results, load)}\n\n${gapsMarkdown(results)}`;
  console.log(summary);
  const failed = names.filter((name) => !results.some((result) => result.name === name));
  if (failed.length > 0) throw new Error(`these parts failed: ${failed.join(", ")}`);
  if (!write) return;
  const text = `\n${[summary, ...results.map(partMarkdown)].join("\n\n")}\n\n`;
  const page = readFileSync(PAGE, "utf8").replace(GENERATED, () => text);
  writeFileSync(PAGE, page);
}

await main().catch(({ message }) => {
  console.error(`bench: ${message}`);
  process.exitCode = 1;
});
