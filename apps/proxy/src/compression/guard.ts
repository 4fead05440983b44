import { appendFile, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { failureIn } from "@dagc/app-kit/failure";
import type { Audit } from "@dagc/compression-guard";
import type { Listeners } from "./lane.js";

/** Kinds and counts only: a finding's words belong in the audit file, not in the log. */
function describe({ similarity, findings }: Audit): string {
  const lost = findings.filter(({ binding }) => binding).length;
  return `the client's compaction drifted: similarity ${similarity.toFixed(2)}, ${findings.length} lost, of which ${lost} binding`;
}

/** The first audit may be days away, which is too late to learn that it cannot be written. */
async function checkWritable(path: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await appendFile(path, "", { mode: 0o600 });
  } catch (error) {
    throw failureIn(`cannot write ${path}`, error);
  }
}

export interface Watch {
  observe(request: unknown, scope: string, format: string): void;
  flush(): Promise<void>;
}

/** The guard sees requests as the client sent them, so it audits the client's compactions and never ours. */
export async function openGuard(path: string | undefined, { log, count }: Listeners): Promise<Watch> {
  if (path) await checkWritable(path);
  const { CompressionGuard } = await import("@dagc/compression-guard");
  const guard = new CompressionGuard({
    log: path,
    onError: (error) => log(`the guard failed: ${(error as Error).message}`),
  });
  return {
    async observe(request, scope, format) {
      const audit = await guard.observe(undefined, request, { scope, format });
      if (!audit) return;
      count({ "guard.audits": 1, "guard.drifted": Number(audit.driftDetected) });
      if (audit.driftDetected) log(describe(audit));
    },
    flush: () => guard.flush(),
  };
}
