import { expect, test } from "vitest";
import { generateTraces } from "../synthetic/generate-trace.js";
import { withResults } from "../testing/histories.js";
import { compare } from "./compare.js";

const traces = generateTraces(6, { cases: 2 });
const everything = { name: "everything", compress: (history) => history };
const blind = { name: "blind", compress: (history) => withResults(history, () => "[cleared]") };
const taskOnly = { name: "task only", compress: (history) => history.slice(1, 2) };

test("dagc meets each peer at the peer's size, and the strongest peer comes first", async () => {
  const [dagc, first, second] = await compare(traces, { contestants: [blind, everything], maxSteps: 4 });
  expect([dagc.name, dagc.dagc, first.name]).toEqual(["dagc", undefined, "everything"]);
  expect(first.dagc).toEqual({ stepRecall: 1, lead: 0, leadInterval: [0, 0], missRatio: null, p: 1, cohensD: null });
  expect(second.replay.reduction).toBeGreaterThan(0.7);
  expect(second.dagc.lead).toBeCloseTo(second.dagc.stepRecall - second.replay.stepRecall);
  expect(second.recallInterval[0]).toBeLessThanOrEqual(second.replay.stepRecall);
});

test("dagc loses the steps at which it cannot be as small as the peer", async () => {
  const [, peer] = await compare(traces, { contestants: [taskOnly], maxSteps: 4 });
  expect(peer.dagc.stepRecall).toBe(0);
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
