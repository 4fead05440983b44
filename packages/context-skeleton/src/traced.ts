import { tracedAsync } from "@dagc/core/engine";
import { ATTRIBUTES, SPANS } from "@dagc/types";

/** Runs one compression in a span, which carries counts but no path or content. */
export function traced<Result extends { originalTokens: number; compressedTokens: number }>(
  work: () => Promise<Result>,
): Promise<Result> {
  return tracedAsync(SPANS.skeleton, async (span) => {
    const result = await work();
    const { originalTokens: before, compressedTokens: after } = result;
    span.setAttributes({
      [ATTRIBUTES.tokensBefore]: before,
      [ATTRIBUTES.tokensAfter]: after,
      [ATTRIBUTES.reduction]: before > 0 ? 1 - after / before : 0,
    });
    return result;
  });
}
