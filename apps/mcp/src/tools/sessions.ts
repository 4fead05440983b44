import { DagcError } from "@dagc/types";
import { z } from "zod";
import { Counts } from "../statistics.js";
import { Id } from "./schemas.js";
import { defineTool } from "./tool.js";

const sessionId = Id.describe("The session_id that dagc_compress returned.");

export const resetSession = defineTool({
  name: "dagc_reset_session",
  description: "Forgets a session: its last result and its own statistics. Stored originals can still be fetched.",
  effect: "removes",
  input: z.object({ session_id: sessionId }),
  output: z.object({ session_id: z.string(), existed: z.boolean() }),
  async run({ session_id }, { archive, statistics }) {
    const wasStored = await archive.forget(session_id);
    const wasCounted = statistics.of(session_id) !== undefined;
    if (wasCounted) statistics.reset(session_id);
    return { session_id, existed: wasStored || wasCounted };
  },
});

export const stats = defineTool({
  name: "dagc_stats",
  description: "Sums up the calls of dagc_compress, overall or for one session.",
  input: z.object({ session_id: sessionId.optional() }),
  output: Counts.extend({ reduction: z.number().describe("The share of all tokens that was removed.") }),
  run({ session_id }, { statistics }) {
    const counts = statistics.of(session_id);
    if (!counts) {
      const advice = "Check it, or leave session_id out for the totals.";
      throw new DagcError("SESSION_NOT_FOUND", `No call is counted for ${JSON.stringify(session_id)}. ${advice}`);
    }
    return { ...counts, reduction: counts.tokens_before && 1 - counts.tokens_after / counts.tokens_before };
  },
});
