import { holds, isInvented } from "../text/words.js";
import { isObserved, type Message } from "../transcript.js";
import { evidenceTest } from "./evidence.js";
import { isVerbatim } from "./rebuild.js";
import type { Remains } from "./remains.js";
import { callHolds, type Statement } from "./statement.js";
import type { WordIndex } from "./word-index.js";

/** A value of a decision that came into the history with a user message or a tool result. */
export interface Link {
  value: string;
  /** Where that message stands. */
  evidenceIndex: number;
  /** Whether it, or a later one before the decision, still shows a line or record with the value. */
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
  { index: original, instructions }: { index: WordIndex; instructions: readonly Message[] },
  compressed: { messages: readonly Message[]; index: WordIndex; remains: Remains },
): (statement: Statement) => Link[] {
  const survives = evidenceTest(compressed.messages, compressed.index);
  return (statement) =>
    [...new Set(statement.decision.values)].filter(isTraceable).flatMap((value) => {
      const holders = original
        .candidates(value)
        .filter(({ origin, passage }) => origin < statement.message.origin && passage.holds(value));
      // A tool that echoes what the agent wrote first is no evidence for it, and the instructions are never cut.
      if (holders.length === 0 || !isObserved(holders[0]) || instructions.some(({ passage }) => passage.holds(value)))
        return [];
      const sources = holders.filter(isObserved);
      return {
        value,
        evidenceIndex: sources[0].origin,
        evidenceKept: sources.some((source) => survives(source, value)),
        use: useOf(statement, value, compressed.remains),
      };
    });
}
