// Prints the tables of docs/leaderboard.md. Usage: leaderboard.ts [SETS...] [--python dagc,headroom] [--traces N] ...
import { parseArgs } from "node:util";
import { langChainTrim } from "../src/baselines/langchain.js";
import { llamaIndexMemory } from "../src/baselines/llamaindex.js";
import { baselines, compare, leaderboardMarkdown } from "../src/index.js";
import { sample, traceSets } from "./inputs.js";
import { pythonPeer } from "./python.js";

/** A smaller run has hardly a step to score. */
const LEAST_TOKENS = 4_000;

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
const workers = values.python?.split(",").map((key) => pythonPeer(key));
const standings = await compare(traces, {
  contestants: workers ?? [...baselines(), langChainTrim(), llamaIndexMemory()],
  targetReduction: Number(values.reduction),
  maxSteps: Number(values.steps),
  onProgress: ({ done, total, method }) => method === "dagc" && console.error(`trace ${done + 1} of ${total}`),
});
await Promise.all(workers?.map(({ close }) => close()) ?? []);
console.log(
  `${traces.length} runs, ${standings[0].replay.scoredSteps} scored steps.\n\n${leaderboardMarkdown(standings)}`,
);
