import { compress } from "./compress.js";
import { frontier, verify } from "./decisions.js";
import { evaluate } from "./evaluate.js";
import { getOriginal, resolveTrace } from "./originals.js";
import { resetSession, stats } from "./sessions.js";
import type { Tool } from "./tool.js";

export const TOOLS: readonly Tool[] = [
  compress,
  evaluate,
  getOriginal,
  resolveTrace,
  verify,
  frontier,
  resetSession,
  stats,
];
