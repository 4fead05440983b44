import { STATS, Stat } from "../link/facts.js";
import type { Ledger } from "../link/ledger.js";
import type { Block } from "../link/model.js";
import { forEachBlockRow, SHARED_FEATURES } from "./block-features.js";
import { givenFacts } from "./given.js";
import { MOMENT_FEATURES } from "./moment.js";
import { Network, sigmoid } from "./network.js";
import { prize } from "./prized.js";
import { measureRelatedness } from "./relatedness.js";
import { BlockHead, ValueFeatures } from "./value-features.js";
import { BLOCK_WEIGHTS, VALUE_WEIGHTS } from "./weights.generated.js";

/** What it is worth to show each fact once, and each block on top of its facts, in steps that would otherwise fail. */
export interface Worth {
  facts: Float32Array;
  blocks: Float32Array;
}

interface ScoreOptions {
  /** The weight of the next several steps against the next one. A cut that lasts needs more of it. */
  foresight?: number;
  /** Turns before this one are settled and need no score. */
  firstTurn?: number;
}

const USUAL_FORESIGHT = 0.1;
/** A block about a wanted value helps a little even when that value is shown elsewhere. */
const CONTEXT_WORTH = 0.03;
/** A plain word's worth only breaks ties, in favour of text that says something new. */
const WORD_WORTH = 1e-5;

const blockNetwork = new Network(BLOCK_WEIGHTS, SHARED_FEATURES);
const valueNetwork = new Network(VALUE_WEIGHTS, MOMENT_FEATURES);

/** The chance that each fact and block is needed again. */
export function score(ledger: Ledger, { foresight = USUAL_FORESIGHT, firstTurn = 0 }: ScoreOptions = {}): Worth {
  const { facts } = ledger;
  const worth = { facts: new Float32Array(facts.count), blocks: new Float32Array(ledger.blocks.length) };
  const related = measureRelatedness(ledger);
  const values = new ValueFeatures(ledger, related);
  const chance = (logits: Float64Array, next: number): number =>
    sigmoid(logits[next]) + foresight * sigmoid(logits[next + 1]);

  forEachBlockRow(ledger, related, firstTurn, (block, row) => {
    const logits = blockNetwork.logits(row);
    values.note(block, logits);
    shareAmongFacts(ledger, block, chance(logits, BlockHead.quotedNext), worth.facts);
    worth.blocks[block.index] = CONTEXT_WORTH * chance(logits, BlockHead.usedNext);
  });
  values.forEachRow(givenFacts(ledger), (fact, row) => {
    worth.facts[fact] += chance(valueNetwork.logits(row), 0);
  });
  prize(ledger, worth.blocks);
  return worth;
}

/** Spreads a block's chance of being quoted over its lines, and gives every other word a little, by its rarity. */
function shareAmongFacts({ facts }: Ledger, block: Block, quoted: number, worth: Float32Array): void {
  let lines = 0;
  for (let mention = block.firstMention; mention < block.endMention; mention++) {
    if (facts.isLine(facts.mentionFact[mention])) lines++;
  }
  for (let mention = block.firstMention; mention < block.endMention; mention++) {
    const fact = facts.mentionFact[mention];
    const share = facts.isLine(fact) ? quoted / lines : WORD_WORTH / facts.stats[fact * STATS + Stat.rounds];
    if (share > worth[fact]) worth[fact] = share;
  }
}
