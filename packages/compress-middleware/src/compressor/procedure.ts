import type { Sentence } from "../text/sentences.js";

const STEP = /^(?:\**Step )?(\d{1,2})[.):]\** /;
/** A verb that gives an order, known by the object that follows it. */
const ORDER =
  /^(?:Then )?(?!(?:If|When|Since|Because|As|For|In|On|At|With|From|Of|To|After|Before|By|All|Both|Only|Now|So)\b)[A-Z][a-z]+(?<!ing|[^e]ed) (?:(?:the|an?|all|any|each|your|it|them|up|down|out|off|in|into|to|for|that|on)\b|`)/;

/**
 * The first sentence of each step in a numbered list that is mostly orders. Whoever follows such a list with a step
 * left out does something else than was meant.
 */
export function procedureSteps(sentences: readonly Sentence[]): number[] {
  const lists: { index: number; isOrder: boolean }[][] = [[]];
  for (const [index, { text }] of sentences.entries()) {
    const step = STEP.exec(text);
    if (!step) continue;
    if (step[1] === "1") lists.push([]);
    lists[lists.length - 1].push({ index, isOrder: ORDER.test(text.slice(step[0].length)) });
  }
  const procedures = lists.filter((steps) => 2 * steps.filter(({ isOrder }) => isOrder).length >= steps.length);
  return procedures.flat().map(({ index }) => index);
}
