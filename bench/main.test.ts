import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PARTS } from "./parts/index.js";

const options = { cwd: import.meta.dirname, env: { PATH: process.env.PATH }, encoding: "utf8" } as const;
const bench = (...args) => spawnSync(process.execPath, ["--import", "tsx", "main.ts", ...args], options);

test("the benchmark and the packages' own scripts type-check against the built packages", () => {
  const { status, stdout } = spawnSync(join(import.meta.dirname, "../node_modules/.bin/tsc"), options);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("every part is listed", () => {
  const files = readdirSync(join(import.meta.dirname, "parts")).map((file) => file.replace(".ts", ""));
  expect(files.sort()).toEqual([...PARTS, "index"].sort());
});

test("parts run by name, without Python or recorded runs", () => {
  const { status, stdout } = bench("--quick", "compress", "tokens");
  expect(status).toBe(0);
  expect(stdout.match(/^### .*/gm)).toEqual(["### compress", "### tokens", "### Worst gaps"]);
  expect(stdout).toMatch(/\| js-tiktoken +\| [\d.]+ ms/);
});

test.each([
  [["compres"], 'there is no part "compres"'],
  [["--write", "--quick"], "--write needs a full run"],
])("%j is refused", (args, message) => {
  expect(bench(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
