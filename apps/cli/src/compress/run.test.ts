import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { compress } from "@dagc/core";
import { afterEach, beforeEach, expect, test } from "vitest";

const bin = resolve(import.meta.dirname, "../../bin/dagc.js");
const example = JSON.parse(
  readFileSync(resolve(import.meta.dirname, "../../../../docs/examples/history.json"), "utf8"),
);
const history = example.messages ?? example;
const smaller = compress(history).messages;
const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const indented = (value) => `${JSON.stringify(value, null, 2)}\n`;

let cwd = "";
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "dagc-compress-"));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const write = (name, content) => writeFileSync(join(cwd, name), content);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const dagc = (args, input = "") =>
  spawnSync(process.execPath, [bin, "compress", ...args], { cwd, input, encoding: "utf8", maxBuffer: 1e8 });
const runs = (messages) => [1, 2].map((id) => ({ id, messages }));

test.each([
  ["a list", indented],
  ["a request", (messages) => jsonLines([{ model: "gpt-5", messages }])],
  ["a message a line", jsonLines],
  ["a message a line, from Windows", (messages) => jsonLines(messages).replaceAll("\n", "\r\n")],
  ["a request from Python", (messages) => `{"user": "Zo\\u00eb", "messages": ${JSON.stringify(messages)}}\n`],
  ["a conversation a line", (messages) => jsonLines(runs(messages))],
  ["a list of conversations", (messages) => indented(runs(messages))],
])("%s keeps its layout", (_layout, save) => {
  expect(dagc(["-"], save(history))).toMatchObject({
    status: 0,
    stdout: save(smaller),
    stderr: expect.stringMatching(/^openai-chat.*% fewer.*\n$/),
  });
});

test("flags reach the engine", () => {
  const flags =
    "--max-tokens 1100 --keep-last 2 --force-preserve robots --force-preserve-pattern ORD-4821\\d --protect-tools list_* --no-protect-tool-calls --tokenizer cl100k_base";
  const options = {
    maxTokens: 1100,
    keepLast: 2,
    forcePreserve: ["robots", /ORD-4821\d/],
    protectTools: ["list_*"],
    protectToolCalls: false,
    tokenizer: "cl100k_base",
  };
  expect(JSON.parse(dagc(["-", ...flags.split(" ")], indented(history)).stdout)).toEqual(
    compress(history, options).messages,
  );
});

test("--explain says what was kept and cut, beside the result", () => {
  const { stdout, stderr } = dagc(["-", "--explain"], indented(history));
  expect(stdout).toBe(indented(smaller));
  expect(stderr).toMatch(/#\d+ tool .* → .*\n(.*\n)* {2}cut .*\n(.*\n)* {2}kept /);
});

test("a broken line is reported with its number and passed through, and the rest is done", () => {
  const save = (messages) =>
    `{"cut off\n${jsonLines([{ messages }, { messages: [{ role: "wizard", content: "" }] }, { messages }])}`;
  const { status, stdout, stderr } = dagc(["-"], save(history));
  expect({ status, stdout }).toEqual({ status: 1, stdout: save(smaller) });
  expect(stderr).toMatch(
    /^dagc: standard input:1: not valid JSON.*\ndagc: standard input:3: messages\[0\]: role.*\n.*2 conversations/,
  );
});

test("a broken line among messages stays in its place", () => {
  const save = ([first, ...rest]) => `${jsonLines([first])}oops\n${jsonLines(rest)}`;
  expect(dagc(["-"], save(history))).toMatchObject({
    status: 1,
    stdout: save(smaller),
    stderr: expect.stringContaining(":2: "),
  });
});

test.each([
  [["in.json"], '[\n{"role": "user", "content": "x"},\n]', /^in.json:3: not valid JSON: a trailing comma/],
  [["in.json"], '{"name": "app"}', /^in.json: expected a list of messages.*anthropic/],
  [["in.json"], '"words"', /^in.json: a string is not a history/],
  [["in.json"], '{"messages": [], "messages": []}', /^in.json: the object at character 0 has a key twice/],
  [["in.json"], "", /^in.json: it is empty/],
  [["in.json"], '{"role": "user", "content": "x"}\n{"role": "wizard", "content": "x"}', /^in.json:2: role must be/],
  [["in.json"], "[".repeat(100_000), /^in.json: over the limit of 500 levels/],
  [["in.json"], gzipSync(jsonLines(runs(history))).subarray(0, -20), /^in.json: the gzip data is damaged/],
  [["in.json", "--max-tokens", "5"], indented(history), /^in.json: .*maxTokens/],
  [["in.json", "--target-reduction", "85"], "[]", /--target-reduction.*a share from 0 to 1/],
  [["in.json", "--format", "openai"], "[]", /^format must be one of/],
  [["missing.json"], "[]", /^missing.json: no such file/],
])("failure %# is one line, and leaves the output as it was", (args, content, cause) => {
  write("in.json", content);
  write("out.json", "before");
  const { status, stdout, stderr } = dagc([...args, "-o", "out.json"]);
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^dagc: .*\n$/) });
  expect(stderr.slice("dagc: ".length)).toMatch(cause);
  expect([read("out.json"), readdirSync(cwd).sort()]).toEqual(["before", ["in.json", "out.json"]]);
});

test("a file that is named as its own output is replaced through its link, with its permissions", () => {
  write("real.json", indented(history));
  chmodSync(join(cwd, "real.json"), 0o600);
  symlinkSync("real.json", join(cwd, "link.json"));
  expect(dagc(["link.json", "-o", "link.json"]).status).toBe(0);
  expect(read("real.json")).toBe(indented(smaller));
  expect([statSync(join(cwd, "real.json")).mode & 0o777, lstatSync(join(cwd, "link.json")).isSymbolicLink()]).toEqual([
    0o600,
    true,
  ]);
});

test("several files become a conversation a line, or files in a folder, and are never overwritten", () => {
  write("a.json", indented(history));
  write("b.jsonl.gz", gzipSync(jsonLines(history)));
  expect(dagc(["a.json", "b.jsonl.gz"]).stdout).toBe(jsonLines([smaller, smaller]));
  expect(dagc(["a.json", "b.jsonl.gz", "-o", "out/"]).status).toBe(0);
  expect([read("out/a.json"), gunzipSync(readFileSync(join(cwd, "out/b.jsonl.gz"))).toString()]).toEqual([
    indented(smaller),
    jsonLines(smaller),
  ]);
  expect(dagc(["a.json", "-o", "."])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a.json is an input"),
  });
  expect(dagc(["a.json", "-o", "none/out.json"]).stderr).toBe(
    "dagc: cannot write none/out.json: no such file or directory\n",
  );
  expect([read("a.json"), existsSync(join(cwd, "none"))]).toEqual([indented(history), false]);
});

test("a large file comes back from the workers in order", () => {
  const padding = "x".repeat(100_000);
  const save = (messages) =>
    jsonLines(Array.from({ length: 60 }, (_, id) => ({ id, padding, messages: id % 3 ? [] : messages })));
  const { status, stdout } = dagc(["-", "--jobs", "3"], save(history));
  expect(status).toBe(0);
  expect(stdout === save(smaller)).toBe(true);
});

test("numbers come out as they went in, also from a result that became text", () => {
  const rows = Array.from(
    { length: 40 },
    (_, at) => `{"id":900719925474099${300 + at},"price":1.50,"note":"nothing of interest here"}`,
  );
  const call = '{"functionCall":{"name":"get","args":{"id":900719925474099317,"10":1e2,"9":-0}}}';
  const contents = [
    '{"role":"user","parts":[{"text":"task"}]}',
    `{"role":"model","parts":[{"functionCall":{"name":"list"}}]}`,
    `{"role":"user","parts":[{"functionResponse":{"name":"list","response":{"rows":[${rows}]}}}]}`,
    `{"role":"model","parts":[${call}]}`,
    '{"role":"user","parts":[{"functionResponse":{"name":"get","response":{}}}]}',
  ];
  const { stdout } = dagc(["-"], `{"seed":1.0,"contents":[${contents}]}`);
  expect(stdout).toContain('{"seed":1.0,');
  expect(stdout).toContain(call);
  expect(JSON.parse(stdout).contents[2].parts[0].functionResponse.response.output).toMatch(/900719925474099317.*1\.50/);
});
