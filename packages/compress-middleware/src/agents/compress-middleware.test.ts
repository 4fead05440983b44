import { countTokens } from "@dagc/core";
import { AIMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { expect, test, vi } from "vitest";
import { BudgetExceededError, CompressMiddleware, MessageCompressor, TokenBudget } from "../index.js";
import { REPORT } from "../testing/report.js";

const { compressed, originalTokens, compressedTokens, savingsPct } = new MessageCompressor().compress(REPORT);

test("a function's output is compressed, logged and charged", async () => {
  const budget = new TokenBudget();
  const middleware = new CompressMiddleware({ budget });
  const researcher = middleware.wrap(async function researcher(_topic) {
    return REPORT;
  });
  expect(await researcher("latency")).toBe(compressed);
  expect([researcher.name, researcher.length]).toEqual(["researcher", 1]);
  expect(middleware.compressionLog).toEqual([{ agent: "researcher", originalTokens, compressedTokens, savingsPct }]);
  expect(budget.summary().researcher.used).toBe(compressedTokens);
});

test("an object keeps its class, state and private fields, and is compressed once", async () => {
  class Writer {
    #calls = 0;
    tone = "dry";
    get calls() {
      return this.#calls;
    }
    async generate() {
      this.#calls++;
      return REPORT;
    }
    run() {
      return this.generate();
    }
  }
  const writer = new Writer();
  const middleware = new CompressMiddleware();
  const wrapped = middleware.wrap(writer, { name: "writer" });
  wrapped.tone = "warm";
  expect([await wrapped.run(), await writer.run()]).toEqual([compressed, REPORT]);
  expect([wrapped instanceof Writer, wrapped.calls, writer.tone]).toEqual([true, 2, "warm"]);
  expect(middleware.compressionLog).toHaveLength(1);
});

test.each(["text", "content", "finalOutput"])("a result's %s is replaced in a copy", async (field) => {
  const result = Object.freeze({ [field]: REPORT, usage: 3 });
  const agent = new CompressMiddleware().wrap(Object.freeze({ invoke: async () => result }));
  expect(structuredClone(await agent.invoke())).toEqual({ [field]: compressed, usage: 3 });
});

test.each([REPORT, [{ type: "text", text: REPORT }]].map((it) => [it]))(
  "a LangChain message stays one",
  async (content) => {
    const message = await new CompressMiddleware().wrap(async () => new AIMessage({ content, id: "m1" }))();
    expect([AIMessage.isInstance(message), message.text, message.id]).toEqual([true, compressed, "m1"]);
    expect(JSON.stringify(message)).not.toContain("Great question");
  },
);

test("a LangChain agent's answer is compressed, and its checkpoint stays whole", async () => {
  const agent = createAgent({ model: new FakeListChatModel({ responses: [REPORT] }), checkpointer: new MemorySaver() });
  const thread = { configurable: { thread_id: "1" } };
  const { messages } = await new CompressMiddleware().wrap(agent).invoke({ messages: "Why?" }, thread);
  expect(messages.map(({ text }) => text)).toEqual(["Why?", compressed]);
  expect((await agent.graph.getState(thread)).values.messages[1].text).toBe(REPORT);
});

test("a wrapped runnable compresses on either side of a pipe", async () => {
  const model = new CompressMiddleware().wrap(new FakeListChatModel({ responses: [REPORT] }));
  expect(await model.pipe((message) => message.content).invoke("Hi")).toBe(compressed);
  expect((await RunnableLambda.from(String).pipe(model).invoke("Hi")).content).toBe(compressed);
  expect((await model.batch(["Hi"]))[0].content).toBe(compressed);
});

test.each([[{ score: 3 }], [null], [undefined], [[REPORT]]])("%j passes through, logged as skipped", async (output) => {
  const middleware = new CompressMiddleware();
  expect(await middleware.wrap(async () => output)()).toBe(output);
  expect(middleware.compressionLog).toMatchObject([{ agent: "agent-1", skipped: true }]);
});

test("errors and abort signals pass through", async () => {
  const middleware = new CompressMiddleware();
  const signal = AbortSignal.abort(new RangeError("stop"));
  await expect(middleware.wrap(async (options) => options.signal.throwIfAborted())({ signal })).rejects.toBe(
    signal.reason,
  );
  expect(middleware.compressionLog).toEqual([]);
});

test("when the compressor fails, the original is handed on and charged", async () => {
  const budget = new TokenBudget();
  const middleware = new CompressMiddleware({ budget, compressor: { compress: () => JSON.parse("{") } });
  expect(await middleware.wrap(async () => REPORT)()).toBe(REPORT);
  expect(middleware.compressionLog).toMatchObject([{ skipped: true, error: expect.any(SyntaxError) }]);
  expect(budget.totalUsed).toBe(countTokens(REPORT));
});

test("a paid output rides on the budget's error, and the agent does not start again", async () => {
  const run = vi.fn(async () => ({ text: REPORT }));
  const agent = new CompressMiddleware({ budget: new TokenBudget({ perAgentLimit: 10, strict: true }) }).wrap({ run });
  const error = await agent.run().catch((it) => it);
  expect([error instanceof BudgetExceededError, error.output]).toEqual([true, { text: compressed }]);
  await expect(agent.run()).rejects.toThrow(BudgetExceededError);
  expect(run).toHaveBeenCalledOnce();
});

test("the log keeps the newest 1,000 entries", async () => {
  const middleware = new CompressMiddleware();
  for (let n = 0; n < 1002; n++) await middleware.wrap(async () => "ok")();
  expect([middleware.compressionLog.length, middleware.compressionLog[0].agent]).toEqual([1000, "agent-3"]);
});

test.each([[{}], [null], ["agent"]])("%j is no agent", (agent) => {
  expect(() => new CompressMiddleware().wrap(agent)).toThrow("an agent must be a function");
});
