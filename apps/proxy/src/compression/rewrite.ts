import { isRecord, type JsonSource, parseSource, splice } from "@dagc/app-kit/json";
import { readPayload } from "@dagc/core";
import type { Session } from "@dagc/rescue";
import { DagcError, type FormatAdapter } from "@dagc/types";
import { decodeText } from "../http/decode.js";
import type { Passthrough } from "../stats/counts.js";
import { open } from "./envelope.js";
import type { Watch } from "./guard.js";
import { type Failure, MAX_BODY_BYTES, type Measure, type RewriteJob, type Rewritten } from "./jobs.js";
import { outlineOf } from "./outline.js";
import { forgiveStaleThinking } from "./thinking.js";

export interface Tools {
  session: Session;
  guard?: Watch;
  dryRun?: boolean;
}

const PASSTHROUGH_BY_CODE: Partial<Record<string, Passthrough>> = {
  INVALID_INPUT: "unreadable",
  UNKNOWN_FORMAT: "unreadable",
  LIMIT_EXCEEDED: "tooLarge",
};

export const failureOf = (error: unknown): Failure => ({
  passthrough: (error instanceof DagcError && PASSTHROUGH_BY_CODE[error.code]) || "failed",
  // The formats end by quoting what they found, which may be a message's text.
  cause: error instanceof Error ? error.message.replace(/, but (is|found) .*/s, "") : String(error),
});

interface Edited {
  payload: unknown;
  measure?: Omit<Measure, "changed">;
  failure?: Failure;
  /** Signed thinking may not match what is sent. */
  staleThinking?: boolean;
}

async function compress({ session, guard }: Tools, payload: unknown, job: RewriteJob): Promise<Edited> {
  const { route, namespace, repair } = job;
  const view = readPayload(payload, { format: route.format });
  const { format } = view;
  if (!repair && !route.counting) guard?.observe(payload, namespace, format);
  const alreadyRead: FormatAdapter = { name: format, recognises: () => true, read: () => view };
  const result = await session.compressAny(payload, { maxTokens: repair?.maxTokens, format: alreadyRead, namespace });
  const { originalTokens, compressedTokens, compacted, rescued, unrescuable, storeError } = result.report;
  const outline = outlineOf(view, namespace);
  return {
    payload: result.payload,
    measure: {
      format,
      outline,
      originalTokens,
      compressedTokens,
      compacted,
      rescued: rescued.length,
      unrescuable: unrescuable.length,
      storeError: storeError?.message,
    },
    // Another budget gives other bytes than the thinking was signed for, and there is no third try.
    staleThinking: repair !== undefined && format === "anthropic" && view.reasoningBoundToPrefix,
  };
}

/** Compresses one request's body. A failure is part of the answer. */
export async function rewrite(tools: Tools, job: RewriteJob): Promise<Rewritten> {
  let source: JsonSource;
  try {
    source = parseSource(await decodeText(job.body, job.encoding, MAX_BODY_BYTES));
  } catch (error) {
    return job.route.format ? { failure: failureOf(error) } : {};
  }
  const opened = open(source.value, job.route);
  if (!opened) return {};

  const { payload, measure, failure, staleThinking } = await compress(tools, opened.payload, job).catch(
    (error): Edited => ({ payload: opened.payload, failure: failureOf(error) }),
  );
  const compressed = splice(source, opened.close(payload));
  const changed = compressed !== source.text;
  const answer = { measure: measure && { ...measure, changed }, failure };
  const encoder = new TextEncoder();
  // Even the original needs this repair, once compressed requests have gone before it.
  if (isRecord(payload) && (job.repair?.staleThinking || (staleThinking && changed))) {
    const forgiven = forgiveStaleThinking(payload);
    return { ...answer, body: encoder.encode(splice(source, forgiven.payload)), beta: forgiven.beta };
  }
  return changed && !tools.dryRun ? { ...answer, body: encoder.encode(compressed) } : answer;
}
