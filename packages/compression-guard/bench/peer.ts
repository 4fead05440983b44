import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Compaction } from "./cases.js";

export interface PeerCase {
  base: number;
  summary: string;
  at?: number;
  rule?: string;
}

/** What `ct-toolkit` flags, and its CPU time for one audit. Nothing without `DAGC_PYTHON`. */
export function runPeer(compactions: Compaction[], cases: PeerCase[]): { flags: boolean[]; ms: number } | undefined {
  if (!process.env.DAGC_PYTHON) return undefined;
  const output = execFileSync(process.env.DAGC_PYTHON, [fileURLToPath(new URL("peer.py", import.meta.url))], {
    input: JSON.stringify({ histories: compactions.map(({ before }) => before), cases }),
    // Otherwise its LiteLLM dependency fetches a price list.
    env: { ...process.env, LITELLM_LOCAL_MODEL_COST_MAP: "True" },
    encoding: "utf8",
  });
  return JSON.parse(output.slice(output.lastIndexOf('{"flags"')));
}
