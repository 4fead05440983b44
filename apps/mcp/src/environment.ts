import { expandHome, openStore } from "@dagc/app-kit/store";
import { DagcError } from "@dagc/types";
import { Archive } from "./archive.js";
import { Statistics } from "./statistics.js";
import type { Context } from "./tools/tool.js";

/** Opens the store and the statistics that the variables name. */
export async function contextFrom(env: NodeJS.ProcessEnv): Promise<Context> {
  const { DAGC_MCP_STORE_PATH: path, DAGC_REDIS_URL: redisUrl, DAGC_MCP_ANALYTICS_PATH: analytics } = env;
  const ttl = redisUrl && env.DAGC_REDIS_TRACE_TTL_S;
  if (ttl && !/^[1-9]\d*$/.test(ttl)) {
    throw new DagcError("INVALID_OPTION", `DAGC_REDIS_TRACE_TTL_S must be a whole number of seconds, not "${ttl}"`);
  }
  return {
    archive: new Archive(await openStore({ path, redisUrl, idleSeconds: ttl ? Number(ttl) : undefined })),
    statistics: new Statistics(analytics ? expandHome(analytics) : undefined),
  };
}
