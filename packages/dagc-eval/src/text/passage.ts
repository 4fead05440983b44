import { holds, withoutEscapes, wordsIn } from "./words.js";

/** A text, and what the metrics ask of it, each worked out on first use. */
export class Passage {
  readonly raw: string;
  #text?: string;
  #words?: string[];
  #vocabulary?: Set<string>;

  constructor(raw: string) {
    this.raw = raw;
  }

  /** As a reader takes it: without JSON's escapes. */
  get text(): string {
    this.#text ??= withoutEscapes(this.raw);
    return this.#text;
  }

  get words(): readonly string[] {
    this.#words ??= wordsIn(this.text);
    return this.#words;
  }

  get vocabulary(): ReadonlySet<string> {
    this.#vocabulary ??= new Set(this.words);
    return this.#vocabulary;
  }

  holds(phrase: string): boolean {
    return holds(this.text, phrase) || (this.text !== this.raw && holds(this.raw, phrase));
  }

  hasWord(word: string): boolean {
    // A plain search spares most passages from ever being split into words.
    return (this.#vocabulary !== undefined || this.text.includes(word)) && this.vocabulary.has(word);
  }
}
