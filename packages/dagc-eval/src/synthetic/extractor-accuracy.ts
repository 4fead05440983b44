import { extractDecisions } from "@dagc/core";
import type { Decision, DecisionKind } from "@dagc/types";
import { ratio } from "../stats/summary.js";
import type { SyntheticTrace } from "./generate-trace.js";

export interface ExtractorRow {
  kind: DecisionKind | "all";
  known: number;
  precision: number | null;
  recall: number | null;
}

/** The same act in the same message. Which of its values an extractor calls the target is left to it. */
const agrees = (found: Decision, known: Decision): boolean =>
  found.messageIndex === known.messageIndex &&
  found.action === known.action &&
  (known.target === undefined || [found.target, ...found.values].includes(known.target));

/** The known decisions that `extractDecisions` misses in a trace, and those that it finds beyond them. */
function extractorErrors({ messages, decisions, ruledOut }: SyntheticTrace): {
  missed: Decision[];
  extra: Decision[];
} {
  const extra = new Set(extractDecisions(messages));
  const missed = decisions.filter((known) => {
    const match = [...extra].find((found) => agrees(found, known));
    return !(match && extra.delete(match));
  });
  // To rule an option out may be called a decision or a reason for one, so it counts neither way.
  const rulesOut = ({ action, target, messageIndex }: Decision): boolean =>
    action !== "choose" &&
    ruledOut.some((option) => option.messageIndex === messageIndex && option.alternative === target);
  return { missed, extra: [...extra].filter((found) => !rulesOut(found)) };
}

/** The precision and recall of `extractDecisions` on traces whose decisions are known. */
export function measureExtractor(traces: readonly SyntheticTrace[]): ExtractorRow[] {
  const errors = traces.map(extractorErrors);
  return (["action", "judgment", "confirmation", "all"] as const).map((kind) => {
    const count = (lists: Decision[][]): number =>
      lists.flat().filter((one) => kind === "all" || one.kind === kind).length;
    const known = count(traces.map(({ decisions }) => decisions));
    const right = known - count(errors.map(({ missed }) => missed));
    return {
      kind,
      known,
      precision: ratio(right, right + count(errors.map(({ extra }) => extra))),
      recall: ratio(right, known),
    };
  });
}
