import { check, checkOptions, EXPECT } from "@dagc/types";
import { campsOf, comparePositions, type Position, positionOf } from "../conclusions/position.js";
import { ATTRIBUTES, SPANS } from "../telemetry/names.js";
import { tracer } from "../telemetry/record.js";
import { wordsOf } from "../text/words.js";

export interface AgentPrunerOptions {
  /** An agent that scores lower is pruned. Default: 0.3. */
  minContribution?: number;
  /** How many of each agent's newest messages are scored. Default: 5. */
  windowSize?: number;
}

export interface AgentMessage {
  /** A message without one, such as the user's, is context: repeating it earns nothing. */
  name?: string;
  content: string | null;
}

export interface ContributionScore {
  agentName: string;
  /** `uniqueInfo`, lowered for an agent that says next to nothing. 1 for the voice of a dissenting conclusion. */
  score: number;
  /** The share of its words and values, beyond the task's, that it was the first to say. */
  uniqueInfo: number;
  /** How many messages were scored. */
  messageCount: number;
}

/** A new figure or identifier is a new fact, while a new word is often an old one rephrased. */
const VALUE_WEIGHT = 3;
/** Added to all that an agent said, so that one stray word in a bare assent does not make it original. */
const PRIOR_WEIGHT = 3;

/** Finds the agents that only repeat what others have said. */
export class AgentPruner {
  readonly #minContribution: number;
  readonly #windowSize: number;

  constructor(options: AgentPrunerOptions = {}) {
    checkOptions(options, { minContribution: EXPECT.share, windowSize: EXPECT.count });
    this.#minContribution = options.minContribution ?? 0.3;
    this.#windowSize = options.windowSize ?? 5;
  }

  /** One score for each named speaker, in the order in which they first spoke. */
  scoreAgents(messages: readonly AgentMessage[], task = ""): ContributionScore[] {
    const given = termsOf(check("task", task, EXPECT.string));
    const firstSpeaker = new Map<string, string | undefined>();
    const windows = new Map<string, { content: string; terms: Set<string> }[]>();
    for (const [index, message] of check("messages", messages, EXPECT.list).entries()) {
      const content =
        message?.content === null ? "" : check(`messages[${index}].content`, message?.content, EXPECT.string);
      const terms = termsOf(content);
      for (const term of terms) if (!firstSpeaker.has(term)) firstSpeaker.set(term, message.name);
      if (!message.name) continue;
      windows.set(message.name, [...(windows.get(message.name) ?? []), { content, terms }].slice(-this.#windowSize));
    }

    const scores = [...windows].map(([agentName, window]) => {
      const said = [...new Set(window.flatMap(({ terms }) => [...terms]))].filter((term) => !given.has(term));
      const [own, all] = [weightOf(said.filter((term) => firstSpeaker.get(term) === agentName)), weightOf(said)];
      return {
        agentName,
        score: own / (all + PRIOR_WEIGHT),
        uniqueInfo: own && own / all,
        messageCount: window.length,
      };
    });
    const positions = [...windows.values()].map((window) => latestPosition(window.map(({ content }) => content)));
    for (const camp of dissentingCamps(positions)) {
      const voice = best(scores.filter((_, index) => camp.includes(index)));
      if (voice) voice.score = 1;
    }
    return scores;
  }

  /** The names of the agents that score under `minContribution`. The best one always stays. */
  shouldPrune(scores: readonly ContributionScore[]): string[] {
    const leader = best(check("scores", scores, EXPECT.list));
    const pruned = scores.filter((it) => it !== leader && it.score < this.#minContribution).map((it) => it.agentName);
    const attributes = { [ATTRIBUTES.agents]: scores.length, [ATTRIBUTES.pruned]: pruned };
    tracer().startSpan(SPANS.prune, { attributes }).end();
    return pruned;
  }
}

function termsOf(text: string): Set<string> {
  const terms = new Set(wordsOf(text).map(({ term }) => term));
  terms.delete("");
  return terms;
}

function weightOf(terms: readonly string[]): number {
  return terms.reduce((sum, term) => sum + (/[\d_./]/.test(term) ? VALUE_WEIGHT : 1), 0);
}

function best(scores: readonly ContributionScore[]): ContributionScore | undefined {
  return scores.toSorted((a, b) => b.score - a.score)[0];
}

/** An agent holds to its last conclusion until it states another, or gives in. */
function latestPosition(contents: readonly string[]): Position {
  for (const content of contents.toReversed()) {
    const position = positionOf(content);
    if (position.claims.length > 0 || position.assents) return position;
  }
  return positionOf("");
}

/** The camps that contradict one of at least their own size. */
function dissentingCamps(positions: readonly Position[]): number[][] {
  const camps = campsOf(positions);
  const members = (camp: number[]): Position[] => positions.filter((_, index) => camp.includes(index));
  const contradicts = (a: number[], b: number[]): boolean =>
    members(a).some((own) => members(b).some((other) => comparePositions(own, other) === "differ"));
  return camps.filter((camp) => camps.some((it) => it !== camp && it.length >= camp.length && contradicts(camp, it)));
}
