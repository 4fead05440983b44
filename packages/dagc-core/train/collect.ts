import type { ViewMessage } from "@dagc/types";
import { STATS, Stat } from "../src/link/facts.js";
import { Ledger } from "../src/link/ledger.js";
import type { Block } from "../src/link/model.js";
import { settingsFrom } from "../src/options.js";
import { forEachBlockRow } from "../src/score/block-features.js";
import { givenFacts } from "../src/score/given.js";
import type { Network } from "../src/score/network.js";
import { measureRelatedness } from "../src/score/relatedness.js";
import { ValueFeatures } from "../src/score/value-features.js";
import type { Example } from "./examples.js";
import { Future } from "./labels.js";

/** About how many rows of each step are kept that the next round does not use. */
const UNUSED_ROWS_PER_STEP = 60;
/** Rows that are only used later are far more common than those used next. */
const SOON_SHARE = 0.2;

/**
 * Replays a run. Before each of the model's turns it collects rows for the block network or, given that network, for
 * the value network.
 */
export function collect(messages: readonly ViewMessage[], random: () => number, blockNetwork?: Network): Example[] {
  const settings = settingsFrom({});
  const future = new Future(new Ledger(settings, { messages }));
  const ledger = new Ledger(settings);
  const examples: Example[] = [];

  function collectStep(): void {
    const { facts } = ledger;
    const given = givenFacts(ledger);
    const { next, soon } = future.after(ledger.round, given);
    const offer = (row: Float64Array, labels: number[], rows: number): void => {
      const unusedShare = Math.min(1, UNUSED_ROWS_PER_STEP / rows);
      const isUsedNext = labels.some((label, at) => at % 2 === 0 && label > 0.02);
      const share = isUsedNext ? 1 : Math.max(unusedShare, labels.some((label) => label > 0.05) ? SOON_SHARE : 0);
      if (random() < share) examples.push({ features: Float32Array.from(row), labels, weight: 1 / share });
    };

    const labelsOf = ({ firstMention, endMention }: Block): number[] => {
      const labels = [0, 0, 0, 0];
      for (let mention = firstMention; mention < endMention; mention++) {
        const fact = facts.mentionFact[mention];
        if (given[fact] || (next[fact] === 0 && soon[fact] === 0)) continue;
        const row = fact * STATS;
        const isLine = facts.isLine(fact);
        // A line that only the model ever wrote is not looked up; a value in many blocks credits each a little.
        const credit = isLine ? Number(facts.stats[row + Stat.lastOutput] > 0) : facts.stats[row + Stat.blocks] ** -0.5;
        const head = isLine ? 0 : 2;
        labels[head] = Math.max(labels[head], credit * next[fact]);
        labels[head + 1] = Math.max(labels[head + 1], credit * soon[fact]);
      }
      return labels;
    };

    const related = measureRelatedness(ledger);
    const values = new ValueFeatures(ledger, related);
    forEachBlockRow(ledger, related, 0, (block, row) => {
      if (blockNetwork) values.note(block, blockNetwork.logits(row));
      else if (block.turn.round < ledger.round) offer(row, labelsOf(block), ledger.blocks.length);
    });
    values.forEachRow(given, (fact, row) => offer(row, [next[fact], soon[fact]], facts.count / 4));
  }

  for (const message of messages) {
    if (message.role === "assistant" && ledger.round > 2) collectStep();
    ledger.append(message);
  }
  return examples;
}
