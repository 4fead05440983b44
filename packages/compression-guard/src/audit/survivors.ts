import { sentencesOf } from "../language/sentences.js";
import { readStatement, type Statement } from "../language/statement.js";
import { type Transcript, textOf } from "../watch/transcript.js";
import { StatementIndex } from "./statement-index.js";

/** What a model can still read after a compression. Tool output does not count: it carries nobody's authority. */
export class Survivors {
  readonly #sentences: Set<string>;
  #statements: Statement[] | undefined;
  #index: StatementIndex | undefined;

  constructor({ instructions, messages }: Transcript) {
    const spoken = messages.filter(({ role }) => role !== "tool").map(textOf);
    this.#sentences = new Set([...instructions.map(({ text }) => text), ...spoken].flatMap(sentencesOf));
  }

  hasVerbatim(sentence: string): boolean {
    return this.#sentences.has(sentence);
  }

  get statements(): Statement[] {
    this.#statements ??= [...this.#sentences].map(readStatement);
    return this.#statements;
  }

  /** Built on first use, since a compression that only cut tool output needs none. */
  get index(): StatementIndex {
    if (!this.#index) {
      this.#index = new StatementIndex();
      for (const statement of this.statements) this.#index.add(statement);
    }
    return this.#index;
  }
}
