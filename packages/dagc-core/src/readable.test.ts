import { describe, expect, test } from "vitest";
import { compress } from "./compress.js";
import { extractDecisions } from "./decisions/extract.js";
import { parseRunMark } from "./marks.js";
import { assistant, busywork, log, OPENING, readable, round, user } from "./testing/chat.js";
import { countPayloadTokens } from "./tokens/payload-tokens.js";

const TARGETS = [0.3, 0.45, 0.6, 0.75, 0.9];
const several = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
const chatter = "There is much more to say about this in general terms. ".repeat(12);
const sent = (history, options) => readable(compress(history, options).messages);

/** Every way in which the targets shorten one message. At least one of them keeps a part and cuts a part. */
function shortenings(message) {
  const opening = [...OPENING, ...(typeof message === "string" ? round("read", "read", {}, message) : [message])];
  const history = [...opening, user("Go on."), ...round("ping", "ping", {}, "pong")];
  const texts = TARGETS.flatMap((targetReduction) => {
    const { messages, report } = compress(history, { targetReduction });
    return messages[report.origins.indexOf(opening.length - 1)]?.content ?? [];
  });
  expect(texts.some((text) => text.includes("[cut") && text.split("\n").length > 3)).toBe(true);
  return texts;
}

describe("a line never stays without its heading", () => {
  const body = (at) => several(8, (line) => `  total_${at}_${line} = price_${line} * ${at}${line}7`);
  test.each([
    ["YAML", (at) => `service_${at}:`, (at) => `  port: 80${at}1\n  env:\n    host: db-${at}7.internal`],
    ["a diff", (at) => `diff --git a/src/f${at}.py b/src/f${at}.py`, body],
    ["several files", (at) => `==> src/f${at}.py <==`, body],
    ["a fence", (at) => `src/f${at}.py`, (at) => `\`\`\`\n${body(at)}\n\`\`\``],
    ["a table", (at) => `| sku | price ${at} |\n|---|---|`, (at) => several(9, (row) => `| S${at}-${row} | ${row}9 |`)],
  ])("in %s", (_, heading, lines) => {
    for (const text of shortenings(several(12, (at) => `${heading(at)}\n${lines(at)}`))) {
      for (let at = 0; at < 12; at++) {
        const own = lines(at).split("\n");
        const isShown = own.some((line) => /\d/.test(line) && text.split("\n").includes(line));
        if (isShown) expect(text).toContain(heading(at));
      }
    }
  });

  test.each([
    ["sku,on_hand,reserved", (at) => `SKU-${7000 + at},${at},${3 * at}`],
    ["NAME   READY   STATUS", (at) => `web-${7000 + at}   1/1   Running`],
  ])("under %s", (header, row) => {
    for (const text of shortenings(`${header}\n${several(120, row)}`)) {
      if (/-7\d{3}/.test(text)) expect(text.startsWith(header)).toBe(true);
    }
  });

  test("in a nested list", () => {
    const option = (at) => `${at + 1}. Option ${at + 1}\n   - Leaves at ${at}:05\n   - Price: $${at}17`;
    for (const text of shortenings(assistant(several(20, option)))) {
      for (const [, at] of text.matchAll(/Price: \$(\d+)17/g)) expect(text).toContain(`Option ${Number(at) + 1}\n`);
    }
  });
});

test("a range never contradicts the line numbers that a listing shows", () => {
  const listing = several(60, (at) => `${400 + at}:  total_${at} = price_${at} * 3`);
  for (const text of shortenings(`${log("scan", 70)}\n${listing}`)) expect(text).not.toContain("[cut line");
});

describe("a call that failed", () => {
  const history = [
    ...OPENING,
    ...round("drop", "delete_bucket", { name: "logs-2021" }, `Error: access denied\n${log("trace", 20)}`),
    ...round("write", "write_file", { path: "conf/app.yml", body: log("body", 30) }, "Error: read-only file system"),
    ...round("grep", "search", { pattern: "todo" }, `errors.py: nothing to do\n${log("hit", 20)}`),
    ...busywork("night", 2, 3),
  ];
  const { messages } = compress(history, { targetReduction: 1 });

  test("keeps its error, or is listed as failed", () => {
    expect(readable(messages)).toContain("Error: access denied");
    expect(readable(messages)).toContain("failed write_file on conf/app.yml");
    expect(readable(messages)).not.toContain("errors.py");
  });

  test("is still listed as failed when the result is compressed again", () => {
    const again = sent(messages, { maxTokens: countPayloadTokens(messages) - 50 });
    expect(again).toContain("failed delete_bucket on logs-2021");
    expect(again).toContain("failed write_file on conf/app.yml");
  });
});

test("a removed patch leaves the files that it changed", () => {
  const input = `*** Begin Patch\n*** Update File: src/order.py\n${log("new", 30)}\n*** Delete File: src/old.py\n*** End Patch`;
  const history = [...OPENING, ...round("patch", "apply_patch", { input }, "Done"), ...busywork("night", 2, 3)];
  expect(sent(history, { targetReduction: 1 })).toContain("used apply_patch on src/order.py, src/old.py");
});

test("a mark in another agent's message says whose turns it stands for", () => {
  const [call, result] = round("drop", "run_sql", { table: "orders_v0", body: log("sql", 30) }, "ok");
  const history = [...OPENING, { ...call, name: "dba" }, result, { ...assistant("Looks right."), name: "critic" }];
  const [mark] = compress(history, { targetReduction: 1 }).messages.at(-1).content.split("\n");
  expect(mark).toContain("by dba; used run_sql on orders_v0");
  expect([...parseRunMark(mark).listing.speakers]).toEqual(["dba"]);
});

test.each([
  ["the user's reply to a recommendation", "I recommend option A.", user("Option C appeals to me more.")],
  ["an address that the user replaces", "I must mail anna@old.example.", user("Hers is now anna@new.example.")],
  [
    "a finding that is taken back",
    "The root cause is pool_size=5.",
    user("Check."),
    assistant("I was wrong about that."),
  ],
])("%s stays at any target", (_, said, ...replies) => {
  const history = [...OPENING, assistant(`${chatter}${said}`), ...replies, ...busywork("night", 2, 3)];
  const text = sent(history, { targetReduction: 1 });
  expect(text).toContain(said);
  expect(text).toContain(replies.at(-1).content);
});

test.each([
  ["Which region is it in?", "The second.", "The second."],
  ["Shall I book HAT266 for $378?", "No, thanks.", "$378"],
])("at no budget is %j missing from what rests on it", (question, answer, trace) => {
  const history = [...OPENING, assistant(`${chatter}${question}`), user(answer), assistant(chatter), user("Go on.")];
  const texts = Array.from({ length: 120 }, (_, more) => sent(history, { maxTokens: 70 + 2 * more }));
  const showing = texts.filter((text) => text.includes(trace));
  expect(showing.length).toBeGreaterThan(0);
  for (const text of showing) expect(text).toContain(question);
});

test("the note on the target never makes a message longer", () => {
  const history = [...OPENING, ...round("a", "scan", {}, log("scan", 60), "Let me look at it."), ...busywork("x", 2)];
  const { messages, report } = compress(history, { targetReduction: 0.9 });
  expect(readable(messages)).toMatch(/target: \d+ tokens fewer/);
  for (const [at, message] of messages.entries()) {
    expect((message.content ?? "").length).toBeLessThanOrEqual((history[report.origins[at]].content ?? "").length);
  }
});

test("a repeat of the task makes way for other text", () => {
  const task = several(12, (at) => `The report for region ${at} shows the wrong total.`);
  const history = [user(task), user(task), ...busywork("night", 3, 10)];
  expect(sent(history, { targetReduction: 0.6 }).split("region 5 shows")).toHaveLength(2);
});

test("a rules file that was read outranks other results, and an edit's echo of it does not", () => {
  const rules = several(15, (at) => `Always keep module ${at} free of side effects.`);
  const history = (name, input) => [...OPENING, ...round("r", name, input, rules), ...busywork("night", 12)];
  expect(sent(history("read", { path: "AGENTS.md" }), { targetReduction: 0.7 })).toContain(rules);
  const edited = history("write", { path: "AGENTS.md", body: log("body", 20) });
  expect(sent(edited, { targetReduction: 0.7 })).not.toContain(rules);
});

test.each(["没有别的要求。", "这家特别好。", "是不是很远", "能不能预订"])("%s is no rule", (sentence) => {
  expect(extractDecisions([...OPENING, assistant("好的。"), user(sentence)])).toEqual([]);
});
