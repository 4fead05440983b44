import { type Attributes, type Span, type Tracer, trace } from "@opentelemetry/api";
import { instruments } from "./instruments.js";
import { ATTRIBUTES, SCOPE } from "./names.js";

interface Saving {
  originalTokens: number;
  compressedTokens: number;
}

/** What was compressed: an agent's output, or a request to its model. */
type Source = "message" | "request";

export function tracer(): Tracer {
  return trace.getTracer(SCOPE);
}

export function savingsOf({ originalTokens, compressedTokens }: Saving): number {
  return originalTokens === 0 ? 0 : 1 - compressedTokens / originalTokens;
}

export function recordCompression(span: Span, source: Source, agent: string | undefined, saving: Saving): void {
  const attributes = {
    [ATTRIBUTES.agent]: agent,
    [ATTRIBUTES.tokensBefore]: saving.originalTokens,
    [ATTRIBUTES.tokensAfter]: saving.compressedTokens,
    [ATTRIBUTES.savings]: savingsOf(saving),
  };
  span.setAttributes(attributes).addEvent("compression", attributes);
  instruments().tokensSaved.add(saving.originalTokens - saving.compressedTokens, labels(source, agent));
}

export function countFailure(source: Source, agent: string): void {
  instruments().failures.add(1, labels(source, agent));
}

function labels(source: Source, agent: string | undefined): Attributes {
  return { [ATTRIBUTES.source]: source, ...(agent !== undefined && { [ATTRIBUTES.agent]: agent }) };
}
