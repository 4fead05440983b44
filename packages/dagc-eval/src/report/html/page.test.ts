import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { masking } from "../../baselines/masking.js";
import { evaluate } from "../../evaluate/evaluate.js";
import { generateTrace } from "../../synthetic/generate-trace.js";
import { round, said } from "../../testing/histories.js";
import { toHtml } from "../to-html.js";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
const MARKUP = `</pre></title></svg><script>document.title="ran"</script><img/src="x.png">&amp;`;

test("the report opens offline in Chromium, draws its charts, and shows a trace's markup as text", async ({ skip }) => {
  skip(!executablePath && !process.env.CI, "chromium is not on PATH");
  const messages = [
    ...generateTrace("security", { cases: 3 }).messages,
    ...round("x", MARKUP, { path: MARKUP }, MARKUP),
    said(MARKUP),
  ];
  const evaluation = await evaluate([{ id: MARKUP, messages }], {
    contestants: [{ ...masking(), name: MARKUP }],
    detailed: true,
    maxSteps: 3,
  });
  const folder = mkdtempSync(join(tmpdir(), "dagc-report-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "report.html");
  writeFileSync(file, await toHtml(evaluation));

  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);

  expect(requests).toEqual([pathToFileURL(file).href]);
  expect(await page.title()).toBe("dagc evaluation");
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.locator("h2").allTextContents()).toEqual(expect.arrayContaining(["Leaderboard", MARKUP]));
  expect(await page.locator(".kept pre").last().textContent()).toBe(MARKUP);
  expect(await page.locator(".cut small").first().textContent()).toMatch(/^cut: \w+/);

  const charts = await page.locator("svg").all();
  expect(charts).toHaveLength(4);
  for (const chart of charts) expect((await chart.boundingBox()).height).toBeGreaterThan(200);
  expect(await charts[0].locator("circle").count()).toBe(8);
  expect(await charts[1].locator('[aria-label="line"] path').count()).toBe(3);
  expect(await charts[3].locator("circle").count()).toBe(evaluation.details.traces[0].decisions.length);
  expect((await charts[3].locator("title").allTextContents()).join()).toContain(MARKUP);
});
