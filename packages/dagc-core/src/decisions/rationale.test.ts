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
    ["Rather than polling, we use webhooks, as polling wastes quota.", "polling", "wastes quota", "medium"],
    ["Memcached doesn't support persistence, so I chose Redis.", "Memcached", "doesn't support persistence", "medium"],
    ["I ruled out Redis and Valkey because both need a server.", "Redis and Valkey", "need a server", "high"],
    ["We should avoid eval because it is unsafe.", "eval", "it is unsafe", "high"],
    ["DNS is not the cause, because lookups take 2 ms.", "DNS", "lookups take 2 ms", "high"],
    ["Kafka is overkill: we send ten events a day.", "Kafka", "ten events a day", "medium"],
    ["Model B was rejected (0.71 is too low).", "Model B", "0.71 is too low", "medium"],
    ["我们不用MongoDB，因为它不支持事务。", "MongoDB", "不支持事务", "high"],
    ["选择PostgreSQL而不是MySQL，因为需要JSONB。", "MySQL", "需要JSONB", "high"],
    ["Redis被排除了，因为内存不够。", "Redis", "内存不够", "high"],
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

  test("shortens a very long reason, and gives no other fields", () => {
    const said = `I ruled out Redis because it ${"really ".repeat(30)}forgets.`;
    expect(candidatesOf([...OPENING, assistant(said)])).toEqual([
      {
        alternative: "Redis",
        reason: `because it${" really".repeat(27)}`,
        confidence: "high",
        messageIndex: 2,
        decisionMessageIndex: 2,
      },
    ]);
  });

  test.each([
    "I went over the logs because you asked.",
    "We can't rule out a race, because the test is flaky.",
    "I have not yet ruled out Redis, since it is fast.",
    "I will read the logs to rule out a timeout, since it is slow.",
    "Should we rule out Redis because of its cost?",
    "The request was rejected by the server because the token expired.",
    "不排除是网络问题，因为有超时。",
    "不用担心，因为有备份。",
  ])("finds nothing in %s", (said) => {
    expect(candidatesOf([...OPENING, assistant(said)])).toEqual([]);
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
