import { extractDecisions } from "@dagc/core";
import { DagcError, type Decision } from "@dagc/types";
import { isIdentifier } from "../text/words.js";
import {
  beyondInstructions,
  conversationOf,
  instructionsOf,
  type Message,
  type Transcript,
  tokensOf,
} from "../transcript.js";
import { linkFinder } from "./chain.js";
import { rebuild } from "./rebuild.js";
import { type Remains, remainsOf } from "./remains.js";
import { type DrrDetail, weighted } from "./score.js";
import { type Statement, statementOf } from "./statement.js";
import { WordIndex } from "./word-index.js";

/** A history's decisions, each found in its place once, for all the compressed versions that are scored against them. */
export class AnswerKey {
  readonly #original: Transcript;
  readonly #conversation: Message[];
  readonly #index: WordIndex;
  readonly #statements: Statement[];

  constructor(original: Transcript, known?: readonly Decision[]) {
    this.#original = original;
    this.#conversation = conversationOf(original);
    this.#index = new WordIndex(this.#conversation);
    const byOrigin = new Map<number, Message[]>();
    for (const message of original.messages)
      byOrigin.set(message.origin, [...(byOrigin.get(message.origin) ?? []), message]);
    this.#statements = (known ?? extractDecisions(original.payload, { format: original.format })).map(
      (decision, at) => {
        const messages = byOrigin.get(decision.messageIndex);
        if (messages) return statementOf(decision, messages);
        throw new DagcError(
          "INVALID_INPUT",
          `decision ${at} names message ${decision.messageIndex}, which is not in the history`,
        );
      },
    );
  }

  /** Without `compressed`, nothing was sent. With `account`, decisions are rebuilt from a model's reading instead. */
  score(compressed: Transcript | undefined, account?: Remains): DrrDetail {
    const messages = compressed ? beyondInstructions(compressed, this.#original) : [];
    const remains = remainsOf(messages, this.#conversation);
    const index = new WordIndex(messages);
    const linksOf = linkFinder(
      { index: this.#index, instructions: instructionsOf(this.#original) },
      { messages, index, remains },
    );
    const decisions = this.#statements.map(({ decision }) => decision);
    const tools = this.#conversation.flatMap(({ calls }) => calls.map(({ name }) => name));
    const actions = [...new Set([...decisions.map(({ action }) => action), ...tools])];
    const artifacts = [...this.#index.words].filter(isIdentifier);
    const values = [...new Set(decisions.flatMap((decision) => decision.values))].filter((value) =>
      this.#index.holds(value),
    );
    const total = tokensOf(this.#conversation);
    return {
      decisions: this.#statements.map((statement) => {
        const rebuilt = rebuild(statement, account ?? remains, actions);
        return { decision: statement.decision, ...rebuilt, score: weighted(rebuilt), links: linksOf(statement) };
      }),
      artifacts: { kept: artifacts.filter((word) => index.hasWord(word)).length, total: artifacts.length },
      decisionArtifacts: { kept: values.filter((value) => index.holds(value)).length, total: values.length },
      tokens: { kept: compressed ? tokensOf(messages) : total, total },
    };
  }
}
