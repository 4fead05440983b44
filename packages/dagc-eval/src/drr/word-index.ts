import { wordsIn } from "../text/words.js";
import type { Message } from "../transcript.js";

/** Finds the messages that hold a value without reading them all. */
export class WordIndex {
  readonly #messages: readonly Message[];
  readonly #holders = new Map<string, Message[]>();

  constructor(messages: readonly Message[]) {
    this.#messages = messages;
    for (const message of messages) {
      for (const word of message.passage.vocabulary) {
        const holders = this.#holders.get(word);
        if (holders) holders.push(message);
        else this.#holders.set(word, [message]);
      }
    }
  }

  get words(): Iterable<string> {
    return this.#holders.keys();
  }

  hasWord(word: string): boolean {
    return this.#holders.has(word);
  }

  /** The messages, in order, that hold the rarest word of `value`: the only ones that can hold it whole. */
  candidates(value: string): readonly Message[] {
    return wordsIn(value)
      .map((word): readonly Message[] => this.#holders.get(word) ?? this.#messages)
      .reduce((fewest, holders) => (holders.length < fewest.length ? holders : fewest), this.#messages);
  }

  holds(value: string): boolean {
    const has = ({ passage }: Message): boolean => passage.holds(value);
    // A value can also be a piece of a hyphenated word, which the index does not list.
    return this.candidates(value).some(has) || this.#messages.some(has);
  }
}
