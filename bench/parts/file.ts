import { appendFileSync, createReadStream, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Part } from "../bench.js";
import { duration, figure, percent } from "../method/figures.js";
import { time } from "../method/race.js";
import { DAGC, usageOf } from "../programs/run.js";

const MEGABYTES = Number(process.env.DAGC_MEGABYTES ?? 50);
const MOST_MEMORY_MEGABYTES = 500;

async function checkOrder(path: string, count: number): Promise<void> {
  let next = 0;
  for await (const line of createInterface(createReadStream(path))) {
    if (!line.startsWith(`{"id":${next++},`)) throw new Error(`conversation ${next - 1} is out of order`);
  }
  if (next !== count) throw new Error(`${count} conversations went in and ${next} came out`);
}

export const run: Part = async (bench) => {
  if (!(MEGABYTES > 0)) throw new Error("DAGC_MEGABYTES must be a number over 0");
  const folder = bench.folder();
  const [input, output] = [join(folder, "in.jsonl"), join(folder, "out.jsonl")];
  let [count, bytes] = [0, 0];
  for (; bytes < bench.source.scaled(MEGABYTES * 1e6); count++) {
    const line = `${JSON.stringify({ id: count, messages: bench.source.run(5 + ((count * 37) % 120)) })}\n`;
    appendFileSync(input, line);
    bytes += Buffer.byteLength(line);
  }
  const { ms, result } = await time(() => usageOf([DAGC, "compress", input, "-o", output], folder));
  await checkOrder(output, count);
  const cells = {
    File: `${figure(bytes / 1e6)} MB`,
    Conversations: count,
    Time: duration(ms),
    "Cores busy": `${figure(result.cpuMs / ms, 2)} of ${availableParallelism()}`,
    "Peak memory": `${figure(result.megabytes)} MB`,
    "Bytes removed": percent(1 - statSync(output).size / bytes),
  };
  const verdict = {
    what: `memory for ${cells.File}`,
    measured: cells["Peak memory"],
    goal: `under ${MOST_MEMORY_MEGABYTES} MB`,
    shortfall: result.megabytes / MOST_MEMORY_MEGABYTES,
  };
  const caption = "`dagc compress` on a file of many conversations, once. The part fails if their order changes.";
  return [{ caption, rows: [{ cells, verdict }] }];
};
