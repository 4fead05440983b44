import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { FileStore, MemoryStore, type Store } from "@dagc/rescue";
import { DagcError } from "@dagc/types";

/** Clients start a server without a shell, so nothing else would expand a `~`. */
export const pathIn = (name: string): string | undefined =>
  process.env[name]?.replace(/^~(?=[/\\]|$)/, homedir) || undefined;

export async function storeFromEnvironment(): Promise<Store> {
  const { DAGC_REDIS_URL: url, DAGC_REDIS_TRACE_TTL_S: ttl } = process.env;
  const path = pathIn("DAGC_MCP_STORE_PATH");
  if (url && path) throw new DagcError("INVALID_OPTION", "set DAGC_REDIS_URL or DAGC_MCP_STORE_PATH, not both");
  if (path) {
    // A path that cannot be used is better found now than at the first call.
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return new FileStore({ path });
  }
  if (!url) return new MemoryStore();
  if (ttl && !/^[1-9]\d*$/.test(ttl)) {
    throw new DagcError("INVALID_OPTION", `DAGC_REDIS_TRACE_TTL_S must be a whole number of seconds, not "${ttl}"`);
  }
  const { RedisStore } = await import("@dagc/rescue/redis");
  return new RedisStore({ url, idleSeconds: ttl ? Number(ttl) : undefined });
}
