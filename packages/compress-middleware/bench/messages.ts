import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { AgentPruner, InteractionPruner, MessageCompressor } from "@dagc/compress-middleware";
import { countTokens } from "@dagc/core";
import { type Debate, loadDebates } from "./debates.js";

interface Timed<Result> {
  results: Result[];
  ms: number;
}

interface Outcome {
  compressed: Timed<string>;
  consensus: Timed<boolean>;
  pruned: Timed<string[]>;
}

/** The forms in which the debates' tasks ask for the answer, which is how the truth is read here. */
const ASKED_FORM = /(?<=\\boxed\{)\d+(?=\})|(?<=\()[A-D](?=\))/g;
const lastAnswer = (text: string): string | undefined => text.match(ASKED_FORM)?.at(-1);
const closingAnswer = (text: string): string | undefined => lastAnswer(text.slice(-200));
const numbersIn = (text: string): Set<string> => new Set(text.match(/\d+(?:[.,]\d+)*/g));
const sizeOf = (texts: string[]): number => texts.reduce((sum, text) => sum + countTokens(text), 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const tally = (flags: boolean[]): string => `${flags.filter(Boolean).length} of ${flags.length}`;

function timed<Input, Result>(work: (input: Input) => Result, inputs: Input[]): Timed<Result> {
  const runs = Array.from({ length: 7 }, () => {
    const start = process.cpuUsage();
    const results = inputs.map(work);
    const { user, system } = process.cpuUsage(start);
    return { results, ms: (user + system) / 1000 };
  });
  return runs.reduce((best, run) => (run.ms < best.ms ? run : best));
}

function withEcho({ task, messages }: Debate): Debate {
  const copies = messages.filter(({ name }) => name === "agent_1").map((it) => ({ ...it, name: "echo" }));
  return { task, messages: [...messages, ...copies].sort((a, b) => a.round - b.round) };
}

export function benchMessages(): void {
  const debates = loadDebates();
  const texts = debates.flatMap(({ messages }) => messages.map(({ content }) => content));
  const unanimous = debates
    .flatMap(({ messages }) =>
      [1, 2, 3].map((round) => messages.filter((it) => it.round === round).map((it) => it.content)),
    )
    .filter((outputs) =>
      outputs.every((text) => closingAnswer(text) && closingAnswer(text) === closingAnswer(outputs[0])),
    );
  const otherAnswer = (answer: string): string => (/\d/.test(answer) ? `${answer}7` : answer === "A" ? "B" : "A");
  const divided = unanimous.map((outputs) =>
    outputs.map((text, n) => (n < 2 ? text : text.replace(ASKED_FORM, otherAnswer))),
  );
  const cases = { texts, rounds: [...unanimous, ...divided], echoed: debates.map(withEcho) };

  const pruner = new AgentPruner();
  const outcomes: Record<string, Outcome> = {
    dagc: {
      compressed: timed((text) => new MessageCompressor().compress(text).compressed, texts),
      consensus: timed((outputs) => new InteractionPruner().hasConsensus(outputs, 2), cases.rounds),
      pruned: timed(({ messages, task }) => pruner.shouldPrune(pruner.scoreAgents(messages, task)), cases.echoed),
    },
  };
  if (process.env.DAGC_PYTHON) {
    const script = [join(import.meta.dirname, "peer.py")];
    const options = { input: JSON.stringify(cases), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    const peer = JSON.parse(execFileSync(process.env.DAGC_PYTHON, script, options));
    // The first of its ratios that keeps at least as many tokens as we do.
    const ours = sizeOf(outcomes.dagc.compressed.results);
    const compressed = peer.compressed.find(({ results }: Timed<string>) => sizeOf(results) >= ours);
    outcomes["pyagent-compress"] = { ...peer, compressed: compressed ?? peer.compressed.at(-1) };
  }

  console.log(
    `${texts.length} messages of ${debates.length} ${process.env.DAGC_TRACES ? "recorded" : "generated"} debates`,
  );
  const table: Record<string, Record<string, string>> = {};
  for (const [name, { compressed, consensus, pruned }] of Object.entries(outcomes)) {
    const kept = compressed.results;
    const lost = texts.flatMap((text, n) => {
      const left = numbersIn(kept[n]);
      return [...numbersIn(text)].map((number) => !left.has(number));
    });
    const figures = {
      "tokens saved": percent(1 - sizeOf(kept) / sizeOf(texts)),
      "numbers lost": percent(lost.filter(Boolean).length / lost.length),
      "answers kept": tally(
        texts.flatMap((text, n) => (closingAnswer(text) ? [lastAnswer(kept[n]) === lastAnswer(text)] : [])),
      ),
      "consensus found": tally(consensus.results.slice(0, unanimous.length)),
      "false consensus": tally(consensus.results.slice(unanimous.length)),
      "echo pruned": tally(pruned.results.map((names) => names.includes("echo"))),
      "ms a message": (compressed.ms / texts.length).toFixed(3),
      "ms a round": (consensus.ms / cases.rounds.length).toFixed(3),
      "ms a debate, scoring": (pruned.ms / debates.length).toFixed(3),
    };
    for (const [figure, value] of Object.entries(figures)) table[figure] = { ...table[figure], [name]: value };
  }
  console.table(table);
}
