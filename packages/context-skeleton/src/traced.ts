import { ATTRIBUTES, DagcError, SPANS } from "@dagc/types";
import { SpanStatusCode, trace } from "@opentelemetry/api";

/** Runs one compression in a span, which carries counts and an error's code, but no path or content. */
export function traced<Result extends { originalTokens: number; compressedTokens: number }>(
  work: () => Promise<Result>,
): Promise<Result> {
  return trace.getTracer("@dagc/context-skeleton").startActiveSpan(SPANS.skeleton, async (span) => {
    try {
      const result = await work();
      const { originalTokens: before, compressedTokens: after } = result;
      span.setAttributes({
        [ATTRIBUTES.tokensBefore]: before,
        [ATTRIBUTES.tokensAfter]: after,
        [ATTRIBUTES.reduction]: before > 0 ? 1 - after / before : 0,
      });
      return result;
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR, message: error instanceof DagcError ? error.code : undefined });
      throw error;
    } finally {
      span.end();
    }
  });
}
