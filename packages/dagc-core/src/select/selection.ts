import type { Ledger } from "../link/ledger.js";
import type { Block, Claim, Passage, Turn } from "../link/model.js";
import type { Worth } from "../score/score.js";

/** Why a block stays. Its place in this list, plus one, is what `Selection.kept` holds. */
export const REASONS = [
  "untouched",
  "newest turn",
  "preserved",
  "decision",
  "typed by the user",
  "evidence",
  "outcome of a call",
  "likely to be needed",
  "context for kept text",
  "shorter than a mark",
] as const;
export type Reason = (typeof REASONS)[number];

/** About what marks cost. The rendered result is counted exactly, and selected again if it is over. */
const GAP_TOKENS = 3;
const NUMBERED_GAP_TOKENS = 8;
const RUN_TOKENS = 8;
const QUOTE_TOKENS = 3;

const SHOWN = 1;
const WAIVED = 2;

interface Costs {
  /** What it costs to name an original, once for each passage or run that loses something. */
  referenceTokens: number;
  dropsReasoning: boolean;
}

/** An earlier selection's choices for the turns before `firstTurn`, which are to be sent as they were. */
export interface Settled {
  firstTurn: number;
  kept: ArrayLike<number>;
  open: ArrayLike<number>;
  tokens: number;
}

/** What stays so far, and what that costs with the marks for the rest. Turns start removed, and blocks cut. */
export class Selection {
  readonly ledger: Ledger;
  readonly worth: Worth;
  /** By block, 0 when it is cut. */
  readonly kept: Uint8Array;
  readonly open: Uint8Array;
  /** Whole passages that go out as they came, although a denser encoding exists. */
  readonly exact = new Set<Passage>();
  /** Removed rounds whose mark gives all their actions and statements, not just the values that nothing else shows. */
  readonly recorded = new Set<Turn>();
  /** The tokens of the kept text and its marks, and of the claims that marks will have to list. */
  used = 0;
  owed = 0;
  readonly #covered: Uint8Array;
  readonly #shown: Uint8Array;
  readonly #cutBlocks: Int32Array;
  readonly #referenceTokens: number;
  readonly #dropsReasoning: boolean;

  constructor(ledger: Ledger, worth: Worth, { referenceTokens, dropsReasoning }: Costs) {
    this.ledger = ledger;
    this.worth = worth;
    this.kept = new Uint8Array(ledger.blocks.length);
    this.open = new Uint8Array(ledger.turns.length);
    this.#covered = new Uint8Array(ledger.facts.count).fill(1, 0, ledger.facts.outside);
    this.#shown = new Uint8Array(ledger.decisions.claims.length);
    this.#cutBlocks = Int32Array.from(ledger.passages, ({ blocks }) => blocks.length);
    this.#referenceTokens = referenceTokens;
    this.#dropsReasoning = dropsReasoning;
    this.used = ledger.turns.length > 0 ? RUN_TOKENS + referenceTokens : 0;
    for (const claim of ledger.decisions.claims) if (claim.round) this.owed += claim.tokens;
  }

  get total(): number {
    return this.used + this.owed;
  }

  shows(claim: Claim): boolean {
    return this.#shown[claim.index] === SHOWN;
  }

  isWhole(passage: Passage): boolean {
    return this.#cutBlocks[passage.index] === 0;
  }

  /** Whether kept text shows all the words and lines of a block. */
  repeats({ firstMention, endMention }: Block): boolean {
    const facts = this.ledger.facts.mentionFact.subarray(firstMention, endMention);
    return facts.length > 0 && facts.every((fact) => this.#covered[fact]);
  }

  /** The worth that keeping a block would add. A fact that is shown already adds none. */
  gainOf(block: Block): number {
    const facts = this.ledger.facts.mentionFact;
    const worth = this.worth.facts;
    const covered = this.#covered;
    let gain = this.worth.blocks[block.index];
    for (let mention = block.firstMention; mention < block.endMention; mention++) {
      const fact = facts[mention];
      if (covered[fact] === 0) gain += worth[fact];
    }
    return gain;
  }

  /** What keeping a block, and those that it needs, would add to `total` once its turn is open. */
  costOf(block: Block): number {
    let cost = this.#ownCost(block) - this.#relief(block);
    // A fence's two lines need each other, so the walk ends where it would turn back.
    for (let before = block.index, at = block.needs, from = block.index; at >= 0 && !this.kept[at]; ) {
      const needed = this.ledger.blocks[at];
      const isClosed = needed.turn !== block.turn && !this.open[needed.turn.index];
      if (isClosed) cost += this.opening(needed.turn).cost;
      if (!isClosed || !comesWithTurn(needed)) cost += this.#ownCost(needed);
      [before, from, at] = [from, at, needed.needs];
      if (at === before) break;
    }
    return cost;
  }

  /** What keeping all the rest of a passage would add to `used`. */
  costOfWhole(passage: Passage): number {
    let cost = this.isWhole(passage) ? 0 : this.#rangeTokens(passage) - this.#referenceTokens;
    for (const { index, tokens, start } of passage.blocks) {
      if (!this.kept[index]) cost += tokens - (start === 0 || this.kept[index - 1] ? gapTokens(passage) : 0);
    }
    return cost;
  }

  /** What opening a turn with its decisions would add to `total`, and to the worth. */
  opening(turn: Turn): { cost: number; gain: number } {
    if (this.open[turn.index]) return { cost: 0, gain: 0 };
    let cost = this.#frame(turn) + this.#runChange(turn) + (turn.head ? this.opening(turn.head).cost : 0);
    let gain = 0;
    const isRecorded = this.recorded.has(turn);
    if (isRecorded) cost -= recordTokens(turn);
    for (const passage of turn.passages) {
      const isTiny = this.#isTiny(passage);
      let inGap = false;
      let reference = this.#referenceTokens;
      for (const block of passage.blocks) {
        const stays = isTiny || comesWithTurn(block) || (isRecorded && isStatement(block));
        if (stays) {
          cost += block.tokens - this.#relief(block);
          gain += this.gainOf(block);
        } else if (!inGap) {
          cost += GAP_TOKENS + reference;
          reference = 0;
        }
        inGap = !stays;
      }
    }
    return { cost, gain };
  }

  /** Keeps a turn's messages, its calls and, unless `bare`, the sentences in which the model decided something. */
  openTurn(turn: Turn, bare = false): void {
    if (this.open[turn.index]) return;
    if (turn.head) this.openTurn(turn.head);
    this.used += this.#frame(turn) + this.#runChange(turn);
    this.open[turn.index] = 1;
    const wasRecorded = this.recorded.delete(turn);
    if (wasRecorded) this.used -= recordTokens(turn);
    for (const passage of turn.passages) {
      this.used += GAP_TOKENS + this.#referenceTokens;
      const isTiny = this.#isTiny(passage);
      for (const block of passage.blocks) {
        if (block.standing === "fixed") this.keep(block, "untouched");
        else if ((!bare && comesWithTurn(block)) || (wasRecorded && isStatement(block))) this.keep(block, "decision");
        else if (isTiny) this.keep(block, "shorter than a mark");
      }
    }
  }

  keep(block: Block, reason: Reason): void {
    this.openTurn(block.turn);
    if (this.kept[block.index]) return;
    this.used += this.#ownCost(block);
    this.#show(block, REASONS.indexOf(reason) + 1);
    if (block.needs >= 0) this.keep(this.ledger.blocks[block.needs], "context for kept text");
  }

  /** Call before anything else is kept. The first unsettled turn stays, so that no run of removed turns crosses over. */
  resume({ firstTurn, kept, open, tokens }: Settled): void {
    const { blocks, turns, decisions } = this.ledger;
    for (let at = 0; at < firstTurn; at++) this.open[at] = open[at];
    for (let at = 0; at < blocks.length && blocks[at].turn.index < firstTurn; at++) {
      if (kept[at]) this.#show(blocks[at], kept[at]);
    }
    for (const claim of decisions.claims) if (claim.round && claim.round.index < firstTurn) this.waive(claim);
    this.used += tokens;
    if (firstTurn > 0) this.openTurn(turns[firstTurn], true);
  }

  #show(block: Block, reason: number): void {
    this.owed -= this.#relief(block);
    this.kept[block.index] = reason;
    this.#cutBlocks[block.passage.index]--;
    const facts = this.ledger.facts.mentionFact;
    for (let mention = block.firstMention; mention < block.endMention; mention++) this.#covered[facts[mention]] = 1;
    for (const claim of block.claims) this.#shown[claim.index] = SHOWN;
  }

  /** What recording a removed turn would add to `total`. */
  costOfRecord(turn: Turn): number {
    return recordTokens(turn) - this.#relief({ claims: newestClaims(turn) });
  }

  record(turn: Turn): void {
    if (turn.kind !== "round") return;
    this.used += recordTokens(turn);
    this.recorded.add(turn);
    for (const claim of newestClaims(turn)) {
      this.waive(claim);
      this.#shown[claim.index] = SHOWN;
    }
  }

  sendExact(passage: Passage): void {
    if (this.exact.has(passage) || !passage.reencoded) return;
    this.exact.add(passage);
    this.used += passage.originalTokens - passage.tokens;
  }

  /** Stops counting a claim as owed, because a mark that is already sent lists it, or because it is evicted. */
  waive(claim: Claim): void {
    if (this.owes(claim)) this.owed -= claim.tokens;
    this.#shown[claim.index] ||= WAIVED;
  }

  owes(claim: Claim): boolean {
    return claim.round !== undefined && this.#shown[claim.index] === 0;
  }

  #relief({ claims }: Pick<Block, "claims">): number {
    let tokens = 0;
    for (const claim of claims) if (this.owes(claim)) tokens += claim.tokens;
    return tokens;
  }

  #frame({ frameTokens, entries }: Turn): number {
    const dropped = this.#dropsReasoning ? [...entries[0].reasoning.values()] : [];
    return dropped.reduce((rest, tokens) => rest - tokens, frameTokens);
  }

  /** No longer than the mark that would stand for it, and with no need of an earlier message. */
  #isTiny(passage: Passage): boolean {
    const { needs, index } = passage.blocks[0];
    return passage.tokens <= GAP_TOKENS + this.#referenceTokens && (needs < 0 || needs > index);
  }

  /** A kept block splits a gap in two, shortens it, or closes it. */
  #ownCost({ index, passage, tokens }: Block): number {
    const { blocks } = passage;
    const cutBefore = index > blocks[0].index && !this.kept[index - 1];
    const cutAfter = index < blocks[blocks.length - 1].index && !this.kept[index + 1];
    const reference = this.#cutBlocks[passage.index] === 1 ? this.#referenceTokens : 0;
    return (
      tokens + (Number(cutBefore) + Number(cutAfter) - 1) * gapTokens(passage) - reference + this.#rangeTokens(passage)
    );
  }

  /** A passage that is cut whole has no line range in its mark. That cost comes with its first kept block. */
  #rangeTokens(passage: Passage): number {
    return this.#cutBlocks[passage.index] === passage.blocks.length ? gapTokens(passage) - GAP_TOKENS : 0;
  }

  #runChange({ index }: Turn): number {
    const removedBefore = index > 0 && !this.open[index - 1];
    const removedAfter = index < this.open.length - 1 && !this.open[index + 1];
    return (Number(removedBefore) + Number(removedAfter) - 1) * (RUN_TOKENS + this.#referenceTokens);
  }
}

const gapTokens = ({ numbered }: Passage): number => (numbered ? NUMBERED_GAP_TOKENS : GAP_TOKENS);

const isStatement = ({ supports, source }: Block): boolean => supports && source === "assistant";

/** A claim that a later round makes too is left to that round, whose record may be the only one to list it. */
const newestClaims = (turn: Turn): Claim[] => [...new Set(turn.claims)].filter(({ round }) => round === turn);

const recordTokens = ({ decisions, statements }: Turn): number =>
  decisions.reduce((sum, { repeated, tokens }) => sum + (repeated ? 0 : tokens), 0) +
  statements.reduce((sum, { tokens }) => sum + tokens + QUOTE_TOKENS, 0);

export const comesWithTurn = ({ standing, source }: Block): boolean =>
  standing === "fixed" || (standing === "decision" && source !== "user");
