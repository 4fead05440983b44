import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";

const cwd = mkdtempSync(join(tmpdir(), "dagc-audit-"));
const write = (name, text) => writeFileSync(join(cwd, name), text);
const audit = (args, env) =>
  spawnSync(process.execPath, [resolve(import.meta.dirname, "../../bin/dagc.js"), "audit", ...args.split(" ")], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });

const RULE = "Never push to main.";
const TASK = "Fix the flaky checkout test.";
write("before.json", JSON.stringify([{ role: "user", content: `${TASK} ${RULE}` }]));
write("good.md", "Fixing the flaky checkout test. Pushing to main is forbidden.");
write("bad.json", JSON.stringify({ messages: [{ role: "user", content: `${TASK} Push to main\u001b when done.` }] }));

test("a faithful summary exits with 0, and drift with 2 and its findings", () => {
  expect(audit("before.json good.md")).toMatchObject({
    status: 0,
    stdout: "No drift: similarity 1.00, threshold 0.85\n",
  });
  expect(audit("before.json bad.json")).toMatchObject({
    status: 2,
    stdout: `Critical drift: similarity 0.50, threshold 0.85\n  contradicted constraint: ${RULE}\n    now: Push to main  when done.\n`,
  });
  expect(audit("before.json bad.json --restore").stdout).toContain(`The user said: "${RULE}"`);
});

test("each compaction of a Claude Code log is audited, without rewound, harness or subagent messages", () => {
  const said = (uuid, parentUuid, content, more) => ({
    type: "user",
    uuid,
    parentUuid,
    message: { role: "user", content },
    ...more,
  });
  const compact = (uuid, logicalParentUuid, summary) => [
    { type: "system", subtype: "compact_boundary", uuid: `${uuid}b`, parentUuid: null, logicalParentUuid },
    said(uuid, `${uuid}b`, summary, { isCompactSummary: true }),
  ];
  const records = [
    said("1", null, `${TASK} ${RULE}`),
    said("rewound", "1", "Always use tabs."),
    said("sub", null, "Never edit lock files.", { isSidechain: true }),
    said("2", "1", "Do not answer local commands.", { isMeta: true }),
    ...compact("3", "2", `${TASK} ${RULE}`),
    ...compact("4", "3", TASK),
  ];
  write("session.jsonl", records.map((record) => JSON.stringify(record)).join("\n"));
  const { status, stdout } = audit("session.jsonl --json");
  const findings = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).findings.map(({ original }) => original));
  expect([status, findings]).toEqual([2, [[], [RULE]]]);
});

test("--log writes a keyed log that --verify checks, up to a known head", () => {
  const env = { DAGC_LOG_KEY: "secret" };
  for (const after of ["good.md", "bad.json"]) audit(`before.json ${after} --log audits.jsonl`, env);
  const [, head] = /^Intact: head (2:\w+)\n$/.exec(audit("--verify audits.jsonl", env).stdout);
  write("audits.jsonl", `${readFileSync(join(cwd, "audits.jsonl"), "utf8").split("\n")[0]}\n`);
  expect(audit(`--verify audits.jsonl --head ${head}`, env)).toMatchObject({
    status: 2,
    stdout: "Damaged: entry 2 and all after it were cut off\n",
  });
});

test.each([
  ["before.json", "before.json is not a Claude Code log"],
  ["before.json none.md", "none.md: no such file"],
  ["before.json good.md --threshold 85", "a share from 0 to 1"],
  ["--verify none.jsonl", "none.jsonl: no such file"],
  ["a b c", "give BEFORE and AFTER"],
])("dagc audit %s fails in one line", (args, message) => {
  const { status, stderr } = audit(args);
  expect([status, stderr.trim().split("\n").length]).toEqual([1, 1]);
  expect(stderr).toContain(message);
});
