import { Compressor } from "./compression/compressor.js";
import type { Context } from "./handler.js";
import { namespaceOf } from "./http/credential.js";
import { Upstream } from "./http/upstream.js";
import { Instruments } from "./instruments.js";
import { calmLog } from "./log.js";
import type { Log, ProxyOptions } from "./options.js";
import type { Counts } from "./stats/counts.js";
import { type Ledger, memoryLedger } from "./stats/ledger.js";
import { tally } from "./stats/tally.js";

async function openLedger({ redisUrl, dryRun = false }: ProxyOptions, log: Log): Promise<Ledger> {
  if (!redisUrl) return memoryLedger();
  const { redisLedger } = await import("./stats/redis-ledger.js");
  return redisLedger(redisUrl, dryRun, log);
}

/** Opens all that requests share. */
export async function openContext(options: ProxyOptions): Promise<Context & { close(): Promise<void> }> {
  const { dryRun = false, allowedHosts = [] } = options;
  const log = calmLog(options.log ?? ((line) => console.error(`dagc: ${line}`)));
  const upstream = new Upstream(options.upstream);
  const ledger = await openLedger(options, log);
  const instruments = new Instruments();
  const count = (counts: Counts): void => {
    ledger.add(counts);
    instruments.count(counts);
  };
  const compressor = new Compressor(options, { log, count });
  return {
    upstream,
    compressor,
    allowedHosts,
    dryRun,
    log,
    count,
    namespaceOf: (request) => options.namespace ?? namespaceOf(request),
    stats: async () => ({ version: 1, dryRun, ...(await ledger.read()) }),
    async record(request, outcome) {
      instruments.record(request, outcome);
      count(await tally(outcome, ledger, options));
    },
    async close() {
      await Promise.all([upstream.close(), compressor.close()]);
      await ledger.close();
    },
  };
}
