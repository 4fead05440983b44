import { sentencesOf } from "../language/sentences.js";
import { readStatement } from "../language/statement.js";
import { holds, type Transcript, textOf } from "../watch/transcript.js";
import { StatementIndex } from "./statement-index.js";

const FENCED_PROSE = /^```(?:markdown|md|text|json|ya?ml)[ \t\r]*$/m;
const ONE_LINE_JSON = /^\[?\{ ?".*/gm;
const TABLE_ROW = /^\|.*/gm;

/** Summaries also come in a fence, as JSON or as a table. Anywhere else, those hold data and are not read. */
function asProse(text: string): string {
  const unfenced = FENCED_PROSE.test(text) ? text.replace(/^```.*/gm, "") : text;
  return unfenced
    .replace(ONE_LINE_JSON, (json) => json.replace(/"[\]}]*,[[{ ]*"|": ?[[{]*"?|\\n|[{}[\]]/g, "\n"))
    .replace(TABLE_ROW, (row) => row.slice(1).replaceAll("|", ";"));
}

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
    this.sentences = new Set([...standing, ...spoken].map(asProse).flatMap(sentencesOf));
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
