import { countPayloadTokens } from "@dagc/core";
import { expand } from "@dagc/core/engine";
import { writeAs } from "@dagc/core/testing";
import { describe, expect, test } from "vitest";
import { createSession } from "../index.js";
import { billOf, chatLoop } from "./testing/claude.js";
import {
  assistant,
  busywork,
  grow,
  isWholeFrom,
  log,
  OPENING,
  readable,
  referencesOf,
  requestsOf,
  round,
  runOf,
  system,
  user,
} from "./testing/live.js";

const UNCACHED = { cacheRead: 1, cacheWrite: 1 };
const rows = Array.from({ length: 30 }, (_, at) => ({ id: `ORD-${at}`, state: "open", amount: 10 + at }));
const history = [...OPENING, ...busywork("night", 12)];
const sent = async (options, messages) => (await createSession(options).compress(messages)).messages;

describe("at first sight", () => {
  test("a JSON result is made denser, and nothing is lost by it", async () => {
    const listed = [...OPENING, ...round("1", "list", {}, JSON.stringify(rows))];
    const { messages, report } = await createSession().compress(listed);
    expect(JSON.parse(expand(messages[3].content))).toEqual(rows);
    expect(report.reduction).toBeGreaterThan(0.25);
    expect(report).toMatchObject({ compacted: false, cuts: [{ messageIndex: 3, how: "reencoded", references: [] }] });
  });

  test("a JSON file that may be edited stays exact, as does an error", async () => {
    const file = round("1", "read_file", { path: "orders.json" }, JSON.stringify(rows, null, 2));
    const failure = round("2", "run", {}, `Error: bad rows\n${"  the same long warning about a row\n".repeat(30)}`);
    expect(await sent({}, [...OPENING, ...file, ...failure])).toEqual([...OPENING, ...file, ...failure]);
  });

  test("a repeated result becomes a pointer, unless it is a file that is read again", async () => {
    const twice = (input) => [...OPENING, ...["1", "2"].flatMap((id) => round(id, "get", input, log("same", 20)))];
    const copies = async (input) => readable(await sent({}, twice(input))).split(log("same", 20)).length - 1;
    expect([await copies({ queue: "main" }), await copies({ path: "src/a.ts" })]).toEqual([1, 2]);
  });

  test.each([[[]], [[user("Hi")]], [OPENING]])("%j is sent as it is", async (short) => {
    expect(await createSession().compress(short)).toMatchObject({
      messages: short,
      report: { reduction: 0, cost: { ratio: 1 } },
    });
  });
});

describe("the bill", () => {
  const run = runOf("loop", 70);

  test("is lower with no options, by rare compactions, and the report gives it as a provider would", async () => {
    const session = createSession({ prices: { cacheRead: 0.1, cacheWrite: 1.25 } });
    const steps = await grow(session, run);
    const bill = billOf(steps.map(({ history, messages }) => ({ given: { messages: history }, sent: { messages } })));
    expect(bill).toBeLessThan(1);
    expect(steps.filter(({ report }) => report.compacted).length).toBeLessThan(steps.length / 5);
    const { totalCost } = steps.at(-1).report;
    expect(totalCost.ratio).toBeCloseTo(bill, 2);
    for (const side of ["sent", "uncompressed"]) {
      expect(steps.reduce((sum, { report }) => sum + report.cost[side], 0)).toBeCloseTo(totalCost[side], 3);
    }
  });

  test("is never higher for a short run", async () => {
    for (const kind of ["coding", "support", "shell", "chat", "chinese"]) {
      expect(billOf(await chatLoop(runOf(kind, 8), createSession()))).toBeLessThanOrEqual(1);
    }
  });

  test("with no caching, the first cut comes sooner", async () => {
    const compactions = async (history, prices) =>
      (await grow(createSession({ prices }), history)).map(({ report }) => report.compacted);
    const first = (await compactions(run.slice(0, 80), UNCACHED)).indexOf(true);
    expect(first).toBeGreaterThan(0);
    expect(await compactions(requestsOf(run)[first], { cacheRead: 0.1, cacheWrite: 1.25 })).not.toContain(true);
  });

  test.each([
    ["a Claude request with no cache mark", { model: "claude-sonnet-4-5", max_tokens: 99 }, 1, 1],
    [
      "one with a mark",
      { model: "claude-sonnet-4-5", max_tokens: 99, cache_control: { type: "ephemeral" } },
      1.25,
      0.1,
    ],
    [
      "one with a mark for an hour",
      { system: "x", max_tokens: 99, cache_control: { type: "ephemeral", ttl: "1h" } },
      2,
      0.1,
    ],
    ["an OpenAI request", { model: "gpt-4o" }, 1, 0.1],
  ])("takes its prices from %s", async (_, body, write, read) => {
    const first = { ...body, messages: [user("Hello there.")] };
    const second = { ...body, messages: [...first.messages, { role: "assistant", content: "Hi." }, user("Bye.")] };
    const [cached, all] = [countPayloadTokens(first), countPayloadTokens(second)];
    const { cost } = (await createSession().compressAny(second)).report;
    expect(cost.uncompressed).toBeCloseTo(read * cached + write * (all - cached), 6);
    expect((await createSession({ prices: UNCACHED }).compressAny(second)).report.cost.sent).toBe(all);
  });
});

describe("maxTokens", () => {
  // Each character counts for many tokens, so that a window fills without a huge history.
  const tokenizer = (text) => 10 * text.length;
  const sizeWith = async (body, options) => {
    const request = { ...body, messages: [OPENING[1], ...round("1", "dump", {}, log("dump", 1_000))] };
    return (await createSession({ tokenizer, ...options }).compressAny(request)).report;
  };

  test.each([
    [{ model: "gpt-4o" }, 128_000],
    [{ model: "openai/gpt-4o-mini", max_completion_tokens: 60_000 }, 68_000],
    [{ model: "claude-sonnet-4-5", max_tokens: 64_000 }, 136_000 / 1.15],
  ])("defaults to the window of %j, less the output and a margin", async (body, most) => {
    const { originalTokens, compressedTokens } = await sizeWith(body);
    expect(originalTokens).toBeGreaterThan(400_000);
    expect(compressedTokens).toBeLessThan(most);
    expect(compressedTokens).toBeGreaterThan(most / 4);
  });

  test("has no default for an unknown model, and the option outranks a window", async () => {
    expect((await sizeWith({ model: "our-own-model" })).reduction).toBe(0);
    expect((await sizeWith({ model: "gpt-4o" }, { maxTokens: 900_000 })).reduction).toBe(0);
  });

  test("counts the instructions and tools of a request, and names a budget that works when it is too small", async () => {
    const request = writeAs("anthropic", [system(log("rule", 200)), ...history.slice(1, 8)]);
    const session = createSession({ maxTokens: 100 });
    const error = await session.compressAny(request).catch((thrown) => thrown);
    expect(error.code).toBe("BUDGET_TOO_SMALL");
    const { payload } = await session.compressAny(request, { maxTokens: error.smallestBudget });
    expect(countPayloadTokens(payload)).toBeLessThanOrEqual(error.smallestBudget);
  });

  test("fails only the request whose newest call cannot fit", async () => {
    const write = [...OPENING, ...round("1", "write", { path: "a.txt", content: log("body", 200) }, "ok")];
    const session = createSession({ maxTokens: 1_000 });
    await expect(session.compress(write)).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
    const { report } = await session.compress([...write, ...busywork("night", 1)]);
    expect(report.compressedTokens).toBeLessThanOrEqual(1_000);
  });

  test("leaves whole a newest result that fits", async () => {
    const newest = round("1", "dump", {}, log("dump", 110));
    const all = [...history, ...newest];
    const result = await createSession({ maxTokens: countPayloadTokens([...OPENING, ...newest]) + 150 }).compress(all);
    expect(isWholeFrom(history.length, all, result)).toBe(true);
  });
});

describe("lossless", () => {
  test("only re-encodes, even where a cut would pay", async () => {
    const all = [...history, ...round("1", "list", {}, JSON.stringify(rows))];
    const result = await createSession({ lossless: true, prices: UNCACHED }).compress(all);
    expect(isWholeFrom(0, all, result)).toBe(true);
    expect(result.report.cuts.map(({ how }) => how)).toEqual(["reencoded"]);
  });

  test("takes a request that just fits maxTokens, and refuses one that does not", async () => {
    const request = writeAs("anthropic", history);
    const within = (maxTokens) => createSession({ lossless: true, maxTokens }).compressAny(request);
    expect((await within(countPayloadTokens(request))).payload).toEqual(request);
    await expect(within(countPayloadTokens(request) - 1)).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
  });
});

describe("core's options apply", () => {
  const later = [...history, ...busywork("later", 12)];

  test("protectTools and forcePreserve outlast every compaction", async () => {
    const skill = JSON.stringify(rows);
    const loaded = [...OPENING, ...round("skill", "load_skill", {}, skill), ...later.slice(2)];
    const text = readable(
      await sent({ maxTokens: 3_000, protectTools: ["load_*"], forcePreserve: ["night1-w17"] }, loaded),
    );
    expect(text).toContain(skill);
    expect(text).toContain("night1-w17");
  });

  test("keepLast holds on every request", async () => {
    for (const step of await grow(createSession({ prices: UNCACHED, keepLast: 4 }), later)) {
      expect(isWholeFrom(Math.max(0, step.history.length - 8), step.history, step)).toBe(true);
    }
  });

  test("targetReduction is met on every request that has room for it", async () => {
    const steps = await grow(createSession({ targetReduction: 0.6 }), later);
    expect(
      steps
        .slice(5)
        .filter(({ report }) => report.reduction < 0.6)
        .map(({ report }) => report.reduction),
    ).toEqual([]);
  });

  test("strictNoLoss throws rather than evict", async () => {
    await expect(
      sent({ maxTokens: 200, strictNoLoss: true }, [...OPENING, ...busywork("night", 40, 3)]),
    ).rejects.toMatchObject({
      code: "DECISION_LOSS",
    });
  });
});

test("the report names each message that was cut, with the references in its marks", async () => {
  const run = runOf("coding", 25);
  const { messages, report } = await createSession({ maxTokens: 2_000, enableRescue: false }).compress(run);
  const named = new Map(report.cuts.map(({ messageIndex, how }) => [messageIndex, how]));
  for (const [at, message] of run.entries()) {
    const now = messages[report.origins.indexOf(at)];
    if (!now) expect(named.get(at)).toBe("removed");
    else expect(named.has(at)).toBe(now.content !== message.content);
  }
  expect(new Set(report.cuts.flatMap(({ references }) => references))).toEqual(new Set(referencesOf(messages)));
});

test.each([
  { store: {} },
  { prices: { cacheRead: -1, cacheWrite: 1 } },
  { prices: "anthropic" },
  { lossless: 1 },
  { maxResultTokens: 5 },
  { enableRescue: "no" },
  { recallTool: "two words" },
  { embedder: () => [] },
  { maxTokens: 0 },
  { sessionId: "a" },
])("%o is refused at once, by name", (options) => {
  expect(() => createSession(options)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTION", message: expect.stringContaining(Object.keys(options)[0]) }),
  );
});

test("bad input rejects, and the session goes on", async () => {
  const session = createSession();
  await expect(session.compress({ messages: history })).rejects.toThrow(/compressAny/);
  await expect(session.compress([...OPENING, null])).rejects.toMatchObject({ name: "DagcError" });
  await expect(session.compress(history, { lossless: true })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  expect((await session.compress(OPENING)).messages).toEqual(OPENING);
});

test.each([
  ["instructions", [{ role: "system", content: log("policy", 330) }], []],
  ["the lines of the newest result", [], round("big", "tail", { job: "big" }, log("big", 330))],
])("the user's words stay when %s fill most of maxTokens", async (_, before, after) => {
  const words = ["Never touch db-prod-7, whatever happens.", "Billing runs on that machine."];
  const start = [user("Clean up the cluster."), assistant("Starting."), user(words.join(" "))];
  const history = [...before, ...start, ...busywork("night", 9), ...after];
  const { messages, report } = await createSession({ maxTokens: 7_500 }).compress(history);
  expect(report.compressedTokens).toBeLessThanOrEqual(7_500);
  expect(report.originalTokens).toBeGreaterThan(7_500);
  for (const sentence of words) expect(readable(messages)).toContain(sentence);
});
