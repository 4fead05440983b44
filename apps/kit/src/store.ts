import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { FileStore, MemoryStore, type Store } from "@dagc/rescue";
import { DagcError } from "@dagc/types";
import { failureIn } from "./failure.js";

export interface StoreSettings {
  path?: string;
  redisUrl?: string;
  /** How long an unused text is kept. Default: the store's own. */
  idleSeconds?: number;
}

/** MCP clients and service managers start a program without a shell, so nothing else would expand a `~`. */
export const expandHome = (path: string): string => path.replace(/^~(?=[/\\]|$)/, homedir);

/** A folder that cannot be used is better found at the start than when the first original is lost. */
function usableFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
    return path;
  } catch (error) {
    throw failureIn(`cannot make ${path} a folder for originals`, error);
  }
}

/** In files, in Redis, or else in memory. */
export async function openStore({ path, redisUrl, idleSeconds }: StoreSettings): Promise<Store> {
  if (path && redisUrl) throw new DagcError("INVALID_OPTION", "give a store folder or a Redis URL, not both");
  if (path) return new FileStore({ path: usableFolder(expandHome(path)), idleSeconds });
  if (!redisUrl) return new MemoryStore();
  const { RedisStore } = await import("@dagc/rescue/redis");
  return new RedisStore({ url: redisUrl, idleSeconds });
}
