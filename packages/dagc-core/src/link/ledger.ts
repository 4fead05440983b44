import type { CallPart, View, ViewMessage } from "@dagc/types";
import { parseRunMark } from "../marks.js";
import type { Settings } from "../options.js";
import type { Span } from "../split/split.js";
import { FRAMING_TOKENS, partTokens } from "../tokens/view-tokens.js";
import { bindingSentences, failureIn } from "./binding.js";
import { Decisions } from "./decisions.js";
import { Facts, type Source } from "./facts.js";
import { findDecisions } from "./find-decisions.js";
import { implicitStatements, tieAnswer } from "./implicit-statements.js";
import { type Block, blocksOf, type Entry, type Passage, partOf, type Turn, textOf } from "./model.js";
import { type Draft, draftPassage } from "./passage.js";
import { Shape, scanFacts } from "./scan.js";
import { isOutputAsUser } from "./speaker.js";

/** What stands further than this from both ends of a user's message was pasted rather than typed. */
const TYPED_CHARS = 1_500;

function standingOf(passage: Passage, { start, end, kind }: Span, source: Source): Block["standing"] {
  if (source === "call" || source === "task" || source === "instruction" || kind === "run") return "fixed";
  if (source !== "user") return "free";
  // Nothing can stand in for a user's image, so it goes only for `maxTokens`.
  if (passage.kind === "image") return "decision";
  return start < TYPED_CHARS || end > passage.text.length - TYPED_CHARS / 3 ? "typed" : "free";
}

/**
 * Everything known about a history: its turns, blocks, facts and decisions. It only grows, and a message is read
 * without regard to what follows it, so a ledger that watched a history grow equals one that got it at once.
 */
export class Ledger {
  readonly entries: Entry[] = [];
  readonly turns: Turn[] = [];
  readonly passages: Passage[] = [];
  readonly blocks: Block[] = [];
  readonly facts = new Facts();
  readonly decisions: Decisions;
  readonly settings: Settings;
  /** The tokens of all messages as they came, and of the instructions among them. */
  tokens = 0;
  instructionTokens = 0;
  round = 1;
  newestRound?: Turn;
  newestUserTurn?: Turn;
  readonly #calls = new Map<string, { call: CallPart; turn: Turn }>();

  constructor(settings: Settings, { messages = [], instructions = [] }: Partial<View> = {}) {
    this.settings = settings;
    this.decisions = new Decisions(this.facts, this.blocks, settings.counter);
    for (const text of instructions) this.facts.addOutside(text);
    for (const message of messages) this.append(message);
  }

  append(message: ViewMessage): Entry {
    const previous = this.entries.at(-1);
    const source = this.#sourceOf(message, previous);
    const answered = message.callId === undefined ? undefined : this.#calls.get(message.callId);
    const turn = this.#turnFor(source, answered?.turn);
    const entry: Entry = {
      index: this.entries.length,
      message,
      turn,
      source,
      passages: [],
      tokens: FRAMING_TOKENS,
      reasoning: new Map(),
      call: answered?.call,
    };
    this.entries.push(entry);
    turn.entries.push(entry);
    turn.frameTokens += FRAMING_TOKENS;
    turn.pinned ||= message.pinned === true || source === "task";
    this.#addParts(entry);
    this.#addDecisions(entry, previous);
    this.tokens += entry.tokens;
    if (source === "instruction") this.instructionTokens += entry.tokens;
    return entry;
  }

  /** The call that a tool message answers. */
  callOf({ callId }: ViewMessage): CallPart | undefined {
    return callId === undefined ? undefined : this.#calls.get(callId)?.call;
  }

  #sourceOf(message: ViewMessage, previous: Entry | undefined): Source {
    if (message.role === "tool") return "output";
    if (message.role !== "user") return message.role;
    if (!this.newestUserTurn) return "task";
    return isOutputAsUser(message, previous?.message) ? "output" : "user";
  }

  #turnFor(source: Source, answered: Turn | undefined): Turn {
    const last = this.turns.at(-1);
    if (source === "assistant") {
      this.round++;
      this.newestRound = this.#open("round");
      return this.newestRound;
    }
    if (source === "instruction") {
      // Some providers accept an instruction inside the history only after what stands before it now.
      if (last) last.pinned = true;
      return this.#open("instruction", true);
    }
    if (source === "output") {
      if (answered) answered.awaited--;
      const turn = last?.kind === "round" ? last : this.#open("round", true);
      // A late result ties two turns together, so neither may go.
      if (answered && answered !== turn) answered.pinned = turn.pinned = true;
      return turn;
    }
    this.newestUserTurn = last?.kind === "user" ? last : this.#open("user");
    return this.newestUserTurn;
  }

  #open(kind: Turn["kind"], pinned = false): Turn {
    const turn: Turn = {
      index: this.turns.length,
      kind,
      round: this.round,
      entries: [],
      passages: [],
      frameTokens: 0,
      head: kind === "round" ? this.newestUserTurn : undefined,
      pinned,
      forgotten: false,
      awaited: 0,
      acts: false,
      bulky: false,
      decisions: [],
      claims: [],
      statements: [],
      earlierTurns: 0,
    };
    this.turns.push(turn);
    return turn;
  }

  #addParts(entry: Entry): void {
    const { turn } = entry;
    entry.message.parts.forEach((part, at) => {
      const draft = draftPassage(part, entry, this.settings);
      const tokens = draft?.originalTokens ?? partTokens(part, this.settings.counter);
      entry.tokens += tokens;
      if (!draft) turn.frameTokens += tokens;
      else if (draft.spans.length > 0) this.#addPassage(draft, entry, at);
      if (part.kind === "reasoning") entry.reasoning.set(at, tokens);
      if (part.kind === "call") {
        turn.awaited++;
        this.#calls.set(part.id, { call: part, turn });
      }
    });
  }

  #addPassage({ spans, spanTokens, preserved, ...fields }: Draft, entry: Entry, part: number): void {
    const passage: Passage = Object.assign(fields, { index: this.passages.length, entry, part, blocks: [] });
    const { facts, blocks } = this;
    const { text } = passage;
    const first = blocks.length;
    this.passages.push(passage);
    entry.passages.push(passage);
    entry.turn.passages.push(passage);
    spans.forEach((span, at) => {
      const { start, end, kind, firstLine, lastLine, needs } = span;
      const source = passage.kind === "call" || kind === "command" ? "call" : entry.source;
      const firstMention = facts.mentions;
      facts.startBlock(blocks.length, this.round, source);
      if (kind !== "gap") scanFacts(text, start, end, facts);
      if (passage.kind === "call") this.#flagArguments(text);
      const block: Block = {
        index: blocks.length,
        start,
        end,
        kind,
        firstLine,
        lastLine,
        needs: needs < 0 ? -1 : first + needs,
        passage,
        turn: entry.turn,
        source,
        tokens: spanTokens[at],
        firstMention,
        endMention: facts.mentions,
        standing: standingOf(passage, span, source),
        preserved: preserved[at],
        pinned: false,
        supports: false,
        claims: [],
      };
      blocks.push(block);
      passage.blocks.push(block);
      if (kind === "run") entry.turn.earlierTurns += parseRunMark(textOf(block))?.turns ?? 0;
    });
    // Some harnesses say the task again, and the task always stays.
    if (entry.source === "user" && facts.restateTask(blocks[first].firstMention)) {
      for (const block of passage.blocks) block.standing = "free";
    }
  }

  /** A plain word is a value once it has been the whole of an argument. */
  #flagArguments(text: string): void {
    for (const { 0: word, index } of text.matchAll(/^[\p{L}\d_-]{2,40}$/gmu)) {
      scanFacts(text, index, index + word.length, this.facts, Shape.argument);
    }
  }

  /** A call whose result is cut would otherwise read as a success. */
  #noteFailure(entry: Entry): void {
    const failure = failureIn(entry);
    if (!failure) return;
    const action = entry.turn.decisions.findLast(
      ({ block }) => block.source === "call" && (!entry.call || partOf(block.passage) === entry.call),
    );
    if (!action) return;
    action.failed = true;
    failure.standing = "decision";
  }

  #addDecisions(entry: Entry, previous: Entry | undefined): void {
    const found = findDecisions(entry, previous);
    for (const decision of found) {
      this.decisions.add(decision);
      entry.turn.acts ||= decision.block.source === "call";
      entry.turn.bulky ||= decision.bulky === true;
    }
    for (const block of implicitStatements(entry, previous, this.facts)) this.decisions.addStatement(block);
    for (const block of bindingSentences(entry, previous, this.decisions)) this.decisions.bind(block);
    this.#noteFailure(entry);
    tieAnswer(entry, previous);
    const { compressProtected, protectToolCalls, protectJudgments } = this.settings;
    if (compressProtected || !found.some(({ kind }) => (kind === "action" ? protectToolCalls : protectJudgments)))
      return;
    for (const block of blocksOf(entry)) {
      if (block.standing !== "fixed") block.standing = "decision";
    }
  }
}
