import { measureAccuracy } from "./accuracy.js";
import { generatedCompaction, realCompactions } from "./cases.js";
import { measureSpeed } from "./speed.js";

const real = realCompactions();

await measureAccuracy(real ?? [0, 1, 2].map((seed) => generatedCompaction(seed, 20)));
await measureSpeed({
  small: generatedCompaction(0, 3),
  large: generatedCompaction(0, 120),
  "ten times that": generatedCompaction(0, 1_200),
  ...Object.fromEntries(real?.slice(0, 2).map((compaction, n) => [`real ${n + 1}`, compaction]) ?? []),
});
