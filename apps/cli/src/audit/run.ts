import { causeOf, failureIn, reportFailure } from "@dagc/app-kit/failure";
import { CompressionGuard, type LogHead, ProvenanceLog, restorationText, verifyLog } from "@dagc/compression-guard";
import { readPayload } from "@dagc/core";
import { nameOf, textOf } from "../intake/bytes.js";
import { readConversations } from "../intake/read.js";
import { type Compaction, compactionsIn } from "./claude-code-log.js";
import { describeAudit, describeVerification } from "./describe.js";

interface AuditFlags {
  threshold?: number;
  json?: boolean;
  restore?: boolean;
  log?: string;
  verify?: string;
  head?: LogHead;
}

/** Apart from 1, so that a script can tell a finding from a failure to look. */
const FOUND_A_PROBLEM = 2;
const PLAIN_TEXT = /\.(?:txt|md)$/i;

const logKey = (): string | undefined => process.env.DAGC_LOG_KEY || undefined;

export async function runAudit(files: string[], flags: AuditFlags): Promise<void> {
  const counts = flags.verify === undefined ? [1, 2] : [0];
  if (!counts.includes(files.length))
    throw new Error("give BEFORE and AFTER, or one Claude Code log, or --verify FILE");
  if (flags.verify !== undefined) return verify(flags.verify, flags);
  if (flags.head !== undefined) throw new Error("--head goes with --verify");
  const guard = new CompressionGuard({
    threshold: flags.threshold,
    log: flags.log === undefined ? undefined : new ProvenanceLog(flags.log, { key: logKey() }),
    onError: (error) => reportFailure(`${flags.log}: ${causeOf(error)}`),
  });

  const compactions = await compactionsOf(files);
  if (compactions.length === 0) console.error(`${nameOf(files[0])} has no compaction to audit`);
  for (const { before, after, title } of compactions) {
    const audit = await guard.analyzeSummaryDrift(before, after);
    if (audit.driftDetected) process.exitCode ||= FOUND_A_PROBLEM;
    if (flags.json) console.log(JSON.stringify(audit));
    else if (flags.restore) console.log(restorationText(audit.findings).replace(/[^\P{Cc}\n]/gu, " "));
    else console.log(describeAudit(audit, title));
  }
}

async function compactionsOf([first, second]: string[]): Promise<Compaction[]> {
  const before = await readOne(first);
  if (second !== undefined) return [{ before, after: await readOne(second) }];
  if (!Array.isArray(before) || readPayload(before).format !== "claude-code") {
    throw new Error(`${nameOf(first)} is not a Claude Code log: give a second file to compare it with`);
  }
  return compactionsIn(before);
}

async function readOne(file: string): Promise<unknown> {
  if (PLAIN_TEXT.test(file)) return textOf(file);
  const payloads: unknown[] = [];
  for await (const { payload } of readConversations([file])) {
    if (payloads.push(payload) > 1) throw new Error(`${nameOf(file)} holds more than one conversation`);
  }
  await naming(file, () => readPayload(payloads[0]));
  return payloads[0];
}

async function naming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw failureIn(nameOf(file), error);
  }
}

async function verify(file: string, flags: AuditFlags): Promise<void> {
  const verification = await naming(file, () => verifyLog(file, { key: logKey(), head: flags.head }));
  if (!verification.valid) process.exitCode = FOUND_A_PROBLEM;
  console.log(flags.json ? JSON.stringify(verification) : describeVerification(verification, logKey() !== undefined));
}
