import type { Command } from "commander";
import { defineAudit } from "./audit.js";
import { defineBenchmark } from "./benchmark.js";
import { defineCompress } from "./compress.js";
import { defineEvaluate } from "./evaluate.js";
import { defineMcp } from "./mcp.js";
import { defineProxy } from "./proxy.js";
import { defineRescue } from "./rescue.js";
import { defineRun } from "./run.js";
import { defineSkeleton } from "./skeleton.js";
import { defineStats } from "./stats.js";
import { defineWrap } from "./wrap.js";

/** Each entry only declares its flags, and imports its work when it runs, so that `dagc --help` stays fast. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  defineCompress,
  defineRescue,
  defineWrap,
  defineProxy,
  defineStats,
  defineAudit,
  defineMcp,
  defineEvaluate,
  defineBenchmark,
  defineRun,
  defineSkeleton,
];
