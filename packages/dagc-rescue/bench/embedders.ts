// What an embedder adds to `compressAsync`, by replay. DAGC_TRANSFORMERS names a folder in which
// @huggingface/transformers is installed. Arguments choose among the sets in DAGC_TRACES.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compressAsync } from "@dagc/core";
import type { Embedder } from "@dagc/types";
import { traceSets } from "../../../bench/inputs/traces.js";
import { generateTraces, replay, type Step, scoreSteps } from "../../dagc-eval/dist/index.js";
import { hashingEmbedder, transformersEmbedder } from "../dist/index.js";

// A sample, because a local model embeds only tens of texts a second.
const EVERY_NTH_RUN = 4;
const STEPS_A_RUN = 15;
const TARGET_REDUCTION = 0.74;

function remembering(embedder: Embedder): Embedder {
  const known = new Map<string, ArrayLike<number>>();
  return {
    async embed(texts) {
      const fresh = texts.filter((text) => !known.has(text));
      for (const [at, vector] of (await embedder.embed(fresh)).entries()) known.set(fresh[at], vector);
      return texts.map((text) => known.get(text) ?? []);
    },
  };
}

const embedders: Record<string, Embedder | undefined> = { none: undefined, hashing: remembering(hashingEmbedder()) };
if (process.env.DAGC_TRANSFORMERS) {
  const { pipeline } = createRequire(resolve(process.env.DAGC_TRANSFORMERS, "package.json"))(
    "@huggingface/transformers",
  );
  const options = { session_options: { intraOpNumThreads: 1 } };
  embedders.MiniLM = remembering(
    transformersEmbedder(await pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2", options)),
  );
}

function runsOf(set: string): unknown[] {
  if (set === "generated") return generateTraces(3).map(({ messages }) => messages);
  const [[, runs] = ["", []]] = traceSets([set]);
  if (runs.length === 0) throw new Error(`set DAGC_TRACES to a folder that holds ${set}`);
  return runs.filter((_, at) => at % EVERY_NTH_RUN === 0).map(({ messages }) => messages);
}

for (const set of process.argv.length > 2 ? process.argv.slice(2) : ["generated"]) {
  const rows: Record<string, object> = {};
  for (const [name, embedder] of Object.entries(embedders)) {
    const options = { targetReduction: TARGET_REDUCTION, embedder };
    const compressor = async (history: unknown) => (await compressAsync(history as unknown[], options)).messages;
    const steps: Step[] = [];
    for (const run of runsOf(set)) steps.push(...(await replay(run, { compressor, maxSteps: STEPS_A_RUN })).steps);
    const { scoredSteps, error, ...score } = scoreSteps(steps);
    if (error) throw new Error(error);
    const percent = (share: number | null): string => `${(100 * (share ?? Number.NaN)).toFixed(1)}%`;
    rows[name] = {
      steps: scoredSteps,
      reduction: percent(score.reduction),
      "step recall": percent(score.stepRecall),
      "fact recall": percent(score.factRecall),
    };
  }
  console.log(`Embedders on ${set}`);
  console.table(rows);
}
