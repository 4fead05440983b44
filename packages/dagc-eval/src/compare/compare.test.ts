import { expect, test } from "vitest";
import { generateTraces } from "../synthetic/generate-trace.js";
import { system, withResults } from "../testing/histories.js";
import { compare } from "./compare.js";

const traces = generateTraces(6, { cases: 2 });
const everything = { name: "everything", compress: (history) => history };
const blind = { name: "blind", compress: (history) => withResults(history, () => "[cleared]") };
const taskOnly = { name: "task only", compress: (history) => history.slice(1, 2) };

test("dagc meets each peer at the peer's size, and the strongest peer comes first", async () => {
  const [dagc, first, second] = await compare(traces, { contestants: [blind, everything], maxSteps: 4 });
  expect([dagc.name, dagc.dagc, first.name]).toEqual(["dagc", undefined, "everything"]);
  expect(first.dagc).toEqual({
    stepRecall: 1,
    lead: 0,
    leadInterval: [0, 0],
    missRatio: null,
    tooLarge: 0,
    p: 1,
    cohensD: null,
  });
  expect(second.replay.reduction).toBeGreaterThan(0.7);
  expect(second.dagc.lead).toBeCloseTo(second.dagc.stepRecall - second.replay.stepRecall);
  expect(second.recallInterval[0]).toBeLessThanOrEqual(second.replay.stepRecall);
});

test("dagc loses the steps at which it cannot be as small as the peer", async () => {
  const [, peer] = await compare(traces, { contestants: [taskOnly], maxSteps: 4 });
  expect(peer.dagc).toMatchObject({ stepRecall: 0, tooLarge: peer.replay.scoredSteps });
});

test("dropping the instructions is no saving that dagc has to match", async () => {
  const verbose = traces.map(({ id, messages }) => ({
    id,
    messages: messages.with(0, system("Be careful. ".repeat(3_000))),
  }));
  const [, peer] = await compare(verbose, {
    contestants: [{ name: "x", compress: (history) => history.slice(1) }],
    maxSteps: 2,
  });
  expect(peer).toMatchObject({ replay: { reduction: 0, invalid: 1 }, dagc: { stepRecall: 1, tooLarge: 0 } });
});

test("p is corrected for the number of peers", async () => {
  const broken = { name: "broken", compress: () => "no history" };
  const pOf = async (contestants) => (await compare(traces, { contestants, maxSteps: 4 })).at(-1).dagc.p;
  expect(await pOf([broken])).toBe(2 / 2 ** 6);
  expect(await pOf([broken, everything])).toBe(4 / 2 ** 6);
});

test("one trace gives no interval and no test", async () => {
  const [, peer] = await compare(traces.slice(0, 1), { contestants: [blind] });
  expect(peer).toMatchObject({ recallInterval: null, dagc: { leadInterval: null, p: null, cohensD: null } });
});

test("it asks for traces by name", async () => {
  await expect(compare(traces[0].messages)).rejects.toThrow(/\{ id, messages \}/);
});
