import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the examples run, and their spans and metrics arrive over OTLP without any message text", async () => {
  const received = {};
  const backend = createServer(async (request, response) => {
    received[request.url] = await json(request);
    response.end("{}");
  }).listen(0, "127.0.0.1");
  await once(backend, "listening");
  const env = { ...process.env, OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${backend.address().port}` };
  const running = promisify(execFile)(process.execPath, ["--import", "tsx", "telemetry.ts"], {
    cwd: import.meta.dirname,
    env,
  });
  const { stdout } = await running.finally(() => backend.close());
  expect(stdout).toMatch(/I approve the plan\..*parrot adds nothing.*Consensus in round 2\./s);

  const spans = received["/v1/traces"].resourceSpans[0].scopeSpans.flatMap((scope) => scope.spans);
  const under = (name) => spans.filter((span) => span.parentSpanId === spans.find((it) => it.name === name).spanId);
  const read = ({ attributes }) =>
    Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));
  const named = (list, name) => list.filter((it) => it.name === name);

  const events = named(under("pipeline"), "dagc.compress_message").flatMap((span) =>
    named(span.events, "compression").map(read),
  );
  expect(events.map((event) => event["gen_ai.agent.name"])).toEqual(["researcher", "planner", "reviewer"]);
  const [{ "dagc.tokens.before": before, "dagc.tokens.after": after, "dagc.savings": savings }] = events;
  expect(after).toBeLessThan(before);
  expect(savings).toBeCloseTo(1 - after / before);
  expect(read(named(under("pipeline"), "dagc.budget")[0])).toMatchObject({
    "dagc.budget.charged": after,
    "dagc.budget.workflow_remaining": 2000 - after,
  });
  expect(read(named(under("supervisor"), "dagc.prune")[0])["dagc.agents.pruned"].values).toEqual([
    { stringValue: "parrot" },
  ]);
  expect(named(under("debate"), "dagc.consensus").map((span) => read(span)["dagc.consensus.reached"])).toEqual([
    false,
    true,
  ]);

  const { metrics } = received["/v1/metrics"].resourceMetrics[0].scopeMetrics[0];
  const researchers = (name) =>
    named(metrics, name)[0].sum.dataPoints.find((point) => read(point)["gen_ai.agent.name"] === "researcher").asDouble;
  expect([researchers("dagc.tokens.saved"), researchers("dagc.budget.used")]).toEqual([before - after, after]);
  expect(JSON.stringify(received)).not.toMatch(/checkout|ENOSPC|Postgres/i);
});
