import type { CallPart, Decision, ViewMessage, ViewPart } from "@dagc/types";
import type { Span } from "../split/split.js";
import type { Argument } from "./call-arguments.js";
import type { Source } from "./facts.js";
import type { RuledOut } from "./ruled-out.js";

/** What can be removed whole: a round, or the user's messages between two rounds. Instructions never are. */
export interface Turn {
  index: number;
  kind: "instruction" | "user" | "round";
  round: number;
  entries: Entry[];
  passages: Passage[];
  /** What it costs when all its text is cut: framing, reasoning, and parts that cannot be edited. */
  frameTokens: number;
  /** For a round, the user's turn that it works on. That turn stays as long as the round does. */
  head?: Turn;
  pinned: boolean;
  /** It only stands in for turns that a session has let go of, so it is always removed. */
  forgotten: boolean;
  /** Calls that no result has answered yet. */
  awaited: number;
  acts: boolean;
  /** Its calls carry a payload, such as a file body. */
  bulky: boolean;
  decisions: LinkedDecision[];
  /** The claims that its own calls and sentences make. */
  claims: Claim[];
  /** The sentences in which the model decides, gives a reason, singles out an id or asks the user. */
  statements: Block[];
  /** The turns that an earlier compression's marks in it stand for. */
  earlierTurns: number;
}

/** One message of the view. */
export interface Entry {
  index: number;
  message: ViewMessage;
  turn: Turn;
  source: Source;
  passages: Passage[];
  /** As it came. */
  tokens: number;
  /** The tokens of each reasoning part, by its index. */
  reasoning: Map<number, number>;
  /** For a tool result, the call that it answers. */
  call?: CallPart;
}

/** One text, image or call of a message. */
export interface Passage {
  index: number;
  entry: Entry;
  part: number;
  kind: "text" | "image" | "call";
  original: string;
  originalTokens: number;
  /** What its blocks are cut from: the original, a denser encoding of it, or a call's decoded arguments. */
  text: string;
  tokens: number;
  reencoded: boolean;
  /** Its lines are the original's, so that a gap can name them. */
  numbered: boolean;
  outline: boolean;
  /** An error, or a file that may be edited by exact match: while it is fresh, it is not even re-encoded. */
  exactWhileFresh: boolean;
  /** The reference in the marks that an earlier compression left in it. */
  reference?: string;
  /** Those marks are known to be genuine. Any text can quote a mark, so otherwise a new cut names a new original. */
  ownsReference: boolean;
  /** For a call, its decoded arguments. */
  arguments?: readonly Argument[];
  blocks: Block[];
}

/** The unit that is kept or cut. */
export interface Block extends Span {
  index: number;
  passage: Passage;
  turn: Turn;
  source: Source;
  tokens: number;
  /** Its range in `Facts.mentionFact`. */
  firstMention: number;
  endMention: number;
  /** `fixed` stays while its turn does. So does `decision`, unless `maxTokens` leaves no room at all. */
  standing: "fixed" | "decision" | "typed" | "free";
  /** The caller asked for it to stay. */
  preserved: boolean;
  /** It was rescued or recalled lately, and stays like preserved text until that fades. */
  pinned: boolean;
  /** It is the newest evidence for a decision's value, or one of its turn's statements. */
  supports: boolean;
  claims: Claim[];
}

export interface LinkedDecision extends Decision {
  index: number;
  block: Block;
  ruledOut?: RuledOut;
  claims: Claim[];
  /** It carries a payload, such as a file body. */
  bulky: boolean;
  /** Its result says that it failed. */
  failed: boolean;
  /** A later action is the same in all its values. */
  repeated: boolean;
  /** What a mark spends on listing it in full. */
  tokens: number;
}

/** Something that must still be shown: a value, or that an action had a certain target. */
export interface Claim {
  index: number;
  /** The action that a mark lists it under. */
  action?: string;
  value?: string;
  tokens: number;
  decisions: LinkedDecision[];
  /** The sentence that rules out the value, or offered it in vain. A mark quotes it, lest the value read as chosen. */
  negation?: Block;
  /** For an action's claim, the claim of its target. That one costs nothing while this one is listed. */
  target?: Claim;
  /** The newest round that rests on it. If nothing else shows the claim, the mark for that round does. */
  round?: Turn;
  /** The earlier tool output or words of the user that hold the value, newest first. */
  evidence: Block[];
}

export const blocksOf = ({ passages }: Entry): readonly Block[] =>
  passages.length === 1 ? passages[0].blocks : passages.flatMap(({ blocks }) => blocks);

export const sentencesOf = (entry: Entry): Block[] => blocksOf(entry).filter(({ kind }) => kind === "sentence");

export const partOf = ({ entry, part }: Passage): ViewPart => entry.message.parts[part];

export const textOf = ({ passage, start, end }: Block): string => passage.text.slice(start, end);
