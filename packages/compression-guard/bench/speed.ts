import { compress, countPayloadTokens } from "@dagc/core";
import { CompressionGuard } from "../src/index.js";
import type { Compaction, Message } from "./cases.js";

const REPEATS = 9;

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints the best times beside their yardsticks. Each run parses its requests afresh, as a proxy does. */
export async function measureSpeed(compactions: Record<string, Compaction>): Promise<void> {
  const table: Record<string, object> = {};
  for (const [name, { before, summary }] of Object.entries(compactions)) {
    const json = JSON.stringify(before);
    const parsed = (): Message[] => JSON.parse(json);
    const lastReply = before.findLastIndex(({ role }) => role === "assistant");
    const best: Record<string, number> = {};
    const measure = async (column: string, work: (request: Message[]) => unknown): Promise<void> => {
      const request = parsed();
      const ms = Number((await timed(() => work(request))).toFixed(2));
      best[column] = Math.min(best[column] ?? ms, ms);
    };
    for (let run = 0; run < REPEATS; run++) {
      const guard = new CompressionGuard();
      for (const id of ["id", undefined]) await guard.observe(id, parsed().slice(0, lastReply));
      await measure("observe", (request) => guard.observe("id", request));
      await measure("observe, no id", (request) => guard.observe(undefined, request));
      await measure("JSON.stringify", (request) => JSON.stringify(request));
      await measure("audit", (request) => guard.analyzeSummaryDrift(request, summary));
      await measure("compress", (request) => compress(request));
    }
    table[name] = { tokens: countPayloadTokens(before), ...best };
  }
  console.log(`Milliseconds, best of ${REPEATS}`);
  console.table(table);
}
