import { mean } from "../stats/summary.js";
import { holds, isIdentifier, wordsIn } from "../text/words.js";
import { type Remains, type Restatement, sentencesIn } from "./remains.js";
import { contentWords, keepsNegations, resemblance } from "./resemblance.js";
import { callHolds, type Statement } from "./statement.js";

/** A thinned sentence still says what was decided when it has this share of its words, and every negation. */
const SAME_WORDING = 0.8;
/** With fewer of its words than this, what is left of a reason is a chance match. */
const LEAST_REASON = 0.5;

/** How a summary reports the actions that are not a tool's name. */
const REPORTED = new Map([
  ["choose", /\b(?:chose|chosen)\b/i],
  ["find", /\bfound\b/i],
  ["constrain", /\bconstraint\b/i],
  ["accept", /\baccepted\b/i],
  ["reject", /\brejected\b/i],
]);

/** How much of each part of a decision a reader gets back, from 0 to 1. `null` when the original has no such part. */
export interface Rebuilt {
  action: number;
  target: number | null;
  rationale: number | null;
}

type Found = { action: boolean; target: boolean };

export const isVerbatim = ({ message, call, wording }: Statement, remains: Remains): boolean =>
  remains.whole.has(message.passage.raw) ||
  (call
    ? remains.calls.some(({ name, arguments: args }) => name === call.name && args === call.arguments)
    : wording !== "" && sentencesIn(wording).every((sentence) => remains.sentences.has(sentence)));

/** The call itself with other arguments, or another call of its tool with every one of its values. */
function fromCalls({ decision, call }: Statement, { calls }: Remains): Found[] {
  const targets = decision.target === undefined ? [] : [decision.target];
  return calls
    .filter(({ name }) => name === call?.name)
    .filter((other) => (other.id !== "" && other.id === call?.id) || callHolds(other, [...targets, ...decision.values]))
    .map((other) => ({ action: true, target: callHolds(other, targets) }));
}

const names = (text: string, action: string): boolean =>
  holds(text, action) || REPORTED.get(action)?.test(text) === true;

/** In a list such as "Read on a.ts; Edit on b.ts", a target belongs to the last action named up to its clause. */
function attributes(line: string, action: string, target: string, actions: readonly string[]): boolean {
  const clauses = line.split("; ");
  const span = target.split("; ").length;
  let current = false;
  return clauses.some((clause, at) => {
    if (actions.some((other) => names(clause, other))) current = names(clause, action);
    return current && holds(clauses.slice(at, at + span).join("; "), target);
  });
}

function fromRestatements({ decision, wording }: Statement, remains: Remains, actions: readonly string[]): Found[] {
  const { action, target } = decision;
  const scoredApart = contentWords(
    `${target ?? ""} ${decision.rationale ?? ""} ${wordsIn(wording).filter(isIdentifier).join(" ")}`,
  );
  const said = contentWords(wording);
  const cue = new Set([...said].filter((word) => !scoredApart.has(word)));
  return remains.restatements.map(({ text, words }: Restatement) => {
    const hasTarget = target !== undefined && holds(text, target);
    const named = target === undefined ? names(text, action) : hasTarget && attributes(text, action, target, actions);
    // A command's line is too short to be told from its like by anything but its target.
    if (decision.kind === "action") return { action: named, target: hasTarget };
    // A long line without the target can hold a few cue words by chance.
    const worded = resemblance(cue, words) >= SAME_WORDING && (hasTarget || words.size <= 2 * said.size);
    const upright = action !== "constrain" || keepsNegations(cue, words);
    return { action: worded || (named && upright), target: hasTarget };
  });
}

function rationaleFound(rationale: string, { text, restatements }: Remains): number {
  const shares = sentencesIn(rationale).map((sentence) => {
    if (text.includes(sentence)) return 1;
    const expected = contentWords(sentence);
    const share = restatements.reduce((most, { words }) => Math.max(most, resemblance(expected, words)), 0);
    return share >= LEAST_REASON ? share : 0;
  });
  return mean(shares);
}

/**
 * Reads one decision back from what remains. The action and the target have to stand together, in the decision's own
 * statement or in a restatement: another call of the same tool, or the value in some tool's output, is not it.
 * `actions` names every action of the run.
 */
export function rebuild(statement: Statement, remains: Remains, actions: readonly string[]): Rebuilt {
  const { kind, target, rationale } = statement.decision;
  const worth = (found: Found): number => Number(found.action) + Number(found.target);
  const found = isVerbatim(statement, remains)
    ? { action: true, target: true }
    : [...fromCalls(statement, remains), ...fromRestatements(statement, remains, actions)].reduce(
        (most, one) => (worth(one) > worth(most) ? one : most),
        { action: false, target: false },
      );
  // A yes names nothing itself: its target stands in the proposal.
  const proposed = kind === "confirmation" && target !== undefined && !statement.message.passage.holds(target);
  const hasTarget = proposed ? found.action && holds(remains.text, target) : found.target;
  return {
    action: Number(found.action),
    target: target === undefined ? null : Number(hasTarget),
    rationale: rationale?.trim() ? (worth(found) > 0 ? rationaleFound(rationale, remains) : 0) : null,
  };
}
