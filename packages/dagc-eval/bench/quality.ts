// Prints the quality figures of docs/eval.md. Usage: quality.ts [SETS...], where `a+b` adds a row for sets together.
import { compressAny, countPayloadTokens } from "@dagc/core";
import { randomDrop } from "../src/baselines/truncation.js";
import {
  computeDrr,
  type DrrResult,
  generateTraces,
  measureExtractor,
  measureRobustness,
  replay,
  type Step,
  scoreDrr,
  scoreSteps,
} from "../src/index.js";
import { percent, score, whole } from "../src/report/figures.js";
import { markdownTable } from "../src/report/markdown.js";
import { tableOf } from "../src/report/section.js";
import { extractorTable, robustnessTable } from "../src/report/synthetic.js";
import { ratio } from "../src/stats/summary.js";
import { isIdentifier } from "../src/text/words.js";
import { traceSets } from "./inputs.js";

/** That of the best published DRR. */
const targetReduction = 0.74;
const STEPS = 8;
const SYNTHETIC_TRACES = 48;

type Chat = { role: string; content: string | null; tool_calls?: { function: { arguments: string } }[] }[];

const isInstruction = ({ role }: Chat[0]): boolean => role === "system" || role === "developer";
/** Escapes are matched first, so that they stay as they are. */
const altered = (text: string): string =>
  text.replace(/\\u\w{4}|\\.|[A-Za-z_]\w*|(?<=-)\d+\b/g, (word) =>
    word[0] !== "\\" && isIdentifier(word) ? `${word}7` : word,
  );

/** What the metric must tell apart. */
const CONTROLS: Record<string, (history: Chat) => unknown> = {
  "The original": (history) => history,
  "Identifiers altered": (history) =>
    history.map((message) => ({
      ...message,
      content: message.content && !isInstruction(message) ? altered(message.content) : message.content,
      ...(message.tool_calls && {
        tool_calls: message.tool_calls.map((call) => ({
          ...call,
          function: { ...call.function, arguments: altered(call.function.arguments) },
        })),
      }),
    })),
  "Random drop": (history) => {
    const spared = countPayloadTokens(history.filter(isInstruction), { format: "openai-chat" });
    const maxTokens = spared + (1 - targetReduction) * (countPayloadTokens(history) - spared);
    return randomDrop().compress(history, { maxTokens, targetReduction });
  },
  "Instructions alone": (history) => history.filter(isInstruction),
};

interface Measured {
  drr: DrrResult;
  steps: Step[];
}

async function measure(messages: unknown, compressor: (history: Chat) => unknown, maxSteps: number): Promise<Measured> {
  const drr = await computeDrr(messages, { compressed: await compressor(messages as Chat) });
  return { drr, steps: (await replay(messages, { compressor, maxSteps })).steps };
}

function printTable(title: string, rows: [name: string, runs: Measured[]][]): void {
  const scored = rows.map(([name, runs]) => {
    const decisions = runs.flatMap(({ drr }) => drr.decisions);
    const links = decisions.flatMap((decision) => decision.links);
    const strict = ratio(
      links.filter(({ evidenceKept, use }) => evidenceKept && use === "verbatim").length,
      links.length,
    );
    return {
      name,
      strict,
      count: decisions.length,
      ...scoreDrr(runs.map(({ drr }) => drr)),
      ahead: scoreSteps(runs.flatMap(({ steps }) => steps)),
    };
  });
  const table = tableOf(scored, {
    [title]: ({ name }) => name,
    Decisions: ({ count }) => whole(count),
    Reduction: ({ reduction }) => percent(reduction),
    DRR: ({ drrSoft }) => score(drrSoft),
    RCI: ({ rci }) => score(rci),
    "RCI without marks": ({ strict }) => score(strict),
    "Step recall": ({ ahead }) => percent(ahead.stepRecall),
  });
  console.log(`${markdownTable(table)}\n`);
}

const groups = process.argv.slice(2).map((group) => group.split("+"));
const sets = traceSets([...new Set(groups.flat())]);
const results = new Map<string, Measured[]>();
for (const [name, traces] of sets) {
  const runs: Measured[] = [];
  for (const { messages } of traces)
    runs.push(await measure(messages, (history) => compressAny(history, { targetReduction }).payload, STEPS));
  results.set(name, runs);
}
const pooled = groups.filter((names) => names.length > 1 && names.every((name) => results.has(name)));
printTable("Set", [
  ...results,
  ...pooled.map((names): [string, Measured[]] => [names.join(" + "), names.flatMap((name) => results.get(name) ?? [])]),
]);

const controls: [string, Measured[]][] = [];
for (const [name, control] of Object.entries(CONTROLS)) {
  const runs: Measured[] = [];
  for (const { messages } of [...sets.values()].flat()) runs.push(await measure(messages, control, 1));
  controls.push([name, runs]);
}
printTable("Control", controls);

console.log(
  `${markdownTable(robustnessTable(await measureRobustness({ traces: SYNTHETIC_TRACES, targetReduction })))}\n`,
);
console.log(markdownTable(extractorTable(measureExtractor(generateTraces(SYNTHETIC_TRACES)))));
