import { getEventListeners } from "node:events";
import { setImmediate as tick } from "node:timers/promises";
import { SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { afterEach, expect, test, vi } from "vitest";
import { Dagic, Module, types } from "../index.js";
import { createHost } from "../testing/host.js";
import { chainProgram } from "../testing/programs.js";

afterEach(() => vi.useRealTimers());

/** A host whose `hold` calls end when the test says so. */
function gatedHost() {
  const { modules, stored } = createHost();
  const held = new Map();
  const gate = new Module({ name: "gate", description: "" }).register({
    name: "hold",
    description: "",
    parameters: { id: types.string },
    returns: types.string,
    run: ({ id }, { signal, data }) =>
      new Promise((resolve, reject) => held.set(id, { release: () => resolve(id), reject, signal, data })),
  });
  return { dagic: new Dagic([...modules, gate]), stored, held };
}

const holds = (count) => Array.from({ length: count }, (_, index) => `print(hold("${index}"));`).join("\n");
const names = (calls) => calls.map(({ name, line }) => `${name}@${line}`);

test("a program compiles once and runs many times", async () => {
  const { dagic, stored } = createHost();
  const program = dagic.compile('result = add(create("1"), create("2")); store(result);');
  expect(stored).toEqual([]);
  await Promise.all([program.run(), program.run()]);
  expect(stored).toEqual([3, 3]);
});

test("100 independent calls all start before any ends", async () => {
  const { dagic, stored, held } = gatedHost();
  const run = dagic.run(holds(100), { data: "user" });
  await tick();
  expect(held.size).toBe(100);
  expect(held.get("0").data).toBe("user");
  for (const { release } of held.values()) release();
  await run;
  expect(stored).toHaveLength(100);
});

test("a named value is computed once, and a slow branch holds up only what needs it", async () => {
  const { dagic, stored, held } = gatedHost();
  const starts = vi.spyOn(held, "set");
  const run = dagic.run('a = hold("a"); b = hold("b"); print(join([a, b, a], a)); print(b);');
  held.get("b").release();
  await tick();
  expect(stored).toEqual(["b"]);
  held.get("a").release();
  await run;
  expect(stored).toEqual(["b", "aabaa"]);
  expect(starts).toHaveBeenCalledTimes(2);
});

test("the concurrency limit holds", async () => {
  const { dagic, stored, held } = gatedHost();
  const run = dagic.run(holds(10), { concurrency: 3 });
  for (let done = 0; done < 10; done++) {
    expect(held.size).toBe(Math.min(10, done + 3));
    held.get(String(done)).release();
    await tick();
  }
  await run;
  expect(stored).toHaveLength(10);
});

test.each([
  ["at once", 'create("1")'],
  ["behind a wait", 'wait(create("1"))'],
])("a chain of 100,000 statements runs %s", async (_, first) => {
  const { dagic, stored } = createHost();
  await dagic.run(chainProgram(100_000).replace('create("1")', first));
  expect(stored).toEqual([100_000]);
});

test("a failure names its call, starts nothing new, and says what had finished", async () => {
  const { dagic, stored, held } = gatedHost();
  const run = dagic.run(holds(5), { concurrency: 2 }).catch((error) => error);
  held.get("0").release();
  await tick();
  const cause = new Error("disk full");
  held.get("1").reject(cause);
  const error = await run;
  expect(error).toMatchObject({ code: "CALL_FAILED", cause, message: "2:7 CALL_FAILED: hold: disk full" });
  expect(error.call).toEqual({ name: "hold", line: 2, column: 7 });
  expect(names(error.finished)).toEqual(["hold@1", "print@1"]);
  expect(names(error.interrupted)).toEqual(["hold@3"]);
  expect([...held.values()].map(({ signal }) => signal.aborted)).toEqual([false, false, true]);
  held.get("2").release();
  await tick();
  expect([held.size, stored]).toEqual([3, ["0"]]);
});

test("a time-out ends a run whose call never does", async () => {
  vi.useFakeTimers();
  const { dagic, held } = gatedHost();
  const run = dagic.run(holds(1), { timeoutMs: 1000 }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await run).toMatchObject({ code: "TIMEOUT", interrupted: [{ name: "hold" }] });
  expect(held.get("0").signal.aborted).toBe(true);
});

test("a time-out ends a run of synchronous calls", async () => {
  const { dagic, stored } = createHost();
  await expect(dagic.run(chainProgram(20_000), { timeoutMs: 0.01 })).rejects.toMatchObject({ code: "TIMEOUT" });
  expect(stored).toEqual([]);
});

test("an abort ends a run, and a later run starts nothing", async () => {
  const { dagic, stored } = gatedHost();
  const controller = new AbortController();
  const run = dagic.run(holds(1), controller);
  controller.abort("bored");
  await expect(run).rejects.toMatchObject({ code: "ABORTED", cause: "bored" });
  await expect(dagic.run("ping();", controller)).rejects.toMatchObject({ code: "ABORTED", finished: [] });
  expect(stored).toEqual([]);
});

test("a run leaves no timer and no listener", async () => {
  vi.useFakeTimers();
  const { signal } = new AbortController();
  await createHost().dagic.run("ping();", { signal, timeoutMs: 1000 });
  expect([vi.getTimerCount(), getEventListeners(signal, "abort")]).toEqual([0, []]);
});

test.each([{ concurrency: 0 }, { concurrency: 1.5 }, { timeoutMs: -1 }, { timeoutMs: 2 ** 31 }])(
  "%j is refused",
  async (options) => {
    await expect(createHost().dagic.run("ping();", options)).rejects.toMatchObject({ code: "INVALID_OPTION" });
  },
);

test("each call is a span under the run's, and no span holds a value", async ({ onTestFinished }) => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  onTestFinished(() => trace.disable());
  await expect(createHost().dagic.run('store(create(unpack(pack("secret"))));')).rejects.toThrow("secret");
  const spans = exporter.getFinishedSpans();
  expect(spans.map(({ name, attributes, status }) => [attributes["code.function.name"] ?? name, status.code])).toEqual([
    ["pack", SpanStatusCode.UNSET],
    ["unpack", SpanStatusCode.UNSET],
    ["create", SpanStatusCode.ERROR],
    ["dagc.dagic.run", SpanStatusCode.ERROR],
  ]);
  for (const span of spans.slice(0, -1)) expect(span.parentSpanContext.spanId).toBe(spans[3].spanContext().spanId);
  expect(JSON.stringify(spans.map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
    "secret",
  );
});
