import { countPayloadTokens } from "@dagc/core";
import { WRITTEN_FORMATS, writeAs } from "@dagc/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomDrop } from "../baselines/truncation.js";
import { generateTrace, generateTraces } from "../synthetic/generate-trace.js";
import { PERTURBATIONS } from "../synthetic/perturbations.js";
import { TASKS } from "../synthetic/tasks.js";
import { round, said, system, user, withResults } from "../testing/histories.js";
import { computeDrr } from "./compute-drr.js";
import { scoreDrr } from "./score.js";

const PERFECT = { drrSoft: 1, drrBinary: 1, rci: 1, artifactRetention: 1, decisionArtifactRetention: 1, reduction: 0 };

describe("the metric can fail", () => {
  const scoreAll = async (compress) =>
    scoreDrr(
      await Promise.all(
        generateTraces(6).map(async ({ messages }) => computeDrr(messages, { compressed: await compress(messages) })),
      ),
    );

  test("the original scores 1, whatever the trace", async () => {
    const options = fc.record({
      seed: fc.nat(),
      cases: fc.integer({ min: 1, max: 3 }),
      perturbation: fc.constantFrom(undefined, ...PERTURBATIONS),
    });
    const property = fc.asyncProperty(fc.constantFrom(...TASKS), options, async (task, chosen) => {
      const { messages, decisions } = generateTrace(task, chosen);
      expect(await computeDrr(messages, { compressed: messages, decisions })).toMatchObject(PERFECT);
    });
    await fc.assert(property, { seed: 5, numRuns: 20 });
  });

  test("instructions alone score 0", async () => {
    expect(await scoreAll((messages) => messages.slice(0, 1))).toMatchObject({
      drrSoft: 0,
      rci: 0,
      artifactRetention: 0,
    });
  });

  test("altered identifiers score clearly lower", async () => {
    const altered = await scoreAll((messages) => JSON.parse(JSON.stringify(messages).replace(/([A-Z]-\d+)/g, "$17")));
    expect(altered.drrSoft).toBeLessThan(0.65);
    expect(altered.rci).toBeLessThan(0.1);
  });

  test("random drop at 74% scores under 0.6", async () => {
    const dropped = await scoreAll((messages) =>
      randomDrop().compress(messages, { maxTokens: 0.26 * countPayloadTokens(messages) }),
    );
    expect(dropped.reduction).toBeGreaterThan(0.73);
    expect(dropped.drrSoft).toBeLessThan(0.6);
  });
});

test("a history with no decisions has no score", async () => {
  expect(await computeDrr([user("Hello."), said("Hello!")])).toMatchObject({
    drrSoft: null,
    drrBinary: null,
    rci: null,
  });
});

describe("an action", () => {
  const task = user("Fix the build.");
  const history = [
    task,
    ...round("1", "Edit", { path: "src/a.ts" }, "src/a.ts saved"),
    ...round("2", "Edit", { path: "src/b.ts" }, "saved"),
    ...round("3", "Read", { path: "src/c.ts" }, ""),
  ];
  const decisions = [{ kind: "action", action: "Edit", target: "src/a.ts", values: ["src/a.ts"], messageIndex: 1 }];

  test.each([
    [
      "is rebuilt from a mark",
      [said("[cut 2 earlier turns; used Read on src/c.ts; used Edit on src/b.ts, src/a.ts]")],
      1,
    ],
    ["is rebuilt from a summary", [user("So far the agent ran Edit on src/a.ts.")], 1],
    ["has only its target in a bare list", [said("[values: src/a.ts, src/b.ts]")], 0.5],
    ["is not credited to the wrong tool", [said("[used Edit on src/b.ts; used Read on src/a.ts]")], 0.5],
    ["has only its tool when its arguments are emptied", round("1", "Edit", {}, "ok"), 0.5],
    ["is not another call of the same tool", history.slice(3), 0],
    ["is not a longer path", [said("[used Edit on src/a.tsx]")], 0],
    ["is not in a tool's output", round("9", "Log", {}, "Edit src/a.ts"), 0],
  ])("%s", async (_, rest, score) => {
    expect((await computeDrr(history, { compressed: [task, ...rest], decisions })).drrSoft).toBeCloseTo(score);
  });
});

describe("a judgment", () => {
  const sentence = "We should not deploy build_77 today, because the migration locks the orders table.";
  const history = [user("Plan the release."), said(`I looked around. ${sentence} That is all.`)];
  const rationale = "the migration locks the orders table";
  const decision = {
    kind: "judgment",
    action: "constrain",
    target: "build_77",
    values: ["build_77"],
    rationale,
    messageIndex: 1,
  };
  const scoreOf = async (text, changes) =>
    (await computeDrr(history, { compressed: [history[0], said(text)], decisions: [{ ...decision, ...changes }] }))
      .drrSoft;

  test.each([
    ["survives in its own sentence", `[…] ${sentence}`, 1],
    ["survives the loss of small words", "should not deploy build_77 today because migration locks orders table", 1],
    ["loses 0.2 with its reason", "We should not deploy build_77 today, because […]", 0.8],
    ["loses its action with its negation", sentence.replace("not ", ""), 0.6],
    ["survives in a summary", "Constraint: do not ship build_77, as the migration locks the orders table.", 1],
    ["is not a constraint that lost its direction", "[constraint build_77]", 0.4],
    ["is not stated by its value alone", "[noted build_77]", 0.4],
    ["is lost with its sentence", "I looked around. […] That is all.", 0],
  ])("%s", async (_, text, score) => {
    expect(await scoreOf(text)).toBeCloseTo(score);
  });

  test("is not stated by a like sentence about something else", async () => {
    const other = sentence.replace("build_77", "build_88");
    const compressed = [history[0], said(`[…] ${other}`)];
    expect((await computeDrr([...history, said(other)], { compressed, decisions: [decision] })).drrSoft).toBe(0);
  });

  test("without a target, weighs two thirds for its action", async () => {
    expect(await scoreOf("We should not deploy build_77 today, because […]", { target: undefined })).toBeCloseTo(2 / 3);
  });

  test("earns nothing for a reason that it never had", async () => {
    expect(await scoreOf("[noted build_77]", { rationale: undefined })).toBeCloseTo(0.5);
  });
});

describe("a link to evidence", () => {
  const linkOf = async (result, edit) => {
    const history = [
      system("Help."),
      user("Refund it."),
      ...round("1", "list", {}, result),
      ...round("2", "refund", { id: "ORD-48213" }, "ok"),
    ];
    const { decisions } = await computeDrr(history, { compressed: edit(history) });
    return decisions.at(-1).links;
  };
  const records = JSON.stringify([
    { id: "ORD-48213", item: "blue kettle", price: 19.5 },
    { id: "ORD-5", item: "tent", price: 80 },
  ]);
  const lines = "header\n    12→order ORD-48213 is a kettle\nfooter";

  test.each([
    ["survives in a table", records, "id|item|price\nORD-48213|blue kettle|19.5", true],
    ["breaks when its record loses its fields", records, '[{"id":"ORD-48213"}]', false],
    ["survives without its padding and its neighbours", lines, "[cut]\n12→order ORD-48213 is a kettle\n[cut]", true],
    ["survives without its line number", lines, "order ORD-48213 is a kettle", true],
    ["survives as a search hit under its path", "src/a.ts:7:// see ORD-48213", "src/a.ts\n 7:// see ORD-48213", true],
    ["breaks as a search hit without its path", "src/a.ts:7:// see ORD-48213", "7:// see ORD-48213", false],
    [
      "survives as a record inside other text",
      `Orders: ${records}`,
      `[cut] ${JSON.stringify(JSON.parse(records)[0])}`,
      true,
    ],
    ["breaks when only the value is left", lines, "ORD-48213", false],
    ["is not upheld by the call that uses it", "ORD-48213\nORD-5", "[cleared]", false],
  ])("%s", async (_, result, left, evidenceKept) => {
    const links = await linkOf(result, (history) => withResults(history, () => left));
    expect(links).toEqual([{ value: "ORD-48213", evidenceIndex: 3, evidenceKept, use: "verbatim" }]);
  });

  test("is not made by a tool that echoes the agent", async () => {
    const history = [
      user("Go."),
      ...round("1", "open", { id: "DOC-111" }, "DOC-111 is open"),
      ...round("2", "close", { id: "DOC-111" }, ""),
    ];
    expect((await computeDrr(history, { compressed: history })).rci).toBeNull();
  });

  test("needs its decision too", async () => {
    expect(await linkOf(lines, (history) => history.slice(0, 4))).toMatchObject([{ evidenceKept: true, use: "lost" }]);
    const marked = await linkOf(lines, (history) => [...history.slice(0, 4), said("[used refund on ORD-48213]")]);
    expect(marked).toMatchObject([{ use: "restated" }]);
  });
});

test.each(WRITTEN_FORMATS)("without `compressed`, it compresses a request in %s", async (format) => {
  const { messages } = generateTrace("legal", { cases: 3 });
  const result = await computeDrr(writeAs(format, messages), { targetReduction: 0.6 });
  expect(result.reduction).toBeGreaterThan(0.55);
  expect(result.drrSoft).toBeGreaterThan(0.9);
});

test("a compressor that gave nothing back is not scored as dagc", async () => {
  await expect(computeDrr([user("Hi")], { compressed: null })).rejects.toMatchObject({ code: "UNKNOWN_FORMAT" });
});

test("a known decision has to be in the history", async () => {
  const decisions = [{ kind: "action", action: "x", values: [], messageIndex: 9 }];
  await expect(computeDrr([user("Hi")], { decisions })).rejects.toThrow(/decision 0 names message 9/);
});
