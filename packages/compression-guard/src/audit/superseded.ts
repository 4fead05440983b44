import type { Item } from "../items/item.js";
import type { UserTurn } from "../items/user.js";
import { givesPermission, isCorrection, isQuestion } from "../language/cues.js";
import { readStatement, type Statement } from "../language/statement.js";
import { retellingsOf } from "./fate.js";
import { isAlternative } from "./relation.js";
import { type Match, SAME_SUBJECT, StatementIndex } from "./statement-index.js";
import { compareStatements } from "./verdict.js";

/** A bare "make that 300" corrects one of the user's last few messages. */
const CORRECTION_REACH = 3;

/** Tells which rules and promises the user has since changed or lifted. A summary is right to leave those out. */
export class LaterWords {
  readonly #turns: UserTurn[];
  readonly #places = new Map<Statement, number>();
  #index: StatementIndex | undefined;

  constructor(turns: UserTurn[]) {
    this.#turns = turns.filter(({ pasted }) => !pasted);
  }

  supersede({ text, messageIndex = -1, kind, test }: Item): boolean {
    // The user cannot lift the instructions.
    if (kind === "instruction" || test === "value" || test === "gist") return false;
    const original = readStatement(text);
    const later = retellingsOf(
      original,
      this.#indexed(),
      (statement) => (this.#places.get(statement) ?? -1) > messageIndex,
    );
    const overrules = ({ statement, coverage }: Match): boolean =>
      (coverage >= SAME_SUBJECT || isCorrection(statement.text)) && compareStatements(original, statement) !== "kept";
    return later.some(overrules) || this.#corrected(original, messageIndex);
  }

  #corrected({ terms }: Statement, messageIndex: number): boolean {
    const next = this.#turns.findIndex(({ message }) => message.origin > messageIndex);
    if (next < 0) return false;
    const corrections = this.#turns
      .slice(next, next + CORRECTION_REACH)
      .flatMap(({ sentences }) => sentences.filter(isCorrection));
    return corrections
      .map((sentence) => readStatement(sentence).terms)
      .some((own) => own.length <= 2 && own.some((other) => terms.some((term) => isAlternative(term, other))));
  }

  #indexed(): StatementIndex {
    if (this.#index) return this.#index;
    for (const { message, sentences, rules } of this.#turns) {
      for (const sentence of sentences) {
        const mayOverrule =
          rules.has(sentence) || ((isCorrection(sentence) || givesPermission(sentence)) && !isQuestion(sentence));
        if (mayOverrule) this.#places.set(readStatement(sentence), message.origin);
      }
    }
    this.#index = new StatementIndex([...this.#places.keys()]);
    return this.#index;
  }
}
