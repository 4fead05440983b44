import { execFile, execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";

// Every `ts` and `sh` block in the project's Markdown runs, in a scratch copy of docs/examples.
const docs = import.meta.dirname;
const root = resolve(docs, "..");
const run = promisify(execFile);
const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "*.md", ":!:*/fixtures/*"];
const pages = execFileSync("git", listing, { cwd: root, encoding: "utf8" }).split("\n").filter(Boolean);

const samples = pages.flatMap((page) => {
  const text = readFileSync(join(root, page), "utf8");
  return [...text.matchAll(/^(`{3,})(ts|sh)\n(.*?)^\1$/gms)].map((match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    language: match[2],
    code: match[3],
  }));
});

test("the docs have samples", () => {
  expect(samples.length).toBeGreaterThan(0);
});

test.each(samples)("the sample at $place runs", async ({ language, code }) => {
  // Inside docs/, so that imports resolve to the packages that it depends on.
  const cwd = mkdtempSync(join(docs, ".samples-"));
  try {
    cpSync(join(docs, "examples"), cwd, { recursive: true });
    const env = { ...process.env, PATH: `${join(docs, "node_modules/.bin")}${delimiter}${process.env.PATH}` };
    if (language === "sh") {
      await run("bash", ["-euo", "pipefail", "-c", code], { cwd, env });
    } else {
      writeFileSync(join(cwd, "sample.mjs"), transformSync(code, { loader: "ts" }).code);
      await run(process.execPath, ["sample.mjs"], { cwd, env });
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
});
