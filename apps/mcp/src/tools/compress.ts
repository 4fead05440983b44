import { randomUUID } from "node:crypto";
import { envelopeOf } from "@dagc/core/engine";
import { RescueEngine } from "@dagc/rescue";
import { z } from "zod";
import { Eviction, forcePreserve, History, Id, messages, Rescue, targetReduction } from "./schemas.js";
import { defineTool } from "./tool.js";

const Report = z.object({
  format: z.string(),
  originalTokens: z.number(),
  compressedTokens: z.number(),
  reduction: z.number(),
  origins: z.array(z.number()).describe("origins[i] is the index in the trace of message i."),
  decisions: z.number(),
  decisionsKept: z.number(),
  evicted: z.array(Eviction),
  shortened: z.array(z.number()),
  rescued: z.array(Rescue),
  unrescuable: z.array(Rescue),
});

const itemsOf = (payload: unknown): readonly unknown[] => envelopeOf(payload)?.items ?? [];

export const compress = defineTool({
  name: "dagc_compress",
  description:
    "Shrinks a conversation and keeps what its decisions depend on. Returns it in the same format, with a mark such as " +
    "[cut lines 12-40; ref 123456789012345] at each cut. dagc_get_original fetches anything back.",
  effect: "adds",
  input: z.object({
    messages,
    target_reduction: targetReduction,
    force_preserve: forcePreserve,
    trace_id: Id.optional().describe("The key to store the originals under, replacing any there. Default: a new one."),
    session_id: Id.optional().describe("The same for every call of one conversation. Default: trace_id."),
    enable_rescue: z
      .boolean()
      .default(true)
      .describe("Bring back cut evidence for values that the last turns mention."),
    strict_no_loss: z.boolean().default(false).describe("Fail rather than lose a value that a decision rests on."),
  }),
  output: z.object({
    messages: History,
    trace_id: z.string(),
    session_id: z.string(),
    resumed: z.boolean().describe("The messages went on from this session's last result, so its originals were used."),
    report: Report.loose(),
    warnings: z.array(z.string()).optional(),
  }),
  async run(input, { archive, statistics }) {
    const { trace_id = randomUUID(), session_id = trace_id, enable_rescue } = input;
    const warnings: string[] = [];
    const warn = (what: string, error: unknown): undefined => {
      warnings.push(`${what} ${error instanceof Error ? error.message : String(error)}`);
    };

    const envelope = envelopeOf(input.messages);
    const isNamed = (input.session_id ?? input.trace_id) !== undefined;
    const resumed =
      envelope && enable_rescue && isNamed
        ? await archive
            .uncompressed(session_id, envelope.items)
            .catch((error) => warn("The session was not read.", error))
        : undefined;
    const history = resumed ? (envelope?.wrap(resumed) as typeof input.messages) : input.messages;

    const engine = new RescueEngine({
      shadow: archive.shadow,
      enableRescue: enable_rescue,
      targetReduction: input.target_reduction,
      forcePreserve: input.force_preserve,
      strictNoLoss: input.strict_no_loss,
    });
    const result = await engine.compressAny(history);
    const { storeError, ...report } = result.report;
    try {
      if (storeError) throw storeError;
      await archive.save(trace_id, session_id, itemsOf(history), itemsOf(result.payload));
    } catch (error) {
      warn("The originals were not stored, so keep your own copy.", error);
    }
    try {
      statistics.record(session_id, {
        calls: 1,
        tokens_before: report.originalTokens,
        tokens_after: report.compressedTokens,
        rescues: report.rescued.length,
        unrescuable_evictions: report.unrescuable.length,
      });
    } catch (error) {
      warn("The call was not counted.", error);
    }
    return {
      messages: result.payload,
      trace_id,
      session_id,
      resumed: resumed !== undefined,
      report,
      ...(warnings.length > 0 && { warnings }),
    };
  },
});
