import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const bin = resolve(import.meta.dirname, "../../bin/dagc.js");
const cwd = mkdtempSync(join(tmpdir(), "dagc-run-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function run(source, ...args) {
  writeFileSync(join(cwd, "p.dagic"), source);
  return spawnSync(process.execPath, [bin, "run", ...args], { cwd, input: source, encoding: "utf8" });
}

const PROGRAM = 'print(add(create("1"), create("2")));\r\nprint(join(["é", "%s"], " "));\r\nprint(["a"]);';

test.each(["p.dagic", "-"])("prints in the order of the program, from %s saved with a byte order mark", (file) => {
  expect(run(`\uFEFF${PROGRAM}`, file)).toMatchObject({ status: 0, stdout: '3\né %s\n["a"]\n', stderr: "" });
});

test("--check and --mermaid run nothing", () => {
  const failing = 'print(create("x"));';
  expect(run(failing, "p.dagic", "--check")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(run(failing, "p.dagic", "--mermaid")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^flowchart/),
  });
});

test("each compile error is a line that starts with its place", () => {
  const { status, stdout, stderr } = run('print("a");\nprint(x);\nprint();', "p.dagic");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^p.dagic:2:7 UNKNOWN_NAME.*\np.dagic:3:1 ARGUMENT_COUNT.*\n$/);
});

test("a failed call is one line", () => {
  const { status, stderr } = run('print(divide(create("1"), create("0")));', "p.dagic");
  expect({ status, stderr }).toEqual({ status: 1, stderr: "p.dagic:1:7 CALL_FAILED: divide: Division by zero.\n" });
});

test("a program that PowerShell saved as UTF-16 runs", () => {
  expect(run(Buffer.from('\uFEFFprint("é");', "utf16le"), "p.dagic").stdout).toBe("é\n");
});

test.each([
  ["absent.dagic", "absent.dagic: no such file or directory"],
  [".", ".: it is a folder; name the files in it"],
  ["p.dagic", "p.dagic:2: not UTF-8 text: save the file with the UTF-8 encoding"],
])("%s cannot be read, and one line says why", (file, cause) => {
  expect(run(Buffer.from('\nprint("é");', "latin1"), file)).toMatchObject({ status: 1, stderr: `dagc: ${cause}\n` });
});
