// Prints the tables of docs/leaderboard.md. Usage: leaderboard.ts [SETS...] [--python dagc,headroom-ai] [--traces N] ...
import { parseArgs } from "node:util";
import { isPeerKey, startPython } from "../../../bench/peers/python.js";
import { langChainTrim } from "../src/baselines/langchain.js";
import { llamaIndexMemory } from "../src/baselines/llamaindex.js";
import { baselines, type Contestant, compare, leaderboardMarkdown } from "../src/index.js";
import { sample, traceSets } from "./inputs.js";

/** A smaller run has hardly a step to score. */
const LEAST_TOKENS = 4_000;

async function pythonContestant(key: string): Promise<Contestant & { stop(): Promise<void> }> {
  const peer = isPeerKey(key) && (await startPython(key));
  if (!peer) throw new Error(`set DAGC_PYTHON to an interpreter that has ${key}: dagc, headroom-ai or llmlingua`);
  const compress: Contestant["compress"] = async (history, { targetReduction }) =>
    (await peer.call("compress", history, targetReduction)).result;
  return { name: peer.name, source: `${key} (PyPI)`, compress, stop: peer.stop };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string" },
    traces: { type: "string", default: "12" },
    steps: { type: "string", default: "5" },
    longest: { type: "string", default: "Infinity" },
    reduction: { type: "string", default: "0.6" },
  },
});
const traces = [...traceSets(positionals).values()].flatMap((set) =>
  sample(set, Number(values.traces), [LEAST_TOKENS, Number(values.longest)]),
);
const workers = values.python ? await Promise.all(values.python.split(",").map(pythonContestant)) : undefined;
const standings = await compare(traces, {
  contestants: workers ?? [...baselines(), langChainTrim(), llamaIndexMemory()],
  targetReduction: Number(values.reduction),
  maxSteps: Number(values.steps),
  onProgress: ({ done, total, method }) => method === "dagc" && console.error(`trace ${done + 1} of ${total}`),
});
await Promise.all(workers?.map(({ stop }) => stop()) ?? []);
console.log(
  `${traces.length} runs, ${standings[0].replay.scoredSteps} scored steps.\n\n${leaderboardMarkdown(standings)}`,
);
