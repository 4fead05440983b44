// Compresses one input in a process of its own, and prints the memory that it took.
import { compress } from "../dist/index.js";
import { USUAL } from "./inputs.js";

const [name, scale] = process.argv.slice(2);
// The token tables load on first use, and are no part of what a history costs.
compress(USUAL["many messages"](0.02));
const history = USUAL[name](Number(scale));
globalThis.gc?.();
const before = process.memoryUsage.rss();
compress(history);
console.log((1024 * process.resourceUsage().maxRSS - before) / 2 ** 20);
