import { sentencesOf } from "../language/sentences.js";
import { readStatement } from "../language/statement.js";
import { holds, type Transcript, textOf } from "../watch/transcript.js";
import { StatementIndex } from "./statement-index.js";

/** What a model can still read after a compression. */
export class Survivors {
  /** Tool output is left out: a rule that only a web page repeats has nobody's authority. */
  readonly sentences: ReadonlySet<string>;
  readonly #transcript: Transcript;
  #index: StatementIndex | undefined;

  constructor(transcript: Transcript) {
    const { instructions, messages } = transcript;
    const standing = instructions.map(({ text }) => text);
    const spoken = messages.filter(({ role }) => role !== "tool").map(textOf);
    this.sentences = new Set([...standing, ...spoken].flatMap(sentencesOf));
    this.#transcript = transcript;
  }

  holds(value: string): boolean {
    return holds(this.#transcript, value);
  }

  /** Built on first use, since a compression that only cut tool output needs none. */
  get index(): StatementIndex {
    this.#index ??= new StatementIndex([...this.sentences].map(readStatement));
    return this.#index;
  }
}
