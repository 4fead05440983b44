import { RECALL_TOOL, runRecallTool } from "@dagc/rescue";
import { DagcError } from "@dagc/types";
import { z } from "zod";
import { Index, traceId } from "./schemas.js";
import { defineTool } from "./tool.js";

const RECALL = RECALL_TOOL.inputSchema.properties;

export const getOriginal = defineTool({
  name: "dagc_get_original",
  description:
    "Fetches one thing as it was before dagc_compress. Give trace_id and index for a whole message, " +
    "or the reference in a mark for the text that the mark stands for.",
  input: z.object({
    trace_id: traceId.optional(),
    index: Index.optional().describe("The message's position before compression, from 0: see report.origins."),
    reference: z.union([z.string(), z.int()]).optional().describe(RECALL.reference.description),
    lines: z.string().optional().describe(`With reference. ${RECALL.lines.description}`),
    search: z.string().optional().describe(`With reference. ${RECALL.search.description}`),
    offset: Index.optional().describe(`With reference. ${RECALL.offset.description}`),
  }),
  output: z.object({
    index: z.number().optional(),
    message: z.unknown().optional().describe("For trace_id and index."),
    text: z.string().optional().describe("For reference."),
  }),
  async run({ trace_id, index, ...recall }, { archive }) {
    if (recall.reference) {
      const { text, isError } = await runRecallTool(archive.shadow, recall);
      if (isError) throw new DagcError("RECALL_FAILED", text);
      return { text };
    }
    if (trace_id === undefined || index === undefined) {
      throw new DagcError(
        "INVALID_INPUT",
        'Give both trace_id and index, or reference: the digits after "ref" in a mark.',
      );
    }
    if (recall.lines || recall.search || recall.offset) {
      throw new DagcError(
        "INVALID_INPUT",
        "lines, search and offset go with reference. Leave them out to get a message.",
      );
    }
    return (await archive.read(trace_id, [index]))[0];
  },
});

export const resolveTrace = defineTool({
  name: "dagc_resolve_trace",
  description: "Fetches many messages of a trace as they were before dagc_compress.",
  input: z.object({
    trace_id: traceId,
    origins: z.array(Index).optional().describe("Their positions before compression, from 0. Default: all."),
  }),
  output: z.object({ trace_id: z.string(), originals: z.array(z.object({ index: z.number(), message: z.unknown() })) }),
  run: async ({ trace_id, origins }, { archive }) => ({ trace_id, originals: await archive.read(trace_id, origins) }),
});
