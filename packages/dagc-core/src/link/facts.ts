import { type FactSink, Shape, scanFacts } from "./scan.js";
import { STEM_SLOTS, STEMS_PER_WORD, writeStems } from "./stems.js";

/** Who put a text into the history. `call` is the model acting, `assistant` the model talking. */
export type Source = "instruction" | "task" | "user" | "assistant" | "call" | "output";

/** The columns of a fact's row. Rounds count from 1, and 0 means never. */
export const Stat = {
  hash: 0,
  shape: 1,
  length: 2,
  lastMention: 3,
  blocks: 4,
  /** How many rounds it appears in, and the first and last of them. */
  rounds: 5,
  firstRound: 6,
  lastRound: 7,
  firstBlock: 8,
  lastOutput: 9,
  /** The rounds in which the model wrote it, in its text or in a call. */
  uses: 10,
  lastUse: 11,
  calls: 12,
  lastCall: 13,
  lastTyped: 14,
  inTask: 15,
  stems: 16,
} as const;
export const STATS = Stat.stems + STEMS_PER_WORD;

const VALUE_SHAPES =
  Shape.digit |
  Shape.compound |
  Shape.inPath |
  Shape.fileName |
  Shape.name |
  Shape.capitals |
  Shape.scalar |
  Shape.argument;
const SHORTEST_VALUE = 3;
const FIRST_FACTS = 256;

function doubled(cells: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * cells.length);
  larger.set(cells);
  return larger;
}

/** Every word and quotable line of a history, with where and when it was mentioned. It only grows. */
export class Facts implements FactSink {
  count = 0;
  /** How many of the first facts come from instructions outside the list of messages. */
  outside = 0;
  /** `STATS` columns for each fact. */
  stats = new Int32Array(FIRST_FACTS * STATS);
  /** A mention is a fact in a block. A block's mentions are consecutive, and each points at the fact's previous one. */
  mentions = 0;
  mentionFact = new Int32Array(2 * FIRST_FACTS);
  mentionShape = new Int32Array(2 * FIRST_FACTS);
  #mentionBlock = new Int32Array(2 * FIRST_FACTS);
  #previousMention = new Int32Array(2 * FIRST_FACTS);
  /** By stem: how many words have it, and the last rounds in which the model and the user wrote one of them. */
  readonly stemWords = new Int32Array(STEM_SLOTS);
  readonly stemSaid = new Int32Array(STEM_SLOTS);
  readonly stemTyped = new Int32Array(STEM_SLOTS);
  /** Holds fact + 1, so that 0 is an empty slot. */
  #slots = new Int32Array(4 * FIRST_FACTS);
  #block = -1;
  #firstMention = 0;
  #round = 0;
  #source: Source = "output";

  /** Takes in an instruction that stands outside the list of messages. Call it before the first block. */
  addOutside(text: string): void {
    this.startBlock(-1, 1, "instruction");
    scanFacts(text, 0, text.length, this);
    this.outside = this.count;
  }

  /** What is added from now on belongs to this block. */
  startBlock(block: number, round: number, source: Source): void {
    this.#block = block;
    this.#firstMention = this.mentions;
    this.#round = round;
    this.#source = source;
  }

  add(hash: number, shape: number, text: string, from: number, to: number): void {
    const known = this.#slots[this.#slotOf(hash)] - 1;
    const fact = known < 0 ? this.#create(hash, to - from) : known;
    if (known < 0 && !(shape & Shape.line)) this.#addStems(fact, text, from, to);
    const stats = this.stats;
    const row = fact * STATS;
    const previous = stats[row + Stat.lastMention];
    stats[row + Stat.shape] |= shape;
    if (previous >= this.#firstMention) {
      this.mentionShape[previous] |= shape;
      return;
    }
    if (this.mentions === this.mentionFact.length) this.#growMentions();
    const mention = this.mentions++;
    stats[row + Stat.lastMention] = mention;
    this.mentionFact[mention] = fact;
    this.mentionShape[mention] = shape;
    this.#mentionBlock[mention] = this.#block;
    this.#previousMention[mention] = previous;

    const source = this.#source;
    stats[row + Stat.blocks]++;
    this.#tally(row + Stat.rounds, row + Stat.lastRound);
    if (source === "output") {
      stats[row + Stat.lastOutput] = this.#round;
      return;
    }
    if (source === "instruction") return;
    if (source === "user") stats[row + Stat.lastTyped] = this.#round;
    else if (source === "task") stats[row + Stat.inTask] = 1;
    else this.#tally(row + Stat.uses, row + Stat.lastUse);
    if (source === "call") this.#tally(row + Stat.calls, row + Stat.lastCall);
    const rounds = source === "user" || source === "task" ? this.stemTyped : this.stemSaid;
    for (let at = row + Stat.stems; at < row + STATS && stats[at] > 0; at++) rounds[stats[at]] = this.#round;
  }

  /** Whether a word looks like an id, a number, a path or a name somewhere in the history. */
  isValue(fact: number): boolean {
    const row = fact * STATS;
    return (this.stats[row + Stat.shape] & VALUE_SHAPES) !== 0 && this.stats[row + Stat.length] >= SHORTEST_VALUE;
  }

  isLine(fact: number): boolean {
    return (this.stats[fact * STATS + Stat.shape] & Shape.line) !== 0;
  }

  /** Whether the mentions from `first` on hold several lines of the task, and nothing that it lacks. */
  restateTask(first: number): boolean {
    let lines = 0;
    for (let mention = first; mention < this.mentions; mention++) {
      const fact = this.mentionFact[mention];
      if (!this.stats[fact * STATS + Stat.inTask]) return false;
      if (this.isLine(fact)) lines++;
    }
    return lines > 1;
  }

  /** The newest blocks, at most `limit`, that hold the rarest word of `text`. None if one of its words is unknown. */
  blocksLike(text: string, limit: number): number[] {
    let rarest = -1;
    let fewest = Number.POSITIVE_INFINITY;
    scanFacts(text, 0, text.length, {
      add: (hash, shape) => {
        if (shape & Shape.line) return;
        const fact = this.#slots[this.#slotOf(hash)] - 1;
        const blocks = fact < 0 ? 0 : this.stats[fact * STATS + Stat.blocks];
        if (blocks < fewest) [rarest, fewest] = [fact, blocks];
      },
    });
    return rarest < 0 ? [] : this.blocksWith(rarest, limit);
  }

  /** The newest blocks, at most `limit`, that mention a fact. */
  blocksWith(fact: number, limit: number): number[] {
    const blocks: number[] = [];
    let mention = this.stats[fact * STATS + Stat.lastMention];
    for (; mention >= 0 && blocks.length < limit; mention = this.#previousMention[mention]) {
      if (this.#mentionBlock[mention] >= 0) blocks.push(this.#mentionBlock[mention]);
    }
    return blocks;
  }

  #addStems(fact: number, text: string, from: number, to: number): void {
    const { stats } = this;
    const row = fact * STATS;
    writeStems(text, from, to, stats, row + Stat.stems);
    for (let at = row + Stat.stems; at < row + STATS && stats[at] > 0; at++) this.stemWords[stats[at]]++;
  }

  #tally(countCell: number, roundCell: number): void {
    if (this.stats[roundCell] === this.#round) return;
    this.stats[countCell]++;
    this.stats[roundCell] = this.#round;
  }

  #slotOf(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (slots[slot] !== 0 && this.stats[(slots[slot] - 1) * STATS] !== hash) slot = (slot + 1) & mask;
    return slot;
  }

  #create(hash: number, length: number): number {
    if (this.count * STATS === this.stats.length) this.#grow();
    const fact = this.count++;
    const row = fact * STATS;
    this.stats[row + Stat.hash] = hash;
    this.stats[row + Stat.length] = length;
    this.stats[row + Stat.lastMention] = -1;
    this.stats[row + Stat.firstRound] = this.#round;
    this.stats[row + Stat.firstBlock] = this.#block;
    this.#slots[this.#slotOf(hash)] = fact + 1;
    return fact;
  }

  #growMentions(): void {
    this.mentionFact = doubled(this.mentionFact);
    this.mentionShape = doubled(this.mentionShape);
    this.#mentionBlock = doubled(this.#mentionBlock);
    this.#previousMention = doubled(this.#previousMention);
  }

  #grow(): void {
    const stats = doubled(this.stats);
    this.stats = stats;
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let fact = 0; fact < this.count; fact++) this.#slots[this.#slotOf(stats[fact * STATS])] = fact + 1;
  }
}
