import { countPayloadTokens } from "@dagc/core";
import { faultsOf } from "@dagc/core/rules";
import { writeAs } from "@dagc/core/testing";
import { describe, expect, test } from "vitest";
import { generateTrace } from "../synthetic/generate-trace.js";
import { round, said, user } from "../testing/histories.js";
import { baselines } from "./index.js";
import { langChainTrim } from "./langchain.js";
import { llamaIndexMemory } from "./llamaindex.js";

const { messages } = generateTrace("travel");
const maxTokens = Math.round(countPayloadTokens(messages) * 0.4);
const budget = { maxTokens, targetReduction: 0.6 };
const named = (name) => baselines().find((one) => one.name === name);

describe.each([...baselines(), langChainTrim(), llamaIndexMemory()])("$name", ({ compress }) => {
  test("fills most of its budget, and keeps the instructions and the newest message", async () => {
    const sent = await compress(messages, budget);
    expect(countPayloadTokens(sent)).toBeLessThanOrEqual(maxTokens * 1.02);
    expect(countPayloadTokens(sent)).toBeGreaterThan(maxTokens * 0.7);
    expect([sent[0], sent.at(-1)]).toEqual([messages[0], messages.at(-1)]);
  });

  test("leaves alone a history that fits", async () => {
    expect(await compress(messages, { maxTokens: 1e6, targetReduction: 0 })).toEqual(messages);
  });
});

test.each(baselines())("$name makes valid requests, in other formats too", async ({ compress }) => {
  expect(faultsOf(await compress(messages, budget), "openai-chat")).toEqual([]);
  const request = writeAs("openai-responses", messages);
  const sent = await compress(request, budget);
  expect(faultsOf(sent, "openai-responses", request)).toEqual([]);
  expect(countPayloadTokens(sent)).toBeLessThanOrEqual(maxTokens * 1.02);
});

test("the window keeps the task, and tail truncation does not", async () => {
  expect(await named("Sliding window").compress(messages, budget)).toContainEqual(messages[1]);
  expect(await named("Tail truncation").compress(messages, budget)).not.toContainEqual(messages[1]);
});

test("masking blanks observations that come back as user messages", async () => {
  const history = [user("Fix it."), said("ls"), user("a.ts ".repeat(99)), said("cat a.ts"), user("x ".repeat(99))];
  const sent = await named("Observation masking").compress(history, { maxTokens: 150 });
  expect(sent).toEqual(history.with(2, user("[cleared]")));
});

test.each(["TextRank", "LexRank", "Phrase TextRank"])("%s keeps the sentence that the others echo", async (name) => {
  const lines = ["disk noisy\n", "server warm\n", "disk server backup failed\n", "backup late\n", "penguins waddle\n"];
  const withResult = (text) => [user("Why?"), ...round("a", "read", {}, text), said("I see.")];
  const sent = await named(name).compress(withResult(lines.join("")), {
    maxTokens: countPayloadTokens(withResult(lines[2])),
  });
  expect(sent).toEqual(withResult(lines[2]));
});

test("random drop follows its seed", async () => {
  const dropped = (seed) =>
    baselines({ seed })
      .find(({ name }) => name === "Random drop")
      .compress(messages, budget);
  expect(await dropped(1)).toEqual(await dropped(1));
  expect(await dropped(1)).not.toEqual(await dropped(2));
});
