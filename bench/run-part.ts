// A part runs in a process of its own, so that it finds no code compiled and no cache filled by another.
import { Bench, type Part } from "./bench.js";
import type { PartResult } from "./method/report.js";

const [name, mode] = process.argv.slice(2);
const { run }: { run: Part } = await import(`./parts/${name}.js`);
const bench = new Bench(mode === "quick");
try {
  const result: PartResult = { name, tables: await run(bench), peers: [...bench.peers] };
  process.send?.(result);
} finally {
  await bench.close();
}
