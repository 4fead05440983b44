import { countTokens } from "@dagc/core";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BudgetTooSmallError, DepthReductionCompressor, formatFragments, packFragments } from "./index.js";
import { at, moduleOf } from "./testing/samples.js";

const compressor = new DepthReductionCompressor();
const tokensOf = (fragments, tokenizer?) => fragments.reduce((n, it) => n + countTokens(it.content, tokenizer), 0);
const depthsOf = ({ fragments }) => fragments.map(({ depth }) => depth ?? 3);
const sizeAt = async (depth, { path, content }) => countTokens(await at(depth, path, content));

const code = moduleOf("cart", 3).content;
const content = fc.oneof(
  fc.tuple(fc.nat(code.length), fc.nat(code.length)).map(([from, length]) => code.slice(from, from + length)),
  fc.constantFrom(code, "", "\n\n/", "# Title\n\nProse here.\n## More\n", "def f(a):\n    return a\n"),
  fc.json(),
  fc.string({ unit: "binary", maxLength: 200 }),
  fc.lorem({ maxCount: 40, mode: "sentences" }),
);
const anyFragments = fc
  .array(
    fc.record(
      {
        content,
        path: fc.constantFrom("a.ts", "src/deep/b.py", "c.md", "d.json", "e.yaml", "f.go", "notes.txt", "a\nb", ""),
        relevance: fc.double({ min: 0, max: 1, noNaN: true }),
        depth: fc.constantFrom(-1, 0, 1, 2, 3, 3, 3),
      },
      { requiredKeys: ["content"] },
    ),
    { maxLength: 8 },
  )
  .map((list) => list.map((fragment, n) => Object.freeze({ ...fragment, id: `f${n}` })));
const anyOptions = fc.record(
  {
    targetDepths: fc.subarray([2, 1, 0]),
    task: fc.constantFrom("fix cartTotal1", "购物车"),
    tokenizer: fc.constantFrom("cl100k_base", (text) => Math.floor(text.length / 7)),
  },
  { requiredKeys: [] },
);

/** The result, at the smallest budget that works if `budget` is refused. */
async function fitted(run, budget) {
  try {
    return { ...(await run(budget)), budget };
  } catch (error) {
    expect(error).toBeInstanceOf(BudgetTooSmallError);
    await expect(run(error.smallestBudget - 1)).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
    return { ...(await run(error.smallestBudget)), budget: error.smallestBudget };
  }
}

test("the result fits the budget and holds every fragment, in order", async () => {
  const property = fc.asyncProperty(anyFragments, fc.nat(400), anyOptions, async (fragments, asked, options) => {
    const result = await fitted((it) => new DepthReductionCompressor(options).compress(fragments, it), asked);
    expect(result.originalTokens).toBe(tokensOf(fragments, options.tokenizer));
    expect(result.compressedTokens).toBe(tokensOf(result.fragments, options.tokenizer));
    expect(result.compressedTokens).toBeLessThanOrEqual(Math.min(result.budget, result.originalTokens));
    expect(result.fragments.map(({ id }) => id)).toEqual(fragments.map(({ id }) => id));
    for (const [n, fragment] of result.fragments.entries()) {
      if (!result.depthReductions.has(fragment.id)) expect(fragment).toBe(fragments[n]);
      else expect(result.depthReductions.get(fragment.id)).toBeLessThan(fragments[n].depth ?? 3);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("a packed text fits the budget with its labels, and holds every fragment", async () => {
  const property = fc.asyncProperty(anyFragments, fc.nat(400), anyOptions, async (fragments, asked, options) => {
    const result = await fitted((budget) => packFragments(fragments, { ...options, budget }), asked);
    expect(countTokens(result.text, options.tokenizer)).toBeLessThanOrEqual(result.budget);
    expect(result.text).toBe(formatFragments(result.fragments));
    expect(result.fragments.map(({ id }) => id)).toEqual(fragments.map(({ id }) => id));
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("input that fits is returned as it is", async () => {
  const fragments = [moduleOf("cart"), moduleOf("user")];
  const result = await compressor.compress(fragments, tokensOf(fragments));
  expect(result.fragments).toEqual(fragments);
  expect(result.depthReductions.size).toBe(0);
});

test("target depths are tried in order, and then paths", async () => {
  const cart = moduleOf("cart", 5, { provenance: { agent: "parent" } });
  const all = new DepthReductionCompressor({ targetDepths: [2, 1, 0] });
  for (const depth of [2, 1, 0]) {
    const { fragments, depthReductions } = await all.compress([cart], await sizeAt(depth, cart));
    expect(fragments).toEqual([{ ...cart, depth, content: await at(depth, cart.path, cart.content) }]);
    expect(depthReductions).toEqual(new Map([["cart", depth]]));
  }
  expect((await all.compress([cart], 5)).fragments).toMatchObject([{ content: "src/cart.ts", depth: -1 }]);
});

/** Which of the fragments stays whole when there is room for one. */
async function favourite(fragments, task?) {
  const outlines = await Promise.all(fragments.map((it) => sizeAt(1, it)));
  const budget = outlines.reduce((a, b) => a + b) + Math.max(...fragments.map((it, n) => tokensOf([it]) - outlines[n]));
  const result = await compressor.compress(fragments, budget, { task });
  return fragments.filter((_, n) => depthsOf(result)[n] === 3).map(({ id }) => id);
}

const using = (name, line) => ({ ...moduleOf(name), content: `${line}\n${moduleOf(name).content}` });

test("the budget goes to the most relevant fragment, however much the others are used", async () => {
  const fragments = [
    { ...using("cart", 'import "./user.js";'), relevance: 0.5 },
    moduleOf("user", 5, { relevance: 0.5 }),
    { ...using("order", 'import "./user.js";'), relevance: 0.6 },
  ];
  expect(await favourite(fragments)).toEqual(["order"]);
});

test.each([
  ["Why is orderTotal3 wrong?", "order"],
  ["Look at user.ts.", "user"],
  ["handle refunds for orders", "order"],
  ["修复退款流程", "mail"],
])("the budget goes to what the task %j is about", async (task, id) => {
  const fragments = [moduleOf("cart"), moduleOf("user"), moduleOf("order"), using("mail", "// 退款")];
  expect(await favourite(fragments, task)).toEqual([id]);
});

test.each(['import "./user.js";', "userTotal2([], 0);"])("the budget goes to what others use by %s", async (line) => {
  expect(await favourite([using("cart", line), using("order", line), moduleOf("user")])).toEqual(["user"]);
});

test("a detail map adds kinds and overrides depths of built-in ones", async () => {
  const detailMap = {
    sql: { extensions: [".sql"], depths: { 0: async ({ content }) => content.match(/(?<=TABLE )\w+/g).join(" ") } },
    typescript: { depths: { 0: ({ id }) => `module ${id}` } },
  };
  const fragments = [
    { id: "db.SQL", content: "CREATE TABLE carts (id int); CREATE TABLE users (id int);" },
    moduleOf("cart", 1),
  ];
  const contentsAt = async (maxDepth) =>
    (await packFragments(fragments, { detailMap, maxDepth })).fragments.map((it) => it.content);
  expect(await contentsAt(0)).toEqual(["carts users", "module cart"]);
  expect((await contentsAt(1))[1]).toMatch(/^export function cartTotal0/);
});

test("a changed file is read again", async () => {
  expect(await at(0, "a.ts", "function one() {}")).toBe("one");
  expect(await at(0, "a.ts", "function two() {}")).toBe("two");
});

test.each([
  [() => compressor.compress("text", 9), "INVALID_INPUT", /must be an array/],
  [() => compressor.compress([{ id: "a" }], 9), "INVALID_INPUT", /fragments\[0\]\.content/],
  [() => compressor.compress([moduleOf("a"), moduleOf("a")], 9), "INVALID_INPUT", /fragments\[1\]\.id repeats "a"/],
  [() => compressor.compress([moduleOf("a", 1, { relevance: Number.NaN })], 9), "INVALID_INPUT", /relevance/],
  [() => compressor.compress([], Number.NaN), "INVALID_OPTION", /budget/],
  [() => compressor.compress([]), "INVALID_OPTION", /budget/],
  [() => new DepthReductionCompressor({ targetDepths: [0, 1] }), "INVALID_OPTION", /highest first, not \[0,1\]/],
  [() => new DepthReductionCompressor({ detailMap: { sql: { depths: {} } } }), "INVALID_OPTION", /sql needs a list/],
])("bad input %# is refused with its cause", async (run, code, message) => {
  await expect(async () => run()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test("each call is one span, with counts and no content", async () => {
  const exporter = new InMemorySpanExporter();
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
  const { originalTokens, compressedTokens } = await compressor.compress([moduleOf("cart")], 50);
  await compressor.compress([moduleOf("cart")], 0).catch(() => {});
  const [done, failed] = exporter.getFinishedSpans();
  expect(done.name).toBe("dagc.skeleton");
  expect(done.attributes).toEqual({
    "dagc.tokens.before": originalTokens,
    "dagc.tokens.after": compressedTokens,
    "dagc.reduction": 1 - compressedTokens / originalTokens,
  });
  expect([failed.status, failed.attributes]).toEqual([{ code: 2 }, { "error.type": "BUDGET_TOO_SMALL" }]);
  await provider.shutdown();
});
