import type { Decision } from "@dagc/types";
import type { Counter } from "../tokens/counter.js";
import { EvidenceGraph } from "./evidence-graph.js";
import type { Facts } from "./facts.js";
import type { Found } from "./find-decisions.js";
import { type Block, type Claim, type LinkedDecision, textOf } from "./model.js";
import { holdsValue } from "./values.js";

/** How many of a word's newest mentions are searched for a value. It keeps linking linear. */
const SEARCH_DEPTH = 24;
const EVIDENCE_DEPTH = 300;
const MOST_HOLDERS = 12;
/** The comma before a listed value, and a share of the words around an action's name. */
const SEPARATOR_TOKENS = 1;
const ACTION_TOKENS = 2;

export const toDecision = ({ kind, action, target, values, rationale, messageIndex }: Decision): Decision => ({
  kind,
  action,
  target,
  values,
  rationale,
  messageIndex,
});

/** A history's decisions, what each needs shown, and the evidence that it rests on. */
export class Decisions {
  readonly all: LinkedDecision[] = [];
  readonly claims: Claim[] = [];
  #evidence?: EvidenceGraph;
  readonly #claimsByKey = new Map<string, Claim>();
  readonly #facts: Facts;
  readonly #blocks: readonly Block[];
  readonly #counter: Counter;

  constructor(facts: Facts, blocks: readonly Block[], counter: Counter) {
    this.#facts = facts;
    this.#blocks = blocks;
    this.#counter = counter;
  }

  add(found: Found): void {
    const { kind, action, target, values, rationale, block, rationaleBlock, context = [], ruledOut } = found;
    const messageIndex = block.passage.entry.message.origin;
    const index = this.all.length;
    const decision: LinkedDecision = {
      claims: [],
      kind,
      action,
      target,
      values,
      rationale,
      messageIndex,
      index,
      block,
      ruledOut,
      bulky: found.bulky === true,
      failed: found.failed === true,
      repeated: false,
      tokens: 0,
    };
    this.all.push(decision);
    block.turn.decisions.push(decision);
    for (const own of [block, ...context, ...(ruledOut && rationaleBlock ? [rationaleBlock] : [])]) this.bind(own);
    if (rationaleBlock) this.addStatement(rationaleBlock);

    const label = kind === "action" ? action : undefined;
    const acted =
      label === undefined ? undefined : this.#claim(`${label}\n${target ?? ""}`, decision, block, label, target);
    if (acted) {
      const earlier = acted.decisions.at(-2);
      if (earlier?.values.every((value) => values.includes(value))) earlier.repeated = true;
      decision.tokens = ACTION_TOKENS + this.#counter.count(` ${values.join(", ")},`);
    }
    for (const value of values) {
      const holder = context.find((sentence) => holdsValue(textOf(sentence), value)) ?? block;
      const claim = this.#claim(value, decision, holder, label, value);
      if (acted && value === target) [acted.target, claim.tokens] = [claim, 0];
      if (block.turn.kind === "round") claim.negation = action === "constrain" || ruledOut ? block : undefined;
      else if (action === "reject" && holder !== block) claim.negation = holder;
      if (claim.negation)
        claim.tokens = Math.max(claim.tokens, Math.ceil(claim.negation.tokens / values.length) + ACTION_TOKENS);
      decision.claims.push(claim);
    }
  }

  /** Built when it is first asked for, since many callers only want the decisions. */
  get evidence(): EvidenceGraph {
    this.#evidence ??= new EvidenceGraph();
    this.#evidence.catchUp(this.all);
    return this.#evidence;
  }

  /** Makes a block stay as a decision's own text does. */
  bind(block: Block): void {
    if (block.standing !== "fixed") block.standing = "decision";
    this.addStatement(block);
  }

  addStatement(block: Block): void {
    if (block.source !== "assistant" || block.kind !== "sentence" || block.supports) return;
    block.supports = true;
    block.turn.statements.push(block);
  }

  /** The decisions that rest on a value, oldest first. */
  restingOn(value: string | undefined): readonly LinkedDecision[] {
    return this.#claimsByKey.get(value ?? "")?.decisions ?? [];
  }

  /** The newest blocks that hold a value, newest first. */
  blocksHolding(value: string, depth = SEARCH_DEPTH): Block[] {
    return this.#facts
      .blocksLike(value, depth)
      .map((index) => this.#blocks[index])
      .filter((block) => holdsValue(textOf(block), value));
  }

  #claim(key: string, decision: LinkedDecision, holder: Block, action?: string, value?: string): Claim {
    let claim = this.#claimsByKey.get(key);
    if (!claim) {
      const tokens = this.#counter.count(` ${value ?? ""}`) + (key === value ? SEPARATOR_TOKENS : ACTION_TOKENS);
      claim = {
        index: this.claims.length,
        action,
        value,
        tokens,
        decisions: [],
        round: undefined,
        negation: undefined,
        target: undefined,
        evidence: [],
      };
      this.claims.push(claim);
      this.#claimsByKey.set(key, claim);
      if (key === value) this.#linkEvidence(claim, value, holder);
    }
    claim.decisions.push(decision);
    if (!holder.claims.includes(claim)) holder.claims.push(claim);
    if (holder.kind !== "run") holder.turn.claims.push(claim);
    if (holder.turn.kind === "round") [claim.round, claim.action] = [holder.turn, action];
    return claim;
  }

  #linkEvidence(claim: Claim, value: string, holder: Block): void {
    let holders = 0;
    for (const index of this.#facts.blocksLike(value, EVIDENCE_DEPTH)) {
      const block = this.#blocks[index];
      const isObserved = block.source !== "assistant" && block.source !== "call";
      if (block.turn === holder.turn || (!isObserved && holders >= MOST_HOLDERS) || !holdsValue(textOf(block), value))
        continue;
      holders++;
      block.claims.push(claim);
      if (isObserved && claim.evidence.push(block) === MOST_HOLDERS) break;
    }
    if (claim.evidence.length > 0) claim.evidence[0].supports = true;
  }
}
