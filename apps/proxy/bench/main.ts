import { latency } from "./latency.js";
import { load } from "./load.js";
import { replay } from "./replay.js";

const [part, amount] = process.argv.slice(2);
const PARTS: Record<string, () => Promise<void>> = {
  latency,
  load: () => load(Number(amount ?? 10)),
  replay: () => replay(Number(amount ?? 1)),
};

if (part && !PARTS[part]) throw new Error("usage: main.ts [latency | load SECONDS | replay EVERY_NTH_TRACE]");
for (const run of part ? [PARTS[part]] : Object.values(PARTS)) await run();
