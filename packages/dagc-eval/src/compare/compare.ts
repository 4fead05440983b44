import { checkOptions } from "@dagc/types";
import { COMPARE_RULES, type CompareOptions, Contest } from "./contest.js";
import type { Standing } from "./standing.js";
import { eachTrace, type Trace } from "./trace.js";

/**
 * A leaderboard: dagc, and then its peers from the strongest down, each met by dagc at the size that the peer reached.
 * @example const [dagc, strongestPeer] = await compare([{ id: "run-1", messages }], { targetReduction: 0.7 });
 */
export async function compare(traces: readonly Trace[], options: CompareOptions = {}): Promise<Standing[]> {
  const contest = new Contest(checkOptions(options, COMPARE_RULES));
  await eachTrace(traces, options.onProgress, ({ messages }, announce) => contest.play(messages, announce));
  return contest.standings();
}
