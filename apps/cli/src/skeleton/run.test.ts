import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { countTokens } from "@dagc/core";
import { afterAll, expect, test } from "vitest";

const bin = resolve(import.meta.dirname, "../../bin/dagc.js");
const top = mkdtempSync(join(tmpdir(), "dagc-skeleton-"));
const cwd = join(top, "project");
afterAll(() => rmSync(top, { recursive: true }));

const code = (name) => `export function ${name}(id: string): number {\n${"  count += lookUp(id);\n".repeat(20)}}\n`;
for (const [path, content] of Object.entries({
  "../outside/far.ts": code("hidden"),
  ".git/info/exclude": "scratch.ts\n",
  ".gitignore": "\ufeffdist/\r\n*.gen.ts\r\n",
  ".env": "TOKEN=hidden",
  "dist/out.ts": code("built"),
  "node_modules/dep/index.ts": code("hidden"),
  "scratch.ts": code("hidden"),
  "src/.env.production": "TOKEN=hidden",
  "src/.gitignore": "!kept.gen.ts\n/local.ts\n",
  "src/api.gen.ts": code("hidden"),
  "src/cart.ts": Buffer.from(`\ufeff${code("cartSize")}`, "utf16le"),
  "src/deploy.txt": `-----BEGIN ${"PRIVATE"} KEY-----\n${"hidden".repeat(11)}\n`,
  "src/kept.gen.ts": code("kept"),
  "src/local.ts": code("hidden"),
  "src/logo.png": "\x89PNG\0hidden",
  "src/secrets.ts": code("vaultSize"),
  "src/secrets.yaml": "hidden: 1",
})) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), content);
}
symlinkSync("../../outside", join(cwd, "src/out"));
symlinkSync("../../outside/far.ts", join(cwd, "src/far.ts"));
symlinkSync("../.env", join(cwd, "src/notes.txt"));
symlinkSync("..", join(cwd, "src/loop"));

const dagc = (...args) => spawnSync(process.execPath, [bin, "skeleton", ...args], { cwd, encoding: "utf8" });
const pathsIn = (output) => output.match(/(?<=^--- )\S+/gm);

test.each([".", "src"])("%s is read without ignored files, secrets, binaries or links", (path) => {
  const { stdout, stderr } = dagc(path, "--depth", "3");
  expect(pathsIn(stdout).filter((it) => !it.endsWith(".gitignore"))).toEqual([
    "src/cart.ts",
    "src/kept.gen.ts",
    "src/secrets.ts",
  ]);
  expect(stdout).not.toContain("hidden");
  expect(stderr).toMatch(/Skipped: .*\(secret\).*\(link\).*logo\.png \(binary\)/);
});

test("secrets and links out of the tree are skipped even when a shell's * names them", () => {
  const { stdout } = dagc(
    ".env",
    "src/notes.txt",
    "src/far.ts",
    "src/out",
    "src/out/far.ts",
    "src/cart.ts",
    "./src/cart.ts",
    "dist",
  );
  expect(stdout).toBe(
    "--- src/cart.ts (outline)\nexport function cartSize(id: string): number\n--- dist/out.ts (outline)\nexport function built(id: string): number\n",
  );
});

test("all that is printed fits the budget, and the task's file keeps the most", () => {
  const { stdout } = dagc("src", "--budget", "300", "--task", "fix vaultSize");
  expect(countTokens(stdout)).toBeLessThanOrEqual(300);
  expect(stdout).toContain(`--- src/secrets.ts\n${code("vaultSize")}`);
  expect(stdout).toContain("--- src/cart.ts (outline)\n");
});

test.each([
  [["src", "--budget", "3"], /the smallest that works is \d+/],
  [["src", "--budget", "8k"], /whole number/],
  [["src", "--depth", "4"], /0, 1, 2, 3/],
  [["nowhere"], /nowhere: no such file/],
  [[".env"], /no text files in \.env\. Skipped: \.env \(secret\)/],
])("%j fails with one line", (args, message) => {
  const { status, stdout, stderr } = dagc(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
});
