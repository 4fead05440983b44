import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { expect, test, vi } from "vitest";
import { CompressionGuard } from "./index.js";
import { assistant, FAITHFUL, RULE, summaryOf, trip, user } from "./testing/conversation.js";

async function compacted(guard, rule = "") {
  await guard.observe("trip", trip());
  return guard.observe("trip", [user(summaryOf(rule))]);
}

test("onDrift fires on drift, and only then", async () => {
  const onDrift = vi.fn();
  expect(await compacted(new CompressionGuard({ onDrift }), FAITHFUL)).toMatchObject({ driftDetected: false });
  expect(onDrift).not.toHaveBeenCalled();
  const audit = await compacted(new CompressionGuard({ onDrift }));
  expect(audit).toMatchObject({ type: "compression_audit", threshold: 0.85, conversationId: "trip" });
  expect(onDrift.mock.calls).toEqual([[audit]]);
});

test.each([
  ["throws", () => JSON.parse("{"), 1],
  ["rejects", () => Promise.reject(new Error("no")), 1],
  ["never settles", () => new Promise(() => {}), 0],
])("an onDrift that %s does not disturb the audit", async (_, onDrift, errors) => {
  const onError = vi.fn();
  expect(await compacted(new CompressionGuard({ onDrift, onError }))).toMatchObject({ driftDetected: true });
  await vi.waitFor(() => expect(onError).toHaveBeenCalledTimes(errors));
});

test("observe reports what it cannot read, and analyzeSummaryDrift throws it", async () => {
  const onError = vi.fn();
  const guard = new CompressionGuard({ onError });
  expect(await guard.observe("x", 42)).toBeUndefined();
  expect(onError.mock.calls[0][0].code).toBe("UNKNOWN_FORMAT");
  await expect(guard.analyzeSummaryDrift(trip(), undefined)).rejects.toMatchObject({ code: "UNKNOWN_FORMAT" });
});

test("a failing embedder and a failing log still give the audit", async () => {
  const onError = vi.fn();
  const embedder = { embed: () => Promise.reject(new Error("down")) };
  const guard = new CompressionGuard({ embedder, log: tmpdir(), onError });
  expect((await compacted(guard)).findings).toMatchObject([{ original: RULE, status: "missing" }]);
  expect(onError).toHaveBeenCalledTimes(2);
});

test("passiveDetection: false leaves only the audit by hand", async () => {
  const guard = new CompressionGuard({ passiveDetection: false });
  expect(await compacted(guard)).toBeUndefined();
  expect(await guard.analyzeSummaryDrift(trip(), summaryOf(""))).toMatchObject({ driftDetected: true });
});

test.each([-0.1, 85, Number.NaN, "0.9"])("a threshold of %s is refused", (threshold) => {
  expect(() => new CompressionGuard({ threshold })).toThrow("threshold must be a share from 0 to 1");
});

test("a history that the caller rewrites in place is still compared with what was sent", async () => {
  const guard = new CompressionGuard();
  const messages = trip();
  void guard.observe("trip", messages);
  messages[0].content = summaryOf("");
  messages.splice(1, 3, assistant("Noted."));
  expect((await guard.observe("trip", messages)).findings).toMatchObject([{ original: RULE }]);
});

test("a forgotten conversation starts afresh", async () => {
  const guard = new CompressionGuard();
  await guard.observe("trip", trip());
  guard.forget("trip");
  expect(await guard.observe("trip", [user(summaryOf(""))])).toBeUndefined();
});

test("the log gets every audit, with its raw content, by the time of flush", async () => {
  const path = join(mkdtempSync(join(tmpdir(), "guard-")), "audits.jsonl");
  const guard = new CompressionGuard({ log: path });
  void guard.observe("trip", trip());
  void guard.observe("trip", [user(summaryOf(FAITHFUL))]);
  await guard.flush();
  const { entry } = JSON.parse(readFileSync(path, "utf8"));
  expect(entry.audit).toMatchObject({ similarity: 1, driftDetected: false });
  expect(entry.before.messages[0].parts[0].text).toContain(RULE);
  expect(entry.after.messages[0].parts[0].text).toContain(FAITHFUL);
});

test("an audit is a span with counts and no text", async () => {
  const exporter = new InMemorySpanExporter();
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
  const { similarity } = await compacted(new CompressionGuard());
  await provider.forceFlush();
  expect(exporter.getFinishedSpans().map(({ name, attributes }) => [name, attributes])).toEqual([
    [
      "dagc.audit",
      {
        "dagc.audit.trigger": "messages-removed",
        "dagc.audit.similarity": similarity,
        "dagc.audit.drift": true,
        "dagc.audit.critical": true,
        "dagc.audit.findings": 1,
      },
    ],
  ]);
});
