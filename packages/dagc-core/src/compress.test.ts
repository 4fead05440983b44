import { describe, expect, test } from "vitest";
import { frozen } from "./formats/testing/histories.js";
import { compress, compressAny, countPayloadTokens, verifyNoDecisionLoss } from "./index.js";
import { faultsOf } from "./rules/index.js";
import { assistant, busywork, log, OPENING, readable, round, system, user } from "./testing/chat.js";
import { keptPieces, runMarksIn } from "./testing/laws.js";
import { runOf } from "./testing/runs.js";

const hardest = (history) => compress(history, { targetReduction: 1 }).messages;
const work = busywork("night", 5);

describe("what stays", () => {
  test.each([
    "Never restart the billing database.",
    "Actually, my order is ORD-7731, not ORD-7713.",
    "不要重启生产数据库。",
  ])("the user's %s keeps every word", (said) => {
    const history = [...OPENING, assistant("Anything else?"), user(`The weather is fine here. ${said}`), ...work];
    expect(readable(hardest(history))).toContain(said);
  });

  test("what the user typed is the last thing to go", () => {
    const said = "My colleague mentioned that the mornings tend to be quiet on that floor.";
    const history = [...OPENING, ...busywork("early", 3), assistant("Done so far."), user(said), ...work];
    expect(readable(compress(history, { targetReduction: 0.8 }).messages)).toContain(said);
  });

  test("a command's output in the user's role is cut as output, and the command stays", () => {
    const step = (name) => [assistant(`\`\`\`bash\ncat logs/${name}.txt\n\`\`\``), user(log(name, 60))];
    const history = [...OPENING, ...["a", "b", "c", "d"].flatMap(step)];
    const { messages, report } = compress(history, { targetReduction: 0.7 });
    expect(report.reduction).toBeGreaterThanOrEqual(0.7);
    const commands = (list) => list.filter(({ role }) => role === "assistant");
    expect(commands(messages)).toEqual(commands(history));
  });

  test("an instruction inside the history stays whole, even under a budget", () => {
    const rule = { role: "developer", content: log("rule", 10) };
    expect(compress([...OPENING, ...busywork("early", 5), rule, ...work], { maxTokens: 400 }).messages).toContainEqual(
      rule,
    );
  });

  test("a round goes for its bulk argument, and leaves its path in a mark that does not look like a call", () => {
    const write = round("write", "write_file", { path: "src/report.ts", content: log("body", 200) }, "ok");
    const messages = hardest([...OPENING, ...write, ...work]);
    expect(readable(messages)).not.toContain("body-w");
    const marks = messages.flatMap(({ content }) => runMarksIn(content));
    expect(marks).toEqual([expect.stringMatching(/^\[[^(){}<>]*src\/report\.ts[^(){}<>]*\]$/)]);
  });

  test("a ruled-out option stays with its reason", () => {
    const said = "I ruled out Redis because the data must survive a restart.";
    const history = [...OPENING, assistant(`There are a few ways to look at this. ${said}`), user("Go on."), ...work];
    expect(readable(hardest(history))).toContain(said);
  });

  test("code is cut by whole lines, and a fence that stays is closed", () => {
    const code = log("code", 80);
    const history = [
      ...OPENING,
      assistant(`Here:\n\`\`\`text\n${code}\n\`\`\`\nThat is all.`),
      user("Go on."),
      ...work,
    ];
    const { content } = compress(history, { targetReduction: 0.3, forcePreserve: ["code-w40"] }).messages[2];
    expect(content.match(/^```/gm)).toHaveLength(2);
    const kept = content.split("\n").filter((line) => line.includes("code"));
    expect(code.split("\n")).toEqual(expect.arrayContaining(kept));
  });
});

describe("Chinese", () => {
  test("with no punctuation still fills its budget", () => {
    const history = [...OPENING, ...round("1", "read", {}, "今天天气很好我们去公园".repeat(2_000))];
    expect(compress(history, { maxTokens: 2_500 }).report.compressedTokens).toBeGreaterThan(1_500);
  });

  test("is cut between sentences, and keeps the chosen name", () => {
    const filler = (at) => `第${at}家店的环境很安静，附近有公园和地铁站，周末的时候人会比较多一些。`;
    const sentences = Array.from({ length: 40 }, (_, at) => filler(at)).toSpliced(20, 0, "我们决定使用「北京饭店」。");
    const history = [user("帮我订酒店。"), assistant(sentences.join("")), user("还有吗？"), assistant("没有了。")];
    const { messages, report } = compress(history, { targetReduction: 0.7 });
    expect(report.reduction).toBeGreaterThanOrEqual(0.7);
    expect(messages[1].content).toContain("北京饭店");
    expect(sentences).toEqual(
      expect.arrayContaining(keptPieces(messages[1].content).flatMap((piece) => piece.match(/[^。]+。?/g) ?? [])),
    );
  });

  test("keeps a call's Chinese values when its round is removed", () => {
    const booking = round("book", "book", { 酒店: "北京饭店", 备注: log("note", 50) }, "已预订");
    expect(readable(hardest([...OPENING, ...booking, ...work]))).toContain("北京饭店");
  });
});

describe("oddities", () => {
  const parts = (text) => [
    { type: "text", text },
    { type: "text", text: log("more", 20) },
  ];
  const image = { type: "image_url", image_url: { url: "https://example.com/chart.png" } };

  test.each(
    Object.entries({
      "null and empty content": [assistant(null), user(""), ...round("1", "ping", {}, ""), ...work],
      "content parts": [assistant(parts(log("a", 30))), user([...parts("See this."), image]), ...work],
      "a result in parts": [...round("1", "read", {}, parts(log("a", 60))), ...work],
      "arguments that are not JSON": [...round("1", "run", "{path: 'a.ts', ", log("a", 60)), ...work],
      "empty arguments": [...round("1", "run", "", log("a", 60)), ...work],
      "a result without its call": [{ role: "tool", tool_call_id: "gone", content: log("a", 60) }, ...work],
      "an unanswered last call": [...work, round("1", "deploy", { target: "eu-west-1" }, "")[0]],
      "one id for every call": work.map((message) => JSON.parse(JSON.stringify(message).replace(/call_\w+/, "call_0"))),
      "<|endoftext|>": [...round("1", "read", { text: "<|endoftext|>" }, "a <|endoftext|> b\n".repeat(90)), ...work],
      "fields of a compatible server": work.map((message) => ({ ...message, reasoning_content: "Hm.", extra: [1] })),
      "keys of Object.prototype": [
        ...round("1", "constructor", '{"__proto__":"toString"}', '{"__proto__":[1]}'),
        ...work,
      ],
      "a last message of the assistant's": [...work, assistant("All five ran.")],
    }),
  )("%s", (_, rest) => {
    const history = frozen([...OPENING, ...rest]);
    const byTarget = compress(history);
    expect(byTarget.report.reduction).toBeGreaterThanOrEqual(0.5);
    expect(verifyNoDecisionLoss(history, byTarget.messages).ok).toBe(true);
    const byBudget = compress(history, { maxTokens: 1_200 });
    expect(countPayloadTokens(byBudget.messages)).toBeLessThanOrEqual(1_200);
    for (const { messages } of [byTarget, byBudget]) {
      expect(faultsOf(messages, "openai-chat", history)).toEqual([]);
      expect(messages.at(-1)).toEqual(history.at(-1));
    }
  });

  test.each([[[]], [[user("Hi")]], [[system("Be brief.")]], [[user("Hi"), assistant("Hello"), user("Bye")]]])(
    "%j has nothing to cut",
    (history) => {
      expect(compress(history)).toMatchObject({
        messages: history,
        report: { reduction: 0, origins: [...history.keys()] },
      });
    },
  );

  test.each(["👩‍👩‍👧", "🇩🇪", "𠮷", "e\u0301"])("a long line of %s is never cut inside one", (grapheme) => {
    const { messages } = compress([...OPENING, ...round("1", "read", {}, `${grapheme.repeat(7)} `.repeat(900))], {
      maxTokens: 2_500,
    });
    const kept = keptPieces(messages[3].content);
    expect(kept.join("")).not.toBe("");
    for (const piece of kept) expect(piece.replaceAll(grapheme, "").trim()).toBe("");
  });

  test("output that quotes a mark does not stop compression", () => {
    const marks = readable(compress(runOf("loop", 60)).messages).match(/\[cut[^\]]*\]/g);
    const history = [...OPENING, ...round("1", "read", {}, `The docs show ${marks[0]} as a sample.`), ...work];
    expect(compress(history).report.reduction).toBeGreaterThanOrEqual(0.5);
  });
});

describe("a history that is fed back and grows", () => {
  test("keeps every decision, with no mark inside another", () => {
    const whole = runOf("loop", 30);
    let history = whole.slice(0, 2);
    for (const [at, message] of whole.entries()) {
      if (message.role === "assistant") history = compress(history, { targetReduction: 0.7 }).messages;
      if (at >= 2) history = [...history, message];
    }
    expect(verifyNoDecisionLoss(whole, history).missing).toEqual([]);
    expect(readable(history)).not.toMatch(/\[cut[^\]\n]*\[cut/);
    expect(countPayloadTokens(history) / countPayloadTokens(whole)).toBeLessThan(0.45);
    expect(countPayloadTokens(history) / countPayloadTokens(whole)).toBeGreaterThan(0.2);
  });
});

describe("compressAny", () => {
  const tools = [{ type: "function", function: { name: "inspect", description: log("doc", 30), parameters: {} } }];
  const request = { model: "gpt-4o", temperature: 0, tools, messages: [...OPENING, ...work] };

  test("gives back the whole request, and counts its tools against the budget", () => {
    const { payload } = compressAny(request, { maxTokens: 1_500 });
    expect(payload).toEqual({ ...request, messages: expect.any(Array) });
    expect(countPayloadTokens(payload)).toBeLessThanOrEqual(1_500);
  });

  test("is what compress points to when it is given a request", () => {
    expect(() => compress(request)).toThrow(/compressAny/);
  });

  test.each([null, 7, "text", {}, [7], [...OPENING, null]])("refuses %j with a coded error", (payload) => {
    expect(() => compressAny(payload)).toThrow(expect.objectContaining({ name: "DagcError" }));
  });
});
