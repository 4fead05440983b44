import * as core from "@dagc/core";
import { hashingEmbedder } from "@dagc/rescue";
import type { Part } from "../bench.js";
import { resultsOf, truncated } from "../inputs/results.js";
import { sizeOf } from "../inputs/ruler.js";
import { SIZES, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { entrant, reshaped } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";

const PYTHON_RUNS = 5;

export const run: Part = async (bench) => {
  const python = await bench.python("dagc");
  const embedder = hashingEmbedder();
  const rows: Row[] = [];

  async function measure<Input>(
    name: string,
    shape: (history: Message[]) => Input,
    work: (input: Input) => unknown,
    inPython?: string,
  ): Promise<void> {
    for (const size of SIZES) {
      const inputs = reshaped(bench.source.histories({ ...size, warmUps: size.warmUps >> 1 }), shape);
      const peer = inPython && size === SMALL ? python?.entrant(inPython, { takes: PYTHON_RUNS }) : undefined;
      rows.push(...(await compare(`\`${name}\``, inputs, [entrant("dagc", work), peer])));
    }
  }

  const whole = (history: Message[]): Message[] => history;
  const withCut = (history: Message[]): [Message[], Message[]] => [history, truncated(history)];
  const withBudgets = (history: Message[]): [Message[], number[]] => [
    history,
    [0.25, 0.5, 0.75].map((share) => Math.round(share * sizeOf(history))),
  ];
  const asText = (history: Message[]) => ({ text: resultsOf(history).join("\n"), maxTokens: sizeOf(history) >> 2 });

  await measure("extractDecisions", whole, (history) => core.extractDecisions(history), "extract");
  await measure("verifyNoDecisionLoss", withCut, (pair) => core.verifyNoDecisionLoss(...pair), "verify");
  await measure("decisionLossFrontier", withBudgets, (pair) => core.decisionLossFrontier(...pair), "frontier");
  await measure("injectRationaleStubs", withCut, ([history, cut]) => core.injectRationaleStubs(cut, history));
  await measure("explain", whole, (history) => core.explain(history));
  await measure("compressText", asText, ({ text, maxTokens }) => core.compressText(text, { maxTokens }));
  await measure("compressAsync", whole, (history) => core.compressAsync(history, { embedder }));
  const caption = "Core's other functions. The frontier has three budgets, and `compressAsync` the hashing embedder.";
  return [{ caption, rows }];
};
