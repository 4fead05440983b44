import { existsSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ProvenanceLog, verifyLog } from "../index.js";
import { transcriptOfText } from "../watch/transcript.js";
import { formatLine, parseLine } from "./entry.js";

const newPath = () => join(mkdtempSync(join(tmpdir(), "guard-")), "logs", "audits.jsonl");
const record = (text) => ({ audit: { similarity: 0.5 }, before: transcriptOfText(text), after: transcriptOfText("") });

async function logOf(count, options) {
  const log = new ProvenanceLog(newPath(), options);
  for (let n = 1; n <= count; n++) await log.append(record(`第 ${n} 条\u2028text`));
  return log;
}

function rewrite(path, edit) {
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  writeFileSync(path, `${edit(lines).join("\n")}\n`);
}

test("nothing is written before the first entry, and then only for its owner", async () => {
  const log = new ProvenanceLog(newPath());
  expect(existsSync(dirname(log.path))).toBe(false);
  const head = await log.append(record("a"));
  expect([statSync(log.path).mode & 0o777, statSync(dirname(log.path)).mode & 0o777]).toEqual([0o600, 0o700]);
  expect(await verifyLog(log.path)).toEqual({ valid: true, head });
});

test.each([
  ["altered", 2, ([a, b, ...rest]) => [a, b.replace("0.5", "0.9"), ...rest]],
  ["altered", 3, ([a, b, , d]) => [a, b, "garbage", d]],
  ["removed", 1, ([, ...rest]) => rest],
  ["removed", 2, ([a, , ...rest]) => [a, ...rest]],
  ["reordered", 2, ([a, b, c, d]) => [a, d, c, b]],
  ["reordered", 3, ([a, b, ...rest]) => [a, b, b, ...rest]],
  ["cut-off", 3, ([a, b]) => [a, b]],
])("verification finds the %s entry %i", async (kind, entry, edit) => {
  const log = await logOf(4);
  rewrite(log.path, edit);
  expect(await verifyLog(log.path, { head: log.head })).toMatchObject({ valid: false, problem: { kind, entry } });
});

test("a cut-off tail shows only against a known head, even after more was written", async () => {
  const { path, head } = await logOf(3);
  rewrite(path, (lines) => lines.slice(0, 2));
  expect((await verifyLog(path)).valid).toBe(true);
  await new ProvenanceLog(path).append(record("other"));
  expect((await verifyLog(path, { head })).problem).toEqual({ kind: "altered", entry: 3 });
});

test("a keyed log needs its key, and cannot be forged without it", async () => {
  const log = await logOf(2, { key: "secret" });
  expect((await verifyLog(log.path, { key: "secret" })).valid).toBe(true);
  expect((await verifyLog(log.path, { key: "other" })).valid).toBe(false);
  await expect(verifyLog(log.path)).rejects.toMatchObject({ code: "LOG_KEY_NEEDED" });
  await expect(new ProvenanceLog(log.path).append(record("x"))).rejects.toThrow("another key");
  writeFileSync(log.path, readFileSync((await logOf(2)).path));
  expect((await verifyLog(log.path, { key: "secret" })).problem).toEqual({ kind: "altered", entry: 1 });
});

test("a crash at any byte loses no earlier entry, and the log goes on", async () => {
  const { path } = await logOf(3);
  const whole = readFileSync(path);
  const ends = [...whole.keys()].filter((at) => whole[at] === 0x0a);
  const property = fc.asyncProperty(fc.nat(whole.length), async (length) => {
    writeFileSync(path, whole.subarray(0, length));
    const entries = ends.filter((end) => end <= length).length;
    expect(await verifyLog(path)).toMatchObject({ valid: true, head: { entries } });
    const head = await new ProvenanceLog(path).append(record("after"));
    expect(head.entries).toBe(entries + 1);
    expect(await verifyLog(path)).toEqual({ valid: true, head });
  });
  await fc.assert(property, { seed: 8, numRuns: 30, examples: [[0], [3], [ends[1]], [ends[1] + 1], [ends[2] - 1]] });
});

test("several writers keep one chain, with entries larger than a read", async () => {
  const path = newPath();
  const logs = [new ProvenanceLog(path), new ProvenanceLog(path)];
  await Promise.all([0, 1, 0, 1, 0, 1].map((n) => logs[n].append(record("长".repeat(50_000)))));
  expect(await verifyLog(path)).toMatchObject({ valid: true, head: { entries: 6 } });
});

test.each(["my notes", "my notes\n"])("a file that is no log is left as it is", async (text) => {
  const { path } = await logOf(1);
  writeFileSync(path, text);
  await expect(new ProvenanceLog(path).append(record("x"))).rejects.toMatchObject({ code: "LOG_UNREADABLE" });
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a log of a newer format is refused by its version, and left as it is", async () => {
  const { path } = await logOf(1);
  const { line } = formatLine({ ...parseLine(readFileSync(path, "utf8").trim()).entry, version: 2 });
  writeFileSync(path, line);
  await expect(verifyLog(path)).rejects.toThrow(/format version 2.*upgrade/);
  await expect(new ProvenanceLog(path).append(record("x"))).rejects.toThrow(/format version 2.*upgrade/);
  expect(readFileSync(path, "utf8")).toBe(line);
});

test("a key or a head in the wrong place is refused, and does not leave the log unkeyed or unchecked", async () => {
  expect(() => new ProvenanceLog(newPath(), { secret: "s" })).toThrow('unknown option "secret"');
  const { path, head } = await logOf(1);
  await expect(verifyLog(path, head)).rejects.toThrow('unknown option "entries"');
  await expect(verifyLog(path, { head: head.hash })).rejects.toThrow("head must be { entries, hash }");
});
