// What the message compressor and the pruners get right on debates, beside pyagent-compress.
import { AgentPruner, InteractionPruner, MessageCompressor } from "@dagc/compress-middleware";
import { countTokens } from "@dagc/core";
import { type Debate, loadDebates, roundsOf } from "../../../bench/inputs/debates.js";
import { percent } from "../../../bench/method/figures.js";
import { type PythonPeer, startPython } from "../../../bench/peers/python.js";

interface Outcome {
  compressed: string[];
  consensus: boolean[];
  pruned: string[][];
}

/** The peer's `target_ratio`, from 0.2 to 0.7. */
const PEER_RATIOS = Array.from({ length: 26 }, (_, step) => (10 + step) / 50);

/** The forms in which the debates' tasks ask for the answer, which is how the truth is read here. */
const ASKED_FORM = /(?<=\\boxed\{)\d+(?=\})|(?<=\()[A-D](?=\))/g;
const lastAnswer = (text: string): string | undefined => text.match(ASKED_FORM)?.at(-1);
const closingAnswer = (text: string): string | undefined => lastAnswer(text.slice(-200));
const numbersIn = (text: string): Set<string> => new Set(text.match(/\d+(?:[.,]\d+)*/g));
const sizeOf = (texts: string[]): number => texts.reduce((sum, text) => sum + countTokens(text), 0);
const tally = (flags: boolean[]): string => `${flags.filter(Boolean).length} of ${flags.length}`;

async function callEach<Result>(
  peer: PythonPeer,
  name: string,
  inputs: unknown[],
  ...more: unknown[]
): Promise<Result[]> {
  const results: Result[] = [];
  for (const input of inputs) results.push((await peer.call<Result>(name, input, ...more)).result);
  return results;
}

/** At the first of its ratios that keeps at least `tokens`. */
async function compressedByPeer(peer: PythonPeer, texts: string[], tokens: number): Promise<string[]> {
  let compressed: string[] = [];
  for (const ratio of PEER_RATIOS) {
    compressed = await callEach(peer, "compress", texts, ratio);
    if (sizeOf(compressed) >= tokens) break;
  }
  return compressed;
}

function withEcho({ task, messages }: Debate): Debate {
  const copies = messages.filter(({ name }) => name === "agent_1").map((it) => ({ ...it, name: "echo" }));
  return { task, messages: [...messages, ...copies].sort((a, b) => a.round - b.round) };
}

async function measure(): Promise<void> {
  const debates = loadDebates();
  const texts = debates.flatMap(({ messages }) => messages.map(({ content }) => content));
  const unanimous = debates
    .flatMap(roundsOf)
    .filter((outputs) =>
      outputs.every((text) => closingAnswer(text) && closingAnswer(text) === closingAnswer(outputs[0])),
    );
  const otherAnswer = (answer: string): string => (/\d/.test(answer) ? `${answer}7` : answer === "A" ? "B" : "A");
  const divided = unanimous.map((outputs) =>
    outputs.map((text, n) => (n < 2 ? text : text.replace(ASKED_FORM, otherAnswer))),
  );
  const [rounds, echoed] = [[...unanimous, ...divided], debates.map(withEcho)];

  const pruner = new AgentPruner();
  const outcomes: Record<string, Outcome> = {
    dagc: {
      compressed: texts.map((text) => new MessageCompressor().compress(text).compressed),
      consensus: rounds.map((outputs) => new InteractionPruner().hasConsensus(outputs, 2)),
      pruned: echoed.map(({ messages, task }) => pruner.shouldPrune(pruner.scoreAgents(messages, task))),
    },
  };
  const peer = await startPython("pyagent-compress");
  if (peer) {
    outcomes[peer.name] = {
      compressed: await compressedByPeer(peer, texts, sizeOf(outcomes.dagc.compressed)),
      consensus: await callEach(peer, "has_consensus", rounds),
      pruned: await callEach(peer, "prune", echoed),
    };
    await peer.stop();
  }

  console.log(`${texts.length} messages of ${debates.length} debates`);
  const table: Record<string, Record<string, string>> = {};
  for (const [name, { compressed: kept, consensus, pruned }] of Object.entries(outcomes)) {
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
      "consensus found": tally(consensus.slice(0, unanimous.length)),
      "false consensus": tally(consensus.slice(unanimous.length)),
      "echo pruned": tally(pruned.map((names) => names.includes("echo"))),
    };
    for (const [figure, value] of Object.entries(figures)) table[figure] = { ...table[figure], [name]: value };
  }
  console.table(table);
}

await measure();
