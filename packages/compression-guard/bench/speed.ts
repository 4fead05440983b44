import { compress, countPayloadTokens } from "@dagc/core";
import { CompressionGuard } from "../src/index.js";
import type { Compaction, Message } from "./cases.js";

const REPEATS = 9;
/** A guard sees every request, so its code is soon compiled. */
const WARM_UP = 2_000;

async function timed(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Prints the best times beside their yardsticks. Each run parses its requests afresh, as a proxy does. */
export async function measureSpeed(compactions: Record<string, Compaction>): Promise<void> {
  const [{ before: sample }] = Object.values(compactions);
  const warm = new CompressionGuard();
  for (let run = 0; run < WARM_UP; run++) await warm.observe(run % 2 ? "id" : undefined, sample);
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
  console.log(`Milliseconds of CPU, best of ${REPEATS}`);
  console.table(table);
}
