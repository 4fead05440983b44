import { describe, expect, test } from "vitest";
import { compress, countPayloadTokens, countTokens, verifyNoDecisionLoss } from "./index.js";
import { assistant, busywork, log, OPENING, readable, round, system, user } from "./testing/chat.js";
import { isWholeFrom } from "./testing/laws.js";
import { AGENT_KINDS, runOf } from "./testing/runs.js";

const history = [...OPENING, ...busywork("night", 12)];
const size = countPayloadTokens(history);
const sent = (messages, options) => readable(compress(messages, options).messages);
const callsIn = (messages) => messages.flatMap(({ tool_calls = [] }) => tool_calls);

describe("targetReduction", () => {
  test.each(AGENT_KINDS)("is 0.5 by default, and a %s run loses little more than that", (kind) => {
    const { reduction } = compress(runOf(kind, 25)).report;
    expect(reduction).toBeGreaterThanOrEqual(0.5);
    expect(reduction).toBeLessThan(0.55);
  });

  test("is a share of the tokens outside the instructions", () => {
    const instructed = [system(log("rule", 300)), ...history.slice(1)];
    const { messages, report } = compress(instructed, { targetReduction: 0.7 });
    const outside = (list) => countPayloadTokens(list.slice(1));
    expect(report.reduction).toBeCloseTo(1 - outside(messages) / outside(instructed), 9);
    expect(report.reduction).toBeCloseTo(0.7, 1);
  });

  test("of 0 changes nothing", () => {
    expect(compress(history, { targetReduction: 0 }).messages).toEqual(history);
  });

  test("of 1 stops at the decisions and the newest turn", () => {
    const result = compress(history, { targetReduction: 1 });
    expect(callsIn(result.messages)).toEqual(callsIn(history));
    expect(isWholeFrom(history.length - 2, history, result)).toBe(true);
    expect(result.report.reduction).toBeGreaterThan(0.8);
  });
});

describe("maxTokens", () => {
  test("alone cuts no more than it must", () => {
    expect(compress(history, { maxTokens: size }).messages).toEqual(history);
    const { compressedTokens } = compress(history, { maxTokens: size - 500 }).report;
    expect(compressedTokens).toBeLessThanOrEqual(size - 500);
    expect(compressedTokens).toBeGreaterThan(size - 600);
  });

  test("and a target both hold", () => {
    expect(compress(history, { maxTokens: size, targetReduction: 0.6 }).report.reduction).toBeGreaterThanOrEqual(0.6);
    const { report } = compress(history, { maxTokens: 2_000, targetReduction: 0.1 });
    expect(report.compressedTokens).toBeLessThanOrEqual(2_000);
  });

  test("lists the values of the rounds that it removes, before it evicts any", () => {
    const long = [...OPENING, ...busywork("night", 40, 3)];
    const { messages, report } = compress(long, { maxTokens: 800 });
    expect(callsIn(messages).length).toBeLessThan(40);
    expect(report.evicted).toEqual([]);
    for (let job = 0; job < 40; job++) expect(readable(messages)).toContain(`night_job_${job}`);
  });

  test("evicts old decisions before new ones", () => {
    const { messages, report } = compress([...OPENING, ...busywork("night", 60, 3)], { maxTokens: 300 });
    expect(report.evicted[0]).toMatchObject({ decision: { messageIndex: 2 }, values: ["night_job_0"] });
    expect(report.decisionsKept).toBe(60 - report.evicted.length);
    expect(readable(messages)).toContain("night_job_58");
  });

  test("shortens an oversized newest result to its start and its end, and says so", () => {
    const lines = log("build", 2_000).split("\n");
    const { messages, report } = compress([...OPENING, ...round("1", "build", {}, lines.join("\n"))], {
      maxTokens: 600,
    });
    expect(report.compressedTokens).toBeLessThanOrEqual(600);
    expect(report.shortened).toEqual([3]);
    expect(messages[3].content.split("\n")).toEqual(expect.arrayContaining([lines[0], lines.at(-1)]));
  });

  test("below what must stay is a coded error that names a budget that works", () => {
    const task = [system("Be brief."), user(log("task", 50))];
    const smallestBudget = countPayloadTokens(task);
    expect(() => compress(task, { maxTokens: 100 })).toThrow(
      expect.objectContaining({ code: "BUDGET_TOO_SMALL", smallestBudget }),
    );
    expect(compress(task, { maxTokens: smallestBudget }).messages).toEqual(task);
  });
});

test("keepLast leaves that many of the newest rounds whole", () => {
  const isWhole = (rounds, keepLast) =>
    isWholeFrom(history.length - 2 * rounds, history, compress(history, { targetReduction: 1, keepLast }));
  expect([isWhole(4, 4), isWhole(5, 4), isWhole(2, undefined), isWhole(12, 99)]).toEqual([true, false, false, true]);
});

describe("forcePreserve", () => {
  const line = history[5].content.split("\n")[17];

  test.each([["night1-w17"], [/NIGHT1-w17\b/i], [/night1-w17/gy]])("keeps the line that holds %s", (wanted) => {
    expect(sent(history, { targetReduction: 1 })).not.toContain(line);
    expect(sent(history, { targetReduction: 1, forcePreserve: [wanted] })).toContain(line);
    expect(sent(history, { maxTokens: 900, forcePreserve: [wanted] })).toContain(line);
  });

  test("takes a string literally", () => {
    expect(sent(history, { targetReduction: 1, forcePreserve: ["night1.w17", "(["] })).not.toContain(line);
  });

  test("keeps text as it was written, where it would have been re-encoded", () => {
    const rows = JSON.stringify(Array.from({ length: 40 }, (_, id) => ({ id, state: id === 20 ? "held" : "open" })));
    const listed = [...OPENING, ...round("rows", "list", {}, rows), ...busywork("night", 3)];
    expect(sent(listed, { targetReduction: 1, forcePreserve: ['"state":"held"'] })).toContain('"state":"held"');
  });

  test("keeps a bulky call that holds it", () => {
    const write = round("write", "write_file", { path: "a.txt", content: log("body", 80) }, "ok");
    const written = [...OPENING, ...write, ...busywork("night", 2)];
    expect(sent(written, { targetReduction: 1 })).not.toContain("body-w40");
    expect(sent(written, { targetReduction: 1, forcePreserve: ["body-w40"] })).toContain("body-w40");
  });

  test("gives way to maxTokens, which reports the message", () => {
    const { report } = compress(history, { maxTokens: 1_000, forcePreserve: [/night1 step/] });
    expect(report.compressedTokens).toBeLessThanOrEqual(1_000);
    expect(report.shortened).toEqual([5]);
  });
});

test.each([
  ["load_skill", true],
  ["load_*", true],
  ["*skil?", true],
  ["load", false],
  ["load.skill", false],
])("protectTools with %s keeps a result whole: %s", (glob, isKept) => {
  const skill = JSON.stringify({ steps: log("skill", 30).split("\n") }, null, 2);
  const loaded = [...OPENING, ...round("skill", "load_skill", {}, skill), ...busywork("night", 4)];
  expect(sent(loaded, { targetReduction: 1, protectTools: [glob] }).includes(skill)).toBe(isKept);
});

test("strictNoLoss throws where a value would be evicted, and only there", () => {
  const long = [...OPENING, ...busywork("night", 40, 3)];
  expect(() => compress(long, { maxTokens: 200, strictNoLoss: true })).toThrow(
    expect.objectContaining({ code: "DECISION_LOSS", message: expect.stringContaining("night_job_") }),
  );
  expect(verifyNoDecisionLoss(long, compress(long, { maxTokens: 800, strictNoLoss: true }).messages).ok).toBe(true);
});

describe("a user's rule", () => {
  test("is reported when it is cut, even if its value is still shown", () => {
    const rule = "Please remember, whatever else happens today, do not delete prod-db-7.";
    const ruled = [...OPENING, assistant("Hello."), user(rule), ...round("1", "describe", { id: "prod-db-7" }, "idle")];
    const longer = [...ruled, ...round("2", "describe", { id: "prod-db-7" }, "idle")];
    const options = { maxTokens: 68 };
    const { messages, report } = compress(longer, options);
    expect(readable(messages)).not.toContain("delete");
    expect(report.evicted).toMatchObject([{ decision: { action: "constrain" }, values: [rule] }]);
    expect(() => compress(longer, { ...options, strictNoLoss: true })).toThrow("do not delete");
  });

  test.each([
    "Do not touch these:\n- the billing schema\n- the eu-west-1 region. It is live.",
    "Things that are off limits:\n1. the billing schema\n2. the backups",
    "不要动这些：\n- 账单表\n- 备份文件",
  ])("keeps the list that it opens: %j", (rule) => {
    const said = user(`${rule}\nThanks for your patience with all of this.`);
    const text = sent([...OPENING, assistant("Hello."), said, ...busywork("night", 3)], { targetReduction: 1 });
    expect(text).toContain(rule);
    expect(text).not.toContain("patience");
  });
});

test.each(["o200k_base", "cl100k_base", (text) => text.length, { encode: (text) => text.split(/\s+/) }])(
  "the tokenizer %o counts the budget and the report",
  (tokenizer) => {
    const chinese = runOf("chinese", 20);
    const originalTokens = countPayloadTokens(chinese, { tokenizer });
    const maxTokens = Math.floor(0.7 * originalTokens);
    const { messages, report } = compress(chinese, { tokenizer, maxTokens });
    expect(report).toMatchObject({ originalTokens, compressedTokens: countPayloadTokens(messages, { tokenizer }) });
    expect(report.compressedTokens).toBeLessThanOrEqual(maxTokens);
    expect(countTokens(readable(messages), tokenizer)).toBeLessThanOrEqual(maxTokens);
  },
);

describe("the switches", () => {
  const aside = "The weather in the server room was mild and nobody had much to say about it.";
  const judged = [
    ...OPENING,
    assistant(`${aside} I decided to use queue_v2 for this.`),
    user("And the rest of them?"),
    ...busywork("night", 6),
  ];
  const cut = (options) => compress(judged, { targetReduction: 1, ...options });

  test("without protectToolCalls, rounds with calls may go, and their values stay", () => {
    const { messages } = cut({ protectToolCalls: false });
    expect(callsIn(messages).length).toBeLessThan(callsIn(cut().messages).length);
    expect(verifyNoDecisionLoss(judged, messages).ok).toBe(true);
  });

  test("without protectJudgments, a message with a judgment may go, and its value stays", () => {
    const holdsJudgment = ({ messages }) =>
      messages.some(({ content }) => /^[^[]*I decided to use/.test(content?.replace(/^\[.*?\] /, "")));
    expect(holdsJudgment(cut())).toBe(true);
    expect(holdsJudgment(cut({ protectJudgments: false }))).toBe(false);
    expect(readable(cut({ protectJudgments: false }).messages)).toContain("queue_v2");
  });

  test("without compressProtected, a protected message keeps even the text that no decision needs", () => {
    expect(readable(cut().messages)).not.toContain(aside);
    expect(cut({ compressProtected: false }).messages).toContainEqual(judged[2]);
  });

  test("without useCausalSkeleton, other text is chosen", () => {
    const chosen = (useCausalSkeleton) =>
      AGENT_KINDS.map((kind) => sent(runOf(kind, 15), { targetReduction: 0.6, useCausalSkeleton }));
    expect(chosen(false)).not.toEqual(chosen(true));
  });
});

test.each([
  [{ targetReduction: 85 }, "targetReduction must be"],
  [{ targetReduction: Number.NaN }, "targetReduction must be"],
  [{ targetReduction: "0.5" }, "targetReduction must be"],
  [{ maxTokens: 0 }, "maxTokens must be"],
  [{ maxTokens: 1.5 }, "maxTokens must be"],
  [{ maxTokens: 10n }, "maxTokens must be"],
  [{ keepLast: -1 }, "keepLast must be"],
  [{ forcePreserve: "ORD-1" }, "forcePreserve must be"],
  [{ forcePreserve: [""] }, "forcePreserve must be"],
  [{ protectTools: [7] }, "protectTools must be"],
  [{ strictNoLoss: "yes" }, "strictNoLoss must be"],
  [{ tokenizer: "gpt2" }, "tokenizer"],
  [{ max_tokens: 100 }, "max_tokens"],
  [0.5, "options must be"],
])("%o is refused by name", (options, cause) => {
  expect(() => compress(history, options)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTION", message: expect.stringContaining(cause) }),
  );
});

test("an option that is undefined has its default", () => {
  expect(compress(history, { maxTokens: undefined, keepLast: undefined })).toEqual(compress(history));
});
