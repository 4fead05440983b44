import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { writeAs } from "@dagc/core/testing";
import { generateTrace } from "@dagc/eval";
import { afterAll, expect, test } from "vitest";

const cwd = mkdtempSync(join(tmpdir(), "dagc-evaluate-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const bin = resolve(import.meta.dirname, "../../bin/dagc.js");
const dagc = (...args) => spawnSync(process.execPath, [bin, ...args], { cwd, encoding: "utf8" });
const evaluate = (...args) => dagc("evaluate", "--no-baselines", ...args);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const save = (name, value) => writeFileSync(join(cwd, name), JSON.stringify(value));

const { messages } = generateTrace("finance", { cases: 3 });
save("run.json", messages);
save("hello.json", [{ role: "user", content: "Hello" }]);

test("evaluate prints its report, and writes it in each kind asked for", () => {
  const { status, stdout } = evaluate(
    "run.json",
    "-o",
    "r.md",
    "-o",
    "r.json",
    "-o",
    "r.html",
    "--min-drr",
    "0.5",
    "--min-recall",
    "0.3",
  );
  expect(status).toBe(0);
  expect(read("r.md")).toBe(stdout);
  expect(JSON.parse(read("r.json"))).toMatchObject({ version: 1, traces: ["run.json"] });
  expect(read("r.html")).toContain("You are an accountant");
  expect(read("r.json")).not.toContain("You are an accountant");
});

test("a gate that is not met fails, after the report", () => {
  const { status, stdout, stderr } = evaluate(
    "run.json",
    "--max-tokens",
    "300",
    "--min-recall",
    "0.9",
    "--min-drr",
    "0.9",
  );
  expect([status, stdout.includes("Step recall")]).toEqual([1, true]);
  expect(stderr).toMatch(/step recall is [\d.]+, under --min-recall 0.9\n.*DRR is [\d.]+, under --min-drr 0.9\n$/);
});

test("a gate with nothing to measure fails", () => {
  const { status, stderr } = evaluate("hello.json", "--min-recall", "0");
  expect([status, stderr.includes("--min-recall cannot be checked")]).toEqual([1, true]);
});

test.each([
  [["absent.json"], /absent.json: no such file/],
  [["run.json", "-o", "report.pdf"], /must end in .md, .json or .html/],
  [["run.json", "-o", "run.json"], /run.json is an input/],
  [["run.json", "--contestant", "cat"], /NAME=COMMAND/],
])("%j is refused in one line", (args, message) => {
  const { status, stdout, stderr } = evaluate(...args);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toMatch(message);
});

test("benchmark reads a folder of any formats, passes over other files, and takes commands as peers", () => {
  mkdirSync(join(cwd, "logs/deeper"), { recursive: true });
  save("logs/a.json", writeAs("anthropic", messages));
  save("logs/deeper/b.json", writeAs("gemini", messages));
  save("logs/index.json", { entries: 2 });
  const worker = `"${process.execPath}" -e 'readline.createInterface(process.stdin).on("line", (l) => console.log(JSON.stringify(JSON.parse(l).history)))'`;
  const peers = ["--contestant", "copy=cat", "--worker", `echo=${worker}`];
  const { status, stderr } = dagc(
    "benchmark",
    "logs",
    "--no-baselines",
    "--max-steps",
    "2",
    ...peers,
    "-o",
    "own.json",
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/skipped logs.index.json/);
  const { traces, leaderboard } = JSON.parse(read("own.json"));
  expect(traces).toHaveLength(2);
  expect(leaderboard.standings.slice(1)).toMatchObject([
    { name: "copy", replay: { stepRecall: 1, reduction: 0 } },
    { name: "echo", replay: { stepRecall: 1, reduction: 0 } },
  ]);
});

test("benchmark makes its own traces, shows progress, and ends with the leaderboard and the money", () => {
  const { status, stdout, stderr } = dagc("benchmark", "--n-traces", "1", "--max-steps", "2");
  expect([status, stderr]).toEqual([0, "[1/1] incident-response-0\n"]);
  expect(stdout.match(/^## .*/gm).slice(-4)).toEqual([
    "## Robustness",
    "## Decision extractor",
    "## Leaderboard",
    "## Money",
  ]);
  expect(stdout).toContain("LangChain trimMessages");
});
