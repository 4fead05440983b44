import { ATTRIBUTES, type CompressReport, DagcError } from "@dagc/types";
import { type Attributes, type Span, SpanStatusCode, trace } from "@opentelemetry/api";

function fail(span: Span, error: unknown): never {
  // Only the code: an error's message may quote the history.
  span.setAttribute("error.type", error instanceof DagcError ? error.code : "_OTHER");
  span.setStatus({ code: SpanStatusCode.ERROR });
  throw error;
}

/** Runs `work` in a span under the caller's active one. With no SDK registered, that does nothing. */
export function traced<Result>(name: string, work: (span: Span) => Result): Result {
  return trace.getTracer("dagc").startActiveSpan(name, (span) => {
    try {
      return work(span);
    } catch (error) {
      return fail(span, error);
    } finally {
      span.end();
    }
  });
}

export const tracedAsync = <Result>(name: string, work: (span: Span) => Promise<Result>): Promise<Result> =>
  trace.getTracer("dagc").startActiveSpan(name, (span) =>
    work(span)
      .catch((error: unknown) => fail(span, error))
      .finally(() => span.end()),
  );

export const reportAttributes = (report: CompressReport, model?: string): Attributes => ({
  [ATTRIBUTES.model]: model,
  [ATTRIBUTES.format]: report.format,
  [ATTRIBUTES.tokensBefore]: report.originalTokens,
  [ATTRIBUTES.tokensAfter]: report.compressedTokens,
  [ATTRIBUTES.reduction]: report.reduction,
  [ATTRIBUTES.decisionsKept]: report.decisionsKept,
  [ATTRIBUTES.evictions]: report.evicted.length,
});
