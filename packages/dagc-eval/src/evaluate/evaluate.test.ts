import { expect, test } from "vitest";
import { masking } from "../baselines/masking.js";
import { replay } from "../replay/replay.js";
import { toMarkdown } from "../report/markdown.js";
import { toHtml } from "../report/to-html.js";
import { generateTraces } from "../synthetic/generate-trace.js";
import { said, user } from "../testing/histories.js";
import { evaluate } from "./evaluate.js";

const traces = generateTraces(2, { cases: 2 });
const alone = { contestants: [] };

test("the same seed gives the same report", async () => {
  const report = async (seed) => {
    const evaluation = await evaluate(traces, { seed, maxSteps: 3, detailed: true });
    return [JSON.stringify(evaluation), toMarkdown(evaluation), await toHtml(evaluation)];
  };
  const first = await report(1);
  expect(await report(1)).toEqual(first);
  expect((await report(2))[1]).not.toEqual(first[1]);
});

test("its headline is the replay of compress with the options given", async () => {
  const { steps, ...expected } = await replay(traces[0].messages, { targetReduction: 0.95 });
  const { compress, leaderboard } = await evaluate(traces.slice(0, 1), { ...alone, targetReduction: 0.95 });
  expect(compress.replay).toEqual(expected);
  expect(compress.misses).toHaveLength(steps.filter(({ missed }) => missed.length > 0).length);
  expect(leaderboard).toBeUndefined();
});

test("money is the session's bill at the price given", async () => {
  const { steps } = await replay(traces[0].messages);
  const { session } = await evaluate(traces.slice(0, 1), { ...alone, price: 10 });
  expect(session.cost.original).toBeCloseTo(steps.reduce((sum, step) => sum + step.originalBill, 0) / 1e5, 9);
  expect(session.cost.saved).toBeCloseTo(session.cost.original * (1 - session.replay.bill), 9);
});

test("a loss is reported as a loss", async () => {
  const evaluation = await evaluate(traces.slice(0, 1), alone);
  const cost = { original: 2, compressed: 3, saved: -1 };
  expect(toMarkdown({ ...evaluation, session: { ...evaluation.session, cost } })).toContain("cost $1.00 more");
});

test("a budget that cannot be met is reported, and scores nothing", async () => {
  const evaluation = await evaluate(traces.slice(0, 1), { ...alone, maxTokens: 10, detailed: true });
  expect(evaluation.compress).toMatchObject({ replay: { stepRecall: 0, invalid: 1 }, drr: { drrSoft: 0 } });
  expect(await toHtml(evaluation)).toContain("the compressor failed");
});

test("a trace that is too short says so, and has no perfect score", async () => {
  const evaluation = await evaluate([{ id: "hello", messages: [user("Hi"), said("Hello")] }], { detailed: true });
  expect(toMarkdown(evaluation)).toContain("No step could be scored");
  expect(toMarkdown(evaluation) + (await toHtml(evaluation))).not.toMatch(/NaN|100\.0%|undefined|⚠/);
});

test("text from a trace stays text in Markdown", async () => {
  const name = "a|b\n<img src=x> ![x](y) \u001b[2J get_user _c_";
  const markdown = toMarkdown(
    await evaluate(traces.slice(0, 1), { contestants: [{ ...masking(), name }], maxSteps: 1 }),
  );
  expect(markdown).toContain(String.raw`| a\|b \<img src=x> !\[x\](y) \[2J get_user \_c\_ |`);
});
