import { compressAny, readPayload } from "../dist/index.js";
import { WRITTEN_FORMATS, writeAs } from "../dist/writers/index.js";
import { agentHistory } from "./agent-history.js";

const ROUNDS = [10, 150];
/** Each format's best time counts, and the formats take turns, so that other work on the machine favours none. */
const TURNS = 25;

/** Milliseconds of CPU time. */
function timed(work: () => unknown): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** The same content in each format: the time to compress it against Chat Completions, and to read it against JSON. */
export function benchFormats(): void {
  for (const rounds of ROUNDS) {
    const history = agentHistory(rounds, rounds);
    const rows = WRITTEN_FORMATS.map((format) => ({
      format,
      request: JSON.parse(JSON.stringify(writeAs(format, history))),
      compress: Number.POSITIVE_INFINITY,
      read: Number.POSITIVE_INFINITY,
      json: Number.POSITIVE_INFINITY,
    }));
    for (let turn = 0; turn < TURNS; turn++) {
      for (const row of rows) {
        row.compress = Math.min(
          row.compress,
          timed(() => compressAny(row.request)),
        );
        row.read = Math.min(
          row.read,
          timed(() => readPayload(row.request)),
        );
        row.json = Math.min(
          row.json,
          timed(() => JSON.parse(JSON.stringify(row.request))),
        );
      }
    }
    console.log(`\nFormats, ${compressAny(history).report.originalTokens} tokens`);
    for (const { format, request, compress, read, json } of rows) {
      const compressing = `${compress.toFixed(1).padStart(6)} ms, ${(compress / rows[0].compress).toFixed(2)}x Chat Completions`;
      const reduction = (100 * compressAny(request).report.reduction).toFixed(1);
      console.log(
        `${format.padEnd(17)} ${reduction}% removed in ${compressing}; read in ${(read / json).toFixed(2)} JSON round trips`,
      );
    }
  }
}
