import { formatStats, type Stats } from "@dagc/proxy/stats";
import { DagcError, refuseNewerVersion } from "@dagc/types";

const PATIENCE_MS = 10_000;

export async function showStats({ url, json }: { url: string; json?: boolean }): Promise<void> {
  const address = URL.parse("/dagc/stats", url.includes("://") ? url : `http://${url}`);
  if (!address) throw new DagcError("INVALID_OPTION", "--url must be an address such as http://127.0.0.1:8787");
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new DagcError("NO_PROXY", `no proxy answers at ${address.origin}; start one with dagc proxy, or give --url`);
  });
  const body = (await response.json().catch(() => undefined)) as (Stats & { error?: { message: string } }) | undefined;
  if (body?.counts) refuseNewerVersion(`the answer of ${address.origin}`, body.version, 1);
  if (body?.version !== 1 || !body.counts) {
    const cause = body?.error?.message ?? "it is not a dagc proxy";
    throw new DagcError("NO_PROXY", `${address.origin} gave no statistics (${response.status}): ${cause}`);
  }
  console.log(json ? JSON.stringify(body, null, 2) : formatStats(body));
}
