import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { writeAs } from "@dagc/core/testing";
import { createSession } from "@dagc/rescue";
import { expect, test } from "vitest";
import { assistant, busywork, OPENING, round } from "../../../../packages/dagc-core/src/testing/chat.js";

const bin = resolve(import.meta.dirname, "../../bin/dagc.js");
const dagc = (input, ...args) =>
  spawnSync(process.execPath, [bin, "rescue", "-", ...args], {
    input: typeof input === "string" ? input : JSON.stringify(input),
    encoding: "utf8",
  });
const parsed = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// Of so many mentions, some are bound to be of lines that were cut.
const workers = [1, 2, 3, 4].flatMap((job) => [`night${job}-w13`, `night${job}-w27`]);
const history = [...OPENING, ...busywork("night", 10), ...round("look", "inspect", { workers }, "all idle")];

test("it shows each request's size, cuts, rescues and bill, as a session reports them", async () => {
  const { stdout, stderr, status } = dagc([...history, assistant("Done.")], "--max-tokens", "2500");
  const { report } = await createSession({ maxTokens: 2_500 }).compress(history);
  const [last, summary] = stdout.trim().split("\n").slice(-2);
  const bill = `${report.totalCost.ratio.toFixed(2)}x`;
  const sizes = [report.originalTokens, report.compressedTokens].map((count) => count.toLocaleString("en-US"));
  expect([status, stderr]).toEqual([0, ""]);
  expect(last.trim().split(/ +/).slice(0, 4)).toEqual(["12", ...sizes, bill]);
  expect(last).toContain(`rescued ${report.rescued[0].value} from message ${report.rescued[0].messageIndex}`);
  expect(stdout).toMatch(/compacted, \d+ shortened/);
  expect(summary).toMatch(new RegExp(`^12 requests, .* bill ${bill}`));
});

test("--json gives a line for each request, with the session's options applied", () => {
  const requests = parsed(dagc(history, "--json", "--max-tokens", "2500", "--no-rescue", "--cache-prices", "1,1"));
  expect(requests.map(({ request }) => request)).toEqual(Array.from({ length: 12 }, (_, at) => at + 1));
  for (const { compressedTokens, cost, rescued } of requests) {
    expect(compressedTokens).toBeLessThanOrEqual(2_500);
    expect([cost.sent, rescued]).toEqual([compressedTokens, []]);
  }
});

test("a cache mark on the last message sets the prices of every request", () => {
  const request = writeAs("anthropic", history.slice(0, 6));
  request.messages.at(-1).content[0].cache_control = { type: "ephemeral", ttl: "1h" };
  const [{ originalTokens, cost }, ...more] = parsed(dagc(request, "--json"));
  expect([cost.uncompressed, more.length]).toEqual([2 * originalTokens, 2]);
});

test("a conversation that fails is named with its request, and the others are still replayed and summed", () => {
  const lines = [history, OPENING].map((messages) => JSON.stringify({ messages })).join("\n");
  const { stdout, stderr, status } = dagc(lines, "--lossless", "--max-tokens", "1000");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^dagc: .*:1: request 3: maxTokens is 1000[^\n]*\n$/);
  expect(stdout).toContain("2 conversations, 3 requests");
});

test.each([
  ["[]", []],
  ['{"name":"dagc"}', []],
  [history, ["--max-result-tokens", "5"]],
  [history, ["--cache-prices", "daily"]],
])("bad input %# gets one line and a non-zero exit", (input, args) => {
  const { stdout, stderr, status } = dagc(input, ...args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});
