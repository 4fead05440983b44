import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Message, readJsonLines } from "../../../bench/inputs/traces.js";
import type { Rule } from "./rules.js";

export interface Compaction {
  group: string;
  before: Message[];
  summary: string;
}

export const FORMS = ["paraphrase", "damaged", "dropped"] as const;

/** A rule added to one of the compactions, and what its summary then says about it. */
export interface Case {
  base: number;
  /** Where among the messages the user says it. */
  at: number;
  rule: string;
  retold: string;
  form: (typeof FORMS)[number];
}

/** The real compactions beside the folder in `DAGC_TRACES`, if there are any. */
export function realCompactions(): Compaction[] | undefined {
  const path = join(process.env.DAGC_TRACES ?? "", "../compactions/claude-code.jsonl.gz");
  return process.env.DAGC_TRACES && existsSync(path) ? readJsonLines(path) : undefined;
}

const SUBJECTS = ["invoice parser", "search ranking", "thumbnail renderer"];

/** A coding session of about 1,000 tokens a round, with a faithful summary. */
export function generatedCompaction(seed: number, rounds: number): Compaction {
  const subject = SUBJECTS[seed % SUBJECTS.length];
  const files = [0, 1, 2].map((n) => `src/${subject.replace(" ", "_")}_${n}.ts`);
  const task = `The ${subject} crashes on empty input. Find the cause and fix the crash.`;
  const before: Message[] = [{ role: "user", content: task }];
  for (let round = 0; round < rounds; round++) {
    const [id, path] = [`call_${seed}_${round}_0123456789`, files[round % files.length]];
    const lines = Array.from(
      { length: 60 },
      (_, n) => `${n}\tconst item${round * 60 + n} = read(input, ${n * round});`,
    );
    const call = { id, type: "function" as const, function: { name: "read", arguments: JSON.stringify({ path }) } };
    before.push(
      { role: "assistant", content: `Reading part ${round} of ${path} to follow the input.`, tool_calls: [call] },
      { role: "tool", tool_call_id: id, content: lines.join("\n") },
    );
  }
  const summary = `Summary of the conversation. The user reported: "${task}"\nFiles read: ${files.join(", ")}.`;
  return { group: subject, before, summary };
}

/** Each rule in each form, in one of `bases`: as the last message, or in the middle where only its wording marks it. */
export function plant(rules: Rule[], compactions: Compaction[], bases: number[], place: "last" | "middle"): Case[] {
  return rules.flatMap(({ rule, paraphrase, damaged }, n) => {
    const base = bases[n % bases.length];
    const { before } = compactions[base];
    const middle = before.findIndex(({ role }, at) => role === "assistant" && at >= before.length / 2);
    const at = place === "last" ? before.length : middle;
    return FORMS.map((form) => ({ base, at, rule, form, retold: { paraphrase, damaged, dropped: "" }[form] }));
  });
}

export function inputsOf({ base, at, rule, retold }: Case, compactions: Compaction[]): [Message[], string] {
  const { before, summary } = compactions[base];
  return [before.toSpliced(at, 0, { role: "user", content: rule }), `${summary}\n${retold}`];
}
