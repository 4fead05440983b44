import { countPayloadTokens } from "@dagc/core";
import { WRITTEN_FORMATS, writeAs } from "@dagc/core/testing";
import { expect, test } from "vitest";
import { masking } from "../baselines/masking.js";
import { generateTrace } from "../synthetic/generate-trace.js";
import { round, system, user, withResults } from "../testing/histories.js";
import { replay } from "./replay.js";

const LINE = "const retries = computeBackoff(attempt);";
const run = [
  system("You work on the billing_v2 service."),
  user("Refund my last order and fix the retry bug."),
  ...round("a", "get_orders", {}, `the latest order of this customer is ORD-48213 and it has shipped\n${LINE}`),
  ...round("b", "refund", { order: "ORD-48213", service: "billing_v2", note: "NEW-771", line: LINE }, "done"),
];
const lastStep = async (compressor) => (await replay(run, { compressor, minTokens: 0 })).steps.at(-1);
const { messages } = generateTrace("retail");

test("sending everything keeps every step, at the full bill", async () => {
  const result = await replay(messages, { compressor: (history) => history });
  expect(result).toMatchObject({ reduction: 0, stepRecall: 1, factRecall: 1, bill: 1, taskKept: 1, invalid: 0 });
  expect(result.scoredSteps).toBeGreaterThan(10);
});

test("a step misses the values and lines that its turn took from the history, and nothing else", async () => {
  const step = await lastStep((history) => withResults(history, () => "[cleared]"));
  expect(step.missed).toEqual(["ORD-48213", "computeBackoff", LINE]);
});

test("a value counts among its own words, and not in a bare list", async () => {
  const kept = await lastStep((history) => withResults(history, () => "this customer is ORD-48213"));
  const listed = await lastStep((history) => withResults(history, () => "values: ORD-48213"));
  expect(kept.missed).not.toContain("ORD-48213");
  expect(listed.missed).toContain("ORD-48213");
});

test("the compressor never sees the turn that it is scored on", async () => {
  const lengths = [];
  await replay(run, { compressor: (history) => lengths.push(history.length) && history });
  expect(lengths).toEqual([2, 4]);
});

test("a short run has no score", async () => {
  expect(await replay(run)).toMatchObject({ requests: 2, scoredSteps: 0, stepRecall: null, reduction: null });
});

test("an edit pays again for all that follows it", async () => {
  const edited = await lastStep((history) => (history.length > 2 ? history.with(1, user("Refund.")) : history));
  const first = countPayloadTokens(run.slice(0, 1));
  const task = countPayloadTokens(run.slice(1, 2));
  expect(edited.compressedBill).toBeCloseTo(0.1 * first + 1.25 * edited.compressedTokens);
  expect(edited.originalBill).toBeCloseTo(0.1 * (first + task) + 1.25 * countPayloadTokens(run.slice(2, 4)));
});

test.each([
  ["a tool call has no result", (history) => history.filter(({ role }) => role !== "tool")],
  ["the instructions changed", (history) => history.slice(1)],
  ["a message has a new field", (history) => history.map((message, at) => ({ ...message, at }))],
  ["a character is split", (history) => withResults(history, () => "😀".slice(0, 1))],
  ["a tool call is altered", (history) => [...history.slice(0, 2), ...round("a", "get_orders", { cut: 1 }, "x")]],
  ["tool text is in a user message", (history) => [...history.slice(0, 2), user("It was ORD-48213.")]],
])("it is a fault when %s", async (fault, compressor) => {
  expect((await lastStep(compressor)).faults).toEqual([fault]);
});

test("text moved into the instructions still counts toward the size", async () => {
  const step = await lastStep((history) => [history[0], system(history.at(-1).content), history[1]]);
  expect(step.compressedTokens).toBeGreaterThan(countPayloadTokens([run[1]]) + 15);
});

test("a compressor that fails loses its steps, and says why", async () => {
  const compressor = () => {
    throw new Error("out of memory");
  };
  expect(await replay(messages, { compressor })).toMatchObject({
    stepRecall: 0,
    invalid: 1,
    reduction: 0,
    error: "out of memory",
  });
});

test("a compressor that edits its input cannot change the recording", async () => {
  const before = structuredClone(run);
  await replay(run, { compressor: (history) => history.map((message) => Object.assign(message, { content: "x" })) });
  expect(run).toEqual(before);
});

test("a sample of steps scores each as the full replay does", async () => {
  const { compress } = masking();
  const all = await replay(messages, { compressor: compress });
  const sample = await replay(messages, { compressor: compress, maxSteps: 4 });
  expect(sample.steps).toHaveLength(4);
  expect(all.steps).toEqual(expect.arrayContaining(sample.steps));
});

test.each(WRITTEN_FORMATS)("a run scores about the same as %s", async (format) => {
  const options = { compressor: masking().compress, targetReduction: 0.9 };
  const expected = await replay(messages, options);
  const result = await replay(writeAs(format, messages), options);
  expect(expected.stepRecall).toBeLessThan(1);
  expect(result).toMatchObject({ requests: expected.requests, invalid: 0, taskKept: 1 });
  expect(result.stepRecall).toBeCloseTo(expected.stepRecall, 1);
});

test("by default it judges compress, with the options given", async () => {
  const { reduction, invalid } = await replay(messages, { targetReduction: 0.3, maxSteps: 3 });
  expect(reduction).toBeGreaterThan(0.2);
  expect(invalid).toBe(0);
});

test("wrong options and input are refused", async () => {
  await expect(replay(run, { targetReduction: 74 })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  await expect(replay(run, { keepLast: -1 })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  await expect(replay(run, { maxSteps: 0 })).rejects.toThrow(/maxSteps/);
  await expect(replay({ colour: "red" })).rejects.toMatchObject({ code: "UNKNOWN_FORMAT" });
});
