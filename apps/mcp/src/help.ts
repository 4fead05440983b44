/** Apart from the server, so that a command can print it without loading that. */
export const ENVIRONMENT_HELP = `Environment:
  DAGC_MCP_STORE_PATH      keep originals in this folder, not in memory
  DAGC_REDIS_URL           keep them in Redis
  DAGC_REDIS_TRACE_TTL_S   how long Redis keeps what is not used (default: 604800, which is 7 days)
  DAGC_MCP_ANALYTICS_PATH  keep the statistics in this file`;
