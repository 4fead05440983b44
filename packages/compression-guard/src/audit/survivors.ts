import { holdsValue } from "@dagc/core/engine";
import { sentencesOf } from "../language/sentences.js";
import { readStatement } from "../language/statement.js";
import { contentOf, type Transcript, textOf } from "../watch/transcript.js";
import { StatementIndex } from "./statement-index.js";

/** What a model can still read after a compression. */
export class Survivors {
  /** Tool output is left out: a rule that only a web page repeats has nobody's authority. */
  readonly sentences: ReadonlySet<string>;
  readonly #texts: string[];
  #index: StatementIndex | undefined;

  constructor({ instructions, messages }: Transcript) {
    const standing = instructions.map(({ text }) => text);
    const spoken = messages.filter(({ role }) => role !== "tool").map(textOf);
    this.sentences = new Set([...standing, ...spoken].flatMap(sentencesOf));
    this.#texts = [...standing, ...messages.flatMap(({ parts }) => parts.map(contentOf))];
  }

  /** A summary may name a file without its folders. */
  holds(value: string): boolean {
    const name = value.split(/[/\\]/).findLast(Boolean) ?? value;
    return this.#texts.some((text) => holdsValue(text, name));
  }

  /** Built on first use, since a compression that only cut tool output needs none. */
  get index(): StatementIndex {
    this.#index ??= new StatementIndex([...this.sentences].map(readStatement));
    return this.#index;
  }
}
