import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../apps/proxy/src/testing/programs.js";
import { compress } from "../packages/dagc-core/dist/index.js";
import { ROOT } from "./workspace.js";

const executablePath = findProgram("chromium");

test.skipIf(!executablePath)("core compresses in Chromium, from a bundle, exactly as it does in Node", async () => {
  const { outputFiles } = await build({
    stdin: { contents: 'export { compress } from "@dagc/core";', resolveDir: join(ROOT, "docs") },
    bundle: true,
    platform: "browser",
    globalName: "dagc",
    write: false,
  });
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });

  const history = JSON.parse(readFileSync(join(ROOT, "docs/examples/history.json"), "utf8"));
  const options = { targetReduction: 0.5 };
  const { messages, report } = await page.evaluate((args) => globalThis.dagc.compress(...args), [history, options]);

  expect(report.compressedTokens).toBeLessThan(report.originalTokens);
  expect(messages).toEqual(compress(history, options).messages);
});
