import { SpanStatusCode, trace } from "@opentelemetry/api";
import { expect, test } from "vitest";
import { compress, compressAny, compressAsync } from "./index.js";
import { busywork, OPENING, user } from "./testing/chat.js";
import { recordSpans } from "./testing/spans.js";

const exporter = recordSpans();
const messages = [...OPENING, ...busywork("night", 30, 5)];

test("each call emits one span with the report's counts, and no text", () => {
  const { report } = compressAny({ model: "gpt-4o", messages }, { maxTokens: 250 });
  expect(report.evicted.length).toBeGreaterThan(0);
  expect(exporter.getFinishedSpans().map(({ name, attributes }) => [name, attributes])).toEqual([
    [
      "dagc.compress",
      {
        "gen_ai.request.model": "gpt-4o",
        "dagc.format": "openai-chat",
        "dagc.tokens.before": report.originalTokens,
        "dagc.tokens.after": report.compressedTokens,
        "dagc.reduction": report.reduction,
        "dagc.decisions.kept": report.decisionsKept,
        "dagc.evictions": report.evicted.length,
      },
    ],
  ]);
});

test.each([compress, compressAsync])("the span of %o is a child of the caller's", async (run) => {
  await trace.getTracer("app").startActiveSpan("agent step", async (span) => {
    await run(messages);
    span.end();
  });
  const [inner, outer] = exporter.getFinishedSpans();
  expect([inner.name, outer.name]).toEqual(["dagc.compress", "agent step"]);
  expect(inner.parentSpanContext.spanId).toBe(outer.spanContext().spanId);
});

test.each([compress, compressAsync])("a failure of %o ends its span with the code, not the message", async (run) => {
  const failing = async () => run([user("my secret task")], { maxTokens: 1 });
  await expect(failing()).rejects.toThrow();
  const [{ status, attributes, events }] = exporter.getFinishedSpans();
  expect({ status, attributes, events }).toEqual({
    status: { code: SpanStatusCode.ERROR },
    attributes: { "error.type": "BUDGET_TOO_SMALL" },
    events: [],
  });
});
