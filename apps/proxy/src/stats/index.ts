export type { Counts, Stats } from "./counts.js";
export { formatStats } from "./text.js";
