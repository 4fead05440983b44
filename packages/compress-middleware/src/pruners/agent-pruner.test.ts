import { expect, test } from "vitest";
import { AgentPruner } from "../index.js";

const task = "Why is checkout slow?";
const finding = "The query on cart_items scans 2 million rows, since the index was dropped in migration 0042.";
const other = "Payment callbacks wait 800 ms on a DNS lookup that nothing caches.";
const said = (...turns) => turns.map(([name, content]) => ({ name, content }));

function pruned(messages, options) {
  const pruner = new AgentPruner(options);
  return pruner.shouldPrune(pruner.scoreAgents(messages, task));
}

test.each([
  ["a copy", `I agree. ${finding}`],
  [
    "a rewording",
    "Exactly: migration 0042 dropped the index, so 2 million rows of cart_items get scanned by the query.",
  ],
  ["a bare assent", "Sounds good to me, great point!"],
  ["the task, restated", "Checkout is slow."],
])("an agent that adds only %s is pruned", (_, content) => {
  expect(pruned(said(["db", finding], ["net", other], ["echo", content]))).toEqual(["echo"]);
});

test("the first to say a thing gets the credit", () => {
  const scores = new AgentPruner().scoreAgents(said(["b", finding], ["a", finding], ["b", finding]), task);
  expect(scores).toMatchObject([
    { agentName: "b", uniqueInfo: 1, messageCount: 2 },
    { agentName: "a", uniqueInfo: 0, score: 0, messageCount: 1 },
  ]);
});

test("only an agent's newest messages count", () => {
  const messages = said(["db", finding], ["net", other], ["net", finding]);
  expect([pruned(messages), pruned(messages, { windowSize: 1 })]).toEqual([[], ["net"]]);
});

test.each([
  ["The answer is 42.", "The answer is 43."],
  ["We should ship it.", "We should not ship it."],
  ["I recommend Redis.", "I recommend Memcached."],
  ["我建议上线。", "我不建议上线。"],
])("a dissenter stays, though its words are the others': %s %s", (view, dissent) => {
  const [agreeing, dissenting] = [view, dissent].map((it) => `${finding} ${it}`);
  const messages = said(["a", agreeing], ["b", agreeing], ["c", dissenting]);
  expect(pruned(messages)).toEqual(["b"]);
  expect(pruned([...messages, ...said(["d", dissenting])])).toEqual(["b", "d"]);
});

test("a dissenter who gives in is no longer protected", () => {
  const turns = said(["a", `${finding} The answer is 42.`], ["b", `${finding} The answer is 43.`], ["b", "I agree."]);
  expect(pruned(turns)).toEqual(["b"]);
});

test("never everyone", () => {
  expect(pruned(said(["a", task], ["b", task]))).toEqual(["b"]);
  expect([pruned(said(["a", ""])), pruned([])]).toEqual([[], []]);
});

test("Chinese works, and an unnamed message is context", () => {
  const content = "购物车表缺少索引，每次查询都要扫描两百万行。";
  const messages = [{ content }, ...said(["甲", "支付回调在等待域名解析，耗时很长。"], ["乙", `我同意。${content}`])];
  expect(pruned(messages)).toEqual(["乙"]);
});

test("bad input is named", () => {
  expect(() => pruned([{ name: "a", content: 5 }])).toThrow("messages[0].content must be a string");
});
