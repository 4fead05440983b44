import { createSession } from "@dagc/rescue";
import { describe, expect, test, vi } from "vitest";
import { TokenBudget } from "../index.js";
import { RUNS } from "./testing/runs.js";
import { ANSWER, scriptedModel, stock } from "./testing/scripted-model.js";

// Only the scripted model is to be reached, whatever a framework would like to fetch or report.
vi.stubGlobal("fetch", (url) => expect.unreachable(`fetched ${url}`));
vi.stubEnv("MASTRA_TELEMETRY_DISABLED", "1");

const cases = Object.entries(RUNS).flatMap(([name, run]) => [false, true].map((stream) => ({ name, run, stream })));
const onError = (error) => expect.unreachable(String(error));

describe.each(cases)("$name, streaming $stream", ({ run, stream }) => {
  async function runWith(options, recall = false) {
    const model = scriptedModel();
    return { model, ...(await run({ connection: model.connection, options, recall, stream })) };
  }

  test("gives the same answer for fewer tokens, charges what was reported, and stores the whole history", async () => {
    const budget = new TokenBudget();
    const plain = await runWith(undefined);
    const wrapped = await runWith({ budget, agent: "clerk", onError });
    expect([plain.answer, wrapped.answer]).toEqual([ANSWER, ANSWER]);
    expect(wrapped.model.requests).toHaveLength(5);
    expect(wrapped.model.tokens).toBeLessThan(0.7 * plain.model.tokens);
    expect(budget.summary().clerk.used).toBe(wrapped.model.tokens);
    for (const warehouse of [1, 2, 3, 4])
      expect(JSON.stringify(wrapped.history)).toContain(JSON.stringify(stock({ warehouse })));
  });

  test("recalls what a tight window cut", async () => {
    const session = createSession({ enableRescue: false });
    const { answer, model } = await runWith({ session, maxTokens: 1000, onError }, true);
    expect(answer).toBe(ANSWER);
    expect(model.requests.length).toBeGreaterThan(5);
  });

  test("stops when a strict budget is spent", async () => {
    const model = scriptedModel();
    const options = { budget: new TokenBudget({ perAgentLimit: 300, strict: true }) };
    await expect(run({ connection: model.connection, options, stream })).rejects.toThrow("of its budget of 300");
    expect(model.requests).toHaveLength(2);
  });
});

test("results that are added to a thread on Anthropic's server are compressed too", async () => {
  const [plain, wrapped] = [scriptedModel(), scriptedModel()];
  await RUNS.Anthropic({ connection: plain.connection, thread: true });
  const { answer } = await RUNS.Anthropic({ connection: wrapped.connection, options: { onError }, thread: true });
  expect([answer, wrapped.requests.at(-1).thread.type]).toEqual([ANSWER, "continue"]);
  expect(wrapped.tokens).toBeLessThan(0.7 * plain.tokens);
});
