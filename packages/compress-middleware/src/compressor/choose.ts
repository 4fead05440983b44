import { countTokens } from "@dagc/core";
import { concludingSentences } from "../conclusions/find.js";
import type { Sentence } from "../text/sentences.js";
import { contextOf, introduces } from "./context.js";
import { Coverage } from "./coverage.js";
import { factsOf, forbids, WORTH } from "./facts.js";
import { procedureSteps } from "./procedure.js";

/** A value or a negation is worth going over the target by about two sentences, or by a tenth of a long text's. */
const OVERRUN = { tokens: 40, share: 0.1 };
/** Sentences that bring only words stop short of the target, which pays for those overruns. */
const WORDS_SHARE = 0.9;

/** The indexes of the sentences that stay, in about `target` tokens. Those under `minLength` characters come last. */
export function chooseSentences(sentences: readonly Sentence[], target: number, minLength: number): Set<number> {
  const texts = sentences.map(({ text }) => text);
  const needs = contextOf(sentences);
  const facts = factsOf(texts);
  const coverage = new Coverage(
    sentences.map(({ text, gap }, index) => ({
      tokens: countTokens(gap === " " ? gap + text : text),
      facts: facts[index],
      needs: needs[index],
    })),
  );
  for (const index of [...concludingSentences(texts), ...procedureSteps(sentences)]) coverage.keep(index);
  for (const [index, { text, kind }] of sentences.entries()) if (kind === "code" || forbids(text)) coverage.keep(index);

  const all = [...sentences.keys()];
  const ceiling = target + Math.max(OVERRUN.tokens, OVERRUN.share * target);
  const long = all.filter((index) => texts[index].length >= minLength);
  const saysItself = (index: number): boolean => !introduces(sentences[index]);
  coverage.fill(all, Number.POSITIVE_INFINITY, WORTH.identifier);
  coverage.fill(all, ceiling, WORTH.value);
  coverage.fill(all, ceiling, WORTH.negation);
  coverage.fill(all, target, WORTH.conclusion);
  coverage.fill(long.filter(saysItself), WORDS_SHARE * target);
  if (long.every((index) => coverage.kept.has(index))) coverage.fill(all.filter(saysItself), WORDS_SHARE * target);
  return coverage.kept;
}
