import { traceSets } from "../../../bench/inputs/traces.js";
import { DepthReductionCompressor, type Fragment, SkeletonCompressor } from "../src/index.js";
import { type Handoff, handoffsOf } from "./handoffs.js";

const SHARES = [0.05, 0.1, 0.25];
// Found by pattern, so that our own parsers do not choose what we are scored on.
const MEASURES = {
  declared:
    /(?<=\b(?:def|class|func(?: \([^()\n]{1,60}\))?|function|interface|type|fn) )[A-Za-z_]\w{3,}(?=[(:<]| struct| interface| \{)/g,
  "any identifier": /\b[A-Za-z]\w*(?:[a-z][A-Z]|_[A-Za-z])\w*/g,
};

const textOf = (fragments: readonly Fragment[]): string => fragments.map(({ content }) => content).join("\n");
const wordsOf = (text: string): Set<string> => new Set(text.match(/\w+/g));

/** Of the symbols in the fragments that the agent later used, the share that each strategy keeps. */
async function recallAt(share: number, handoffs: readonly Handoff[]): Promise<Record<string, string>> {
  const counts = Object.values(MEASURES).map(() => ({ used: 0, skeletons: 0, dropping: 0 }));
  for (const { task, fragments, sequel } of handoffs) {
    const dropping = await new SkeletonCompressor({ skeletonRatio: share, task }).compress(fragments);
    const budget = dropping.originalTokens * share;
    const skeletons = await new DepthReductionCompressor({ task }).compress(fragments, budget).catch((error) => {
      // A budget that is too small for the paths keeps nothing.
      if (error.code === "BUDGET_TOO_SMALL") return { fragments: [] };
      throw error;
    });
    const [later, told, inSkeletons, inWholeFiles] = [
      sequel,
      task,
      textOf(skeletons.fragments),
      textOf(dropping.fragments),
    ].map(wordsOf);
    for (const [at, pattern] of Object.values(MEASURES).entries()) {
      const used = [...new Set(textOf(fragments).match(pattern))].filter((it) => later.has(it) && !told.has(it));
      counts[at].used += used.length;
      counts[at].skeletons += used.filter((it) => inSkeletons.has(it)).length;
      counts[at].dropping += used.filter((it) => inWholeFiles.has(it)).length;
    }
  }
  const cells = counts.map(({ used, skeletons, dropping }) => {
    const percent = (kept: number): string => `${Math.round((100 * kept) / used)}%`;
    return `${percent(skeletons)} / ${percent(dropping)} of ${used}`;
  });
  return Object.fromEntries(Object.keys(MEASURES).map((name, at) => [name, cells[at]]));
}

/** Lowering depths against dropping whole files, at the same budget, on the runs in `DAGC_TRACES`. */
export async function compareWithDropping(): Promise<void> {
  if (!process.env.DAGC_TRACES) return console.log("Set DAGC_TRACES to a folder of recorded runs to measure this.");
  const rows: Record<string, object> = {};
  for (const [name, runs] of traceSets()) {
    const handoffs = runs.flatMap(({ messages }) => handoffsOf(messages));
    for (const share of handoffs.length > 0 ? SHARES : []) {
      rows[`${name}, ${100 * share}%`] = {
        handoffs: handoffs.length,
        ...(await recallAt(share, handoffs)),
      };
    }
  }
  console.log("Kept by skeletons / by dropping whole files");
  console.table(rows);
}
