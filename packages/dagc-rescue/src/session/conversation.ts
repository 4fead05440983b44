import { cutBeforeIn, type Entry, type Fit, Ledger, messageTokens, shortenedIn } from "@dagc/core/engine";
import { BudgetTooSmallError, DagcError, type Eviction, type ViewMessage } from "@dagc/types";
import { describeRescue, type RescueOutcome } from "../rescue/report.js";
import { Compactor, type Target } from "./compactor.js";
import { FirstSight } from "./first-sight.js";
import { withoutRemoved } from "./forget.js";
import { isRecall, shortenGiant } from "./giant-results.js";
import type { Terms } from "./options.js";
import { Outbox, type Source } from "./outbox.js";
import { canStartAt, Payback } from "./payback.js";
import { appendEvidence, type Need, Pins } from "./pins.js";

/** Once a ledger holds this many tokens, the next full compaction lets go of the turns that were removed. */
const MEMORY_TOKENS = 400_000;
/** A missed `targetReduction` is overshot by this much, so that it is not missed again at the next step. */
const TARGET_HEADROOM = 0.8;

/** What was done for one request. */
export interface Step extends RescueOutcome {
  /** The size before the first compaction of this request, if there was one. */
  compactedFrom?: number;
  evicted: Eviction[];
  shortened: number[];
  failure?: DagcError;
}

/** Decides what is sent for one conversation, a request at a time. All its state follows from the messages. */
export class Conversation {
  ledger: Ledger;
  outbox = new Outbox();
  /** The tokens of all messages so far, as they came, and of the instructions among them. */
  originalTokens = 0;
  instructionTokens = 0;
  requests = 0;
  /** Goes up each time that removed turns are let go of. */
  generation = 0;
  readonly #terms: Terms;
  readonly #compactor: Compactor;
  #firstSight: FirstSight;
  #payback: Payback;
  #pins = new Pins();
  #length = 0;
  /** What was cut from a history that came already compressed. */
  #cutBefore = 0;
  #rememberedTokens = 0;
  #tokensAtLastCompaction = 0;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.ledger = new Ledger(terms.settings);
    this.#compactor = new Compactor(terms);
    this.#firstSight = new FirstSight(terms);
    this.#payback = new Payback(terms);
  }

  append(given: ViewMessage): void {
    const { counter } = this.#terms.settings;
    const { message, shortened } = shortenGiant(given, this.ledger, this.#terms);
    const at = this.#length++;
    const entry = this.#add(message, { first: at, end: at + 1, host: at, shortened });
    this.originalTokens += shortened ? messageTokens(given, counter) : entry.tokens;
    this.#cutBefore = Math.max(this.#cutBefore, cutBeforeIn(entry.passages));
    if (entry.source === "instruction") this.instructionTokens += entry.tokens;
  }

  /** The last request was sent and answered, so the provider has it in its cache. */
  noteAnswered(): void {
    this.requests++;
    this.outbox.cachedEntries = this.ledger.entries.length;
  }

  /** Settles what is sent for the messages so far. A failure belongs to this request alone, so it is not thrown. */
  async step(history: readonly ViewMessage[]): Promise<Step> {
    const step: Step = { rescued: [], unrescuable: [], evicted: [], shortened: [] };
    if (this.ledger.entries.length === 0) return step;
    try {
      if (this.#terms.options.lossless) this.#checkRoom();
      else {
        this.#pins.refresh(this.ledger);
        await this.#compactIfDue(step, history);
        await this.#rescue(step);
      }
    } catch (error) {
      if (!(error instanceof BudgetTooSmallError || (error instanceof DagcError && error.code === "DECISION_LOSS")))
        throw error;
      step.failure = error;
    }
    return step;
  }

  #add(message: ViewMessage, source: Source): Entry {
    const isRecalled = isRecall(message, this.ledger, this.#terms);
    const entry = this.ledger.append(message);
    if (source.chapters) entry.turn.forgotten = true;
    for (const passage of entry.passages) passage.ownsReference = source.shortened?.parts.has(passage.part) ?? false;
    this.outbox.add(entry, source, isRecalled ? { tokens: entry.tokens } : this.#firstSight.send(entry, this.outbox));
    if (isRecalled) this.#pins.pinRecalled(entry);
    else this.#payback.noteMessage(entry);
    if (this.#terms.options.enableRescue !== false) this.#pins.noteMentions(entry);
    return entry;
  }

  #checkRoom(): void {
    if (this.outbox.tokens > this.#terms.room)
      throw new BudgetTooSmallError("lossless allows no cut", this.outbox.tokens);
  }

  async #compactIfDue(step: Step, history: readonly ViewMessage[]): Promise<void> {
    const { room, settings } = this.#terms;
    const { tokens } = this.outbox;
    if (tokens > room) return this.#compactAll(step, history);
    if (settings.targetReduction === undefined) return this.#compactIfItPays(step);
    const fixed = this.instructionTokens;
    const full = this.originalTokens + this.#cutBefore;
    const allowed = (1 - settings.targetReduction) * (full - fixed);
    if (tokens - fixed <= allowed || TARGET_HEADROOM * tokens <= this.#tokensAtLastCompaction) return;
    const goal = fixed + TARGET_HEADROOM * allowed;
    return this.#compactAll(step, history, { goal, uncutTokens: full });
  }

  async #compactAll(step: Step, history: readonly ViewMessage[], target?: Target): Promise<void> {
    this.#adopt(await this.#compactor.from(this.ledger, this.outbox, 0, target), 0, step);
    if (this.ledger.tokens < Math.max(MEMORY_TOKENS, 2 * this.#rememberedTokens)) return;
    this.#forgetRemoved(history);
    this.#adopt(await this.#compactor.from(this.ledger, this.outbox, 0, target), 0, step);
  }

  async #compactIfItPays(step: Step): Promise<void> {
    const { ledger, outbox, requests } = this;
    const firstTurn = this.#payback.bestStart(ledger, outbox, requests);
    if (firstTurn === undefined) return;
    const fit = await this.#compactor.from(ledger, outbox, firstTurn);
    const settled = outbox.tokensBefore(ledger.turns[firstTurn].entries[0].index);
    const cached = Math.max(0, outbox.tokensBefore(outbox.cachedEntries) - settled);
    const pays = this.#payback.gain(outbox.tokens - settled, cached, fit.tokens - settled, requests) > 0;
    if (pays) this.#adopt(fit, firstTurn, step);
    else this.#payback.noteTried(ledger, firstTurn);
  }

  async #rescue(step: Step): Promise<void> {
    const { ledger, outbox } = this;
    const inPlace: Need[] = [];
    for (const need of this.#pins.needs(ledger, outbox)) {
      if (need.evidence.every((block) => outbox.shows(block))) continue;
      const rescue = appendEvidence(ledger, outbox, need, this.#terms.room);
      if (rescue) step.rescued.push(rescue);
      else inPlace.push(need);
    }
    if (inPlace.length === 0) return;

    let firstTurn = Math.min(...inPlace.map(({ evidence }) => evidence[0].turn.index));
    while (!canStartAt(ledger.turns[firstTurn], outbox)) firstTurn--;
    const hasAppended = step.rescued.length > 0;
    const fit = await this.#compactor.from(ledger, outbox, firstTurn);
    const isBack = ({ evidence }: Need): boolean => evidence.every(({ index }) => fit.selection.kept[index] > 0);
    if (inPlace.some(isBack)) this.#adopt(fit, firstTurn, step);
    for (const need of inPlace) {
      if (isBack(need)) step.rescued.push({ ...describeRescue(need.value, need.evidence), how: "restored" });
      else {
        step.unrescuable.push(describeRescue(need.value, need.evidence));
        this.#pins.release(need);
      }
    }
    if (!hasAppended) return;
    // The rewrite took the appended evidence with it.
    for (const need of this.#pins.needs(ledger, outbox)) appendEvidence(ledger, outbox, need, this.#terms.room);
  }

  #adopt(fit: Fit, firstTurn: number, step: Step): void {
    step.compactedFrom ??= this.outbox.tokens;
    step.evicted.push(...fit.evicted);
    step.shortened = shortenedIn(fit.selection);
    this.outbox.adopt(fit);
    this.#payback.noteTried(this.ledger, firstTurn);
    this.#tokensAtLastCompaction = this.outbox.tokens;
  }

  #forgetRemoved(history: readonly ViewMessage[]): void {
    const remembered = withoutRemoved(this.ledger, this.outbox, history);
    this.ledger = new Ledger(this.#terms.settings);
    this.outbox = new Outbox();
    this.#firstSight = new FirstSight(this.#terms);
    this.#payback = new Payback(this.#terms);
    this.#pins = new Pins();
    for (const { message, source } of remembered) this.#add(message, source);
    this.#rememberedTokens = this.ledger.tokens;
    this.generation++;
  }
}
