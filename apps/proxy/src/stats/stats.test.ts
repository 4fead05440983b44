import { writeAs } from "@dagc/core/testing";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { conversation, historiesOf } from "../testing/conversation.js";
import { findProgram } from "../testing/programs.js";
import { CHAT, setup } from "../testing/setup.js";
import { missOf } from "./cache.js";
import { costOf } from "./money.js";
import { formatStats } from "./text.js";

const browserPath = findProgram("chromium");
const tight = { session: { maxTokens: 12_000 } };

const small = { session: { maxTokens: 8_000 } };

async function replay(options) {
  const { send, counts } = await setup({}, options);
  for (const history of historiesOf(conversation(60, { lines: 25 }))) {
    const request = writeAs("anthropic", history, { model: "claude-sonnet-4-5" });
    await send("/v1/messages", { ...request, cache_control: { type: "ephemeral" }, stream: true });
  }
  return counts();
}

test("each estimated bill is close to the bill that the provider gives when that version is sent", async () => {
  const live = await replay(small);
  const dry = await replay({ ...small, dryRun: true });
  expect(live["dollars.compressed"]).toBeLessThan(0.9 * dry["dollars.uncompressed"]);
  expect(Math.abs(live["dollars.uncompressed"] / dry["dollars.uncompressed"] - 1)).toBeLessThan(0.05);
  expect(Math.abs(dry["dollars.compressed"] / live["dollars.compressed"] - 1)).toBeLessThan(0.15);
  expect(live["cacheMiss.compaction"]).toBe(live.compactions);
  expect(live.cacheHits + live.compactions).toBeGreaterThanOrEqual(57);
});

test("a miss is put down to what the client changed", async () => {
  const { send, counts } = await setup();
  const histories = historiesOf(conversation(8)).slice(2);
  const tools = [{ type: "function", function: { name: "new" } }];
  const ruled = (history) => history.with(0, { role: "system", content: "Be brief." });
  await send(CHAT, { model: "a", messages: conversation(0) });
  await send(CHAT, { model: "a", messages: histories[0] });
  await send(CHAT, { model: "a", messages: histories[1] });
  await send(CHAT, { model: "b", messages: histories[2] });
  await send(CHAT, { model: "b", tools, messages: histories[3] });
  await send(CHAT, { model: "b", tools, messages: ruled(histories[4]) });
  await send("/v1/messages", {
    model: "claude-of-our-own",
    max_tokens: 9,
    messages: [{ role: "user", content: "Hello." }],
  });
  expect(await counts()).toMatchObject({
    cacheHits: 1,
    "cacheMiss.first": 1,
    "cacheMiss.historyChanged": 1,
    "cacheMiss.modelChanged": 1,
    "cacheMiss.toolsChanged": 1,
    "cacheMiss.instructionsChanged": 1,
    "cacheMiss.notRequested": 1,
    withoutPrice: 7,
  });
});

test.each([
  ["five-minutes", 6, "expired"],
  ["one-hour", 6, "unexplained"],
  ["one-hour", 61, "expired"],
])("with the cache %s, a miss after %i minutes is %s", (caching, minutes, miss) => {
  const evidence = { usage: { input: 9_000, cacheRead: 0 }, outline: { caching, previousKey: "k" } };
  expect(missOf({ ...evidence, previous: { time: 0, input: 8_000 }, time: minutes * 60_000 })).toBe(miss);
});

test("a bill is at the model's list price, or at the given one", () => {
  const usage = { input: 100_000, cacheRead: 50_000, cacheWrite: 40_000, cacheWriteHour: 20_000, output: 9 };
  const units = 10_000 + 5_000 + 25_000 + 40_000;
  const listed = { units: expect.closeTo(units), dollars: expect.closeTo(0.24, 6) };
  expect(costOf(usage, "claude-sonnet-4-5")).toEqual(listed);
  expect(costOf(usage, "anthropic/claude-sonnet-4-5")).toEqual(listed);
  expect(costOf(usage, "our-own", 10)).toEqual({ units, dollars: 0.8 });
  expect(costOf(usage, "our-own")).toEqual({ units, dollars: undefined });
});

test("the text says when nothing was compressed, and shows a loss as a loss", () => {
  const text = (counts) => formatStats({ version: 1, dryRun: false, scope: "process", counts });
  expect(text({})).toContain("Nothing was compressed: no model request");
  expect(text({ requests: 1, "passthrough.failed": 1 })).toContain("Nothing was compressed: see why");
  const loss = {
    "units.uncompressed": 100,
    "units.compressed": 125,
    "dollars.uncompressed": 4,
    "dollars.compressed": 5,
  };
  expect(text({ requests: 1, compressed: 1, ...loss })).toContain("-$1.00 (-25.0% of the input bill)");
});

test.skipIf(!browserPath)("the page shows the figures in Chromium, and keeps them fresh", async () => {
  const { send, proxy } = await setup({}, tight);
  const browser = await chromium.launch({ executablePath: browserPath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 800 } });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(`${proxy.url}/dagc`);
  expect(await page.getByText("no model request has come").count()).toBe(1);

  for (const messages of historiesOf(conversation(30))) await send(CHAT, { model: "gpt-4o", messages });
  await send(CHAT, "not JSON");
  const card = (label) => page.locator("dl div", { hasText: label }).locator("dd");
  await card("Model requests").getByText("32").waitFor();
  expect(await card("Passthroughs").textContent()).toBe("1");
  expect(await card("Cache hits").textContent()).toMatch(/^2\d \d+\.\d%$/);
  expect(await card("Money saved").textContent()).toMatch(/^\$0\.\d+ \d+\.\d% of the input bill$/);
  expect(await page.getByRole("table", { name: "Why the cache missed" }).textContent()).toContain("dagc rewrote");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
  expect(complaints).toEqual([]);
});
