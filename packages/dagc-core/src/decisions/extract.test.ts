import { describe, expect, test } from "vitest";
import { evidenceGraph, extractDecisions } from "../index.js";
import { assistant, log, OPENING, parallel, round, user } from "../testing/chat.js";
import { writeAs } from "../writers/index.js";

const decisionsOf = (...messages) => extractDecisions([...OPENING, ...messages]);
const holding = (...values) => expect.arrayContaining(values);

describe("an action", () => {
  test("is a call, with its tool, target, values and place", () => {
    const input = { order_id: "ORD-1042", amount: 19.5, items: [{ sku: "LAMP-7" }] };
    expect(decisionsOf(...round("1", "refund", input, "ok"))).toMatchObject([
      { kind: "action", action: "refund", target: "ORD-1042", values: holding("19.5", "LAMP-7"), messageIndex: 2 },
    ]);
  });

  test("is each of several calls in one message", () => {
    const uses = ["a.ts", "b.ts"].map((path) => ({ name: "read", input: { path }, result: "" }));
    expect(decisionsOf(...parallel("1", uses)).map(({ target }) => target)).toEqual(["a.ts", "b.ts"]);
  });

  test("is a command in a fenced block, but not a sample of code", () => {
    expect(decisionsOf(assistant("```bash\ncd /repo && pytest tests/test_cart.py\n```"))).toMatchObject([
      { kind: "action", action: "pytest", target: "tests/test_cart.py" },
    ]);
    expect(decisionsOf(assistant("```python\nprint(cart.total)\n```"))).toEqual([]);
  });

  test.each(["src/main.c", "util.h", "src/a.ts"])("has the short file name %s among its values", (path) => {
    expect(decisionsOf(assistant(`\`\`\`bash\nwc -l README.md ${path}\n\`\`\``))[0].values).toContain(path);
  });

  test("does not rest on its bulk payload", () => {
    const [{ values }] = decisionsOf(...round("1", "write", { path: "src/a.ts", content: log("body", 50) }, "ok"));
    expect(values).toEqual(["src/a.ts"]);
  });

  test.each([
    ['{"id":12345678901234567890}', "12345678901234567890"],
    ['{"price":1.50}', "1.50"],
    ['{"城市":"\\u5317\\u4eac"}', "北京"],
    ['{"city":"São Paulo"}', "São Paulo"],
    ["open src/cart.ts, with no JSON at all in these arguments", "src/cart.ts"],
  ])("with the arguments %s has the value %s", (input, value) => {
    expect(decisionsOf(...round("1", "act", input, "ok"))[0].values).toContain(value);
  });
});

describe("a judgment", () => {
  test.each([
    [assistant("I decided to use pg_bouncer for the pool."), "choose", "pg_bouncer"],
    [assistant("The root cause is a stale lock in src/lock.ts."), "find", "src/lock.ts"],
    [user("Never deploy to eu-west-1."), "constrain", "eu-west-1"],
    [assistant("我们决定使用「北京饭店」。"), "choose", "北京饭店"],
    [user("预算不超过500元。"), "constrain", "500"],
    [user("Also, no restarts on Friday."), "constrain", "restarts on Friday"],
    [assistant("The winner is XGBoost (F1 0.91)."), "choose", "0.91"],
  ])("%j is to %s", (message, action, value) => {
    expect(decisionsOf(message)).toMatchObject([{ kind: "judgment", action, values: holding(value) }]);
  });

  test.each([
    ["I chose pg_bouncer because it reuses connections.", "it reuses connections"],
    ["我们决定使用「北京饭店」，因为离地铁站近。", "离地铁站近"],
  ])("%s has its reason in the original's words", (said, reason) => {
    expect(decisionsOf(assistant(said))[0].rationale).toContain(reason);
  });

  test.each([
    ["I recommend model-b with accuracy 0.93.", "model-b"],
    ["I chose https://api.example.com/v2?full=1 for this.", "https://api.example.com/v2?full=1"],
    ["I picked 09:30, the first free slot.", "09:30"],
    ["I chose 1,500 as the limit.", "1,500"],
  ])("%s has the target %s", (said, target) => {
    expect(decisionsOf(assistant(said))).toMatchObject([{ target }]);
  });

  test.each(["No problem at all.", "I have no preference."])("is not in a user's %s", (said) => {
    expect(decisionsOf(user(said))).toEqual([]);
  });

  test("is not small talk, nor what a tool says", () => {
    expect(decisionsOf(assistant("Good morning! Here is the list."), user("Thanks a lot."))).toEqual([]);
    const read = round("1", "read", {}, "I decided to use pg_bouncer. Never deploy to eu-west-1.");
    expect(decisionsOf(...read).map(({ kind }) => kind)).toEqual(["action"]);
  });
});

describe("a confirmation", () => {
  test.each([
    ["Shall I cancel ORD-1042?", "Yes, please.", "accept"],
    ["Shall I cancel ORD-1042?", "No, not now.", "reject"],
    ["要不要取消ORD-1042？", "好的。", "accept"],
  ])("%s %s is to %s, with the proposal's values", (proposal, answer, action) => {
    expect(decisionsOf(assistant(proposal), user(answer))).toMatchObject([
      { kind: "confirmation", action, values: ["ORD-1042"], messageIndex: 3 },
    ]);
  });

  test("needs a proposal", () => {
    expect(decisionsOf(assistant("It shipped on Monday."), user("Ok."))).toEqual([]);
  });
});

const refund = [
  ...OPENING,
  ...round("1", "find_orders", { email: "ana@example.com" }, "one order:\nORD-1042 shipped"),
  ...round("2", "refund", { order_id: "ORD-1042" }, "ok"),
];

test("a message index is a place in the payload's own list", () => {
  expect(extractDecisions(writeAs("anthropic", refund)).map(({ messageIndex }) => messageIndex)).toEqual([1, 3]);
});

test("the evidence graph leads from a decision through its value to the result that gave it, and to that call", () => {
  const graph = evidenceGraph(refund);
  const path = [graph.findNode((_, { type, messageIndex }) => type === "decision" && messageIndex === 4)];
  while (path.length < 4) path.push(graph.outNeighbors(path.at(-1))[0]);
  expect(path.map((node) => graph.getNodeAttributes(node))).toMatchObject([
    { type: "decision" },
    { type: "value", label: "ORD-1042" },
    { type: "evidence", messageIndex: 3 },
    { type: "decision", messageIndex: 2 },
  ]);
});
