import { holds, isInvented } from "../text/words.js";
import { isObserved, type Message } from "../transcript.js";
import { evidenceTest } from "./evidence.js";
import { isVerbatim } from "./rebuild.js";
import type { Remains } from "./remains.js";
import { callHolds, type Statement } from "./statement.js";
import type { WordIndex } from "./word-index.js";

/** A value of a decision that an earlier user message or tool result had supplied. */
export interface Link {
  value: string;
  /** Where the latest such message stands. */
  evidenceIndex: number;
  /** Whether any of those messages still shows a line or record with the value. */
  evidenceKept: boolean;
  /** The decision's end: in its own words, in a mark or a repeat that ties the value to it, or gone. */
  use: "verbatim" | "restated" | "lost";
}

export const isIntact = ({ evidenceKept, use }: Link): boolean => evidenceKept && use !== "lost";

/** Everyday words and round numbers stand in any long history, and say nothing of where a decision came from. */
const isTraceable = (value: string): boolean => value.length >= 3 && /[^a-z -]/.test(value) && !isInvented(value);

function useOf(statement: Statement, value: string, remains: Remains): Link["use"] {
  if (isVerbatim(statement, remains)) return "verbatim";
  const { action, target = action } = statement.decision;
  const isRestated =
    remains.restatements.some(({ text }) => holds(text, value) && holds(text, target)) ||
    remains.calls.some((call) => call.name === action && callHolds(call, [value, statement.decision.target ?? value]));
  return isRestated ? "restated" : "lost";
}

/** Returns a function that gives a decision's links to earlier evidence, and what became of their two ends. */
export function linkFinder(
  original: WordIndex,
  compressed: { messages: readonly Message[]; index: WordIndex; remains: Remains },
): (statement: Statement) => Link[] {
  const survives = evidenceTest(compressed.messages, compressed.index);
  return (statement) =>
    [...new Set(statement.decision.values)].filter(isTraceable).flatMap((value) => {
      const earlier = original
        .candidates(value)
        .filter((one) => isObserved(one) && one.origin < statement.message.origin);
      const latest = earlier.findLast(({ passage }) => passage.holds(value));
      if (!latest) return [];
      return {
        value,
        evidenceIndex: latest.origin,
        evidenceKept: earlier.some((source) => source.passage.holds(value) && survives(source, value)),
        use: useOf(statement, value, compressed.remains),
      };
    });
}
