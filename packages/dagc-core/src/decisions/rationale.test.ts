import { describe, expect, test } from "vitest";
import { frozen } from "../formats/testing/histories.js";
import { compress, extractDecisions, extractRationaleCandidates, injectRationaleStubs } from "../index.js";
import { faultsOf } from "../rules/index.js";
import { assistant, busywork, OPENING, readable, round, user } from "../testing/chat.js";

const candidatesOf = (history, options) => extractRationaleCandidates(history, extractDecisions(history), options);

const history = frozen([
  ...OPENING,
  assistant("I looked at the stores. I ruled out Redis because it loses data on restart."),
  user("Go on."),
  ...round("1", "provision", { engine: "postgres_16" }, "ready"),
  ...busywork("night", 2),
]);

describe("extractRationaleCandidates", () => {
  test.each([
    ["I ruled out Redis because it loses data on restart.", "Redis", "loses data on restart", "high"],
    ["SQLite won't work: it has one writer.", "SQLite", "one writer", "medium"],
    ["I considered Kafka, but the team has never run it.", "Kafka", "never run it", "medium"],
    ["排除了MySQL，因为授权费用太高。", "MySQL", "授权费用太高", "high"],
  ])("reads %s", (said, alternative, reason, confidence) => {
    expect(candidatesOf([...OPENING, assistant(said)])).toMatchObject([
      { alternative, reason: expect.stringContaining(reason), confidence },
    ]);
  });

  test("ties an option to the decision that follows it", () => {
    expect(candidatesOf(history)).toMatchObject([{ alternative: "Redis", decisionMessageIndex: 4 }]);
  });

  test("includeSameMessage: false leaves out an option that stands beside its decision", () => {
    const both = [...history, assistant("I chose gzip_9 instead of brotli because every client reads it.")];
    const alternatives = (includeSameMessage) =>
      candidatesOf(both, { includeSameMessage }).map(({ alternative }) => alternative);
    expect([alternatives(true), alternatives(false)]).toEqual([["Redis", "brotli"], ["Redis"]]);
  });

  test("finds nothing where no option is ruled out", () => {
    expect(candidatesOf([...OPENING, assistant("I went over the logs because you asked.")])).toEqual([]);
  });
});

describe("injectRationaleStubs", () => {
  test.each([
    ["shortened", history.with(2, assistant("I looked at the stores."))],
    ["dropped", history.toSpliced(2, 2)],
    ["summarised in a user message", [history[0], user("Summary: a database was set up.")]],
  ])("puts back an option whose message was %s, once", (_, compressed) => {
    const { messages, report } = injectRationaleStubs(frozen(compressed), history);
    expect(report).toMatchObject({ stubsAdded: 1, stubs: [{ alternative: "Redis" }] });
    expect(messages[report.stubs[0].hostIndex].content).toContain(report.stubs[0].text);
    expect(readable(messages)).toMatch(/Redis.*loses data on restart/);
    expect(faultsOf(messages, "openai-chat")).toEqual([]);
    expect(injectRationaleStubs(messages, history)).toEqual({ messages, report: { stubsAdded: 0, stubs: [] } });
  });

  test("has nothing to add after compress", () => {
    const { messages } = compress(history, { targetReduction: 1 });
    expect(injectRationaleStubs(messages, history).report.stubsAdded).toBe(0);
  });
});
