import { createHash } from "node:crypto";
import { countTokens } from "@dagc/core";
import { findGaps } from "@dagc/core/engine";
import type { Tokenizer } from "@dagc/types";
import { LRUCache } from "lru-cache";
import { shortenText } from "./documents/plain-text.js";
import { depthOf, type Fragment, FULL_TEXT, pathOf, type SkeletonDepth } from "./fragment.js";
import { asSaved, fileNameOf, type Kind, kindOf } from "./kinds.js";
import type { Outline } from "./outline.js";
import { hashWords } from "./ranking/words.js";

/** A syntax tree takes some fifty times its source in memory. Longer files are generated, and read as plain text. */
const LONGEST_PARSED_TEXT = 4_000_000;
/** In characters of source: about 10,000 ordinary files. */
const CACHE_SIZE = 64_000_000;
const CACHE_ENTRY_OVERHEAD = 1_000;

/** A text that counts its tokens once. */
export class Counted {
  readonly text: string;
  #tokens?: number;

  constructor(text: string) {
    this.text = text;
  }

  tokens(tokenizer?: Tokenizer): number {
    if (tokenizer) return countTokens(this.text, tokenizer);
    this.#tokens ??= countTokens(this.text);
    return this.#tokens;
  }
}

/** All that follows from a fragment's content, each part worked out when it is first needed. */
export class Analysis {
  readonly kind: Kind;
  readonly content: Counted;
  readonly #fileName: string;
  readonly #depth: number;
  readonly #renderings: Counted[] = [];
  #outline?: Promise<Outline | undefined>;
  #words?: Int32Array;

  constructor(fragment: Fragment) {
    this.kind = kindOf(pathOf(fragment), fragment.content);
    this.content = new Counted(fragment.content);
    this.#fileName = fileNameOf(pathOf(fragment));
    this.#depth = depthOf(fragment);
  }

  get words(): Int32Array {
    this.#words ??= hashWords(this.content.text);
    return this.#words;
  }

  outline(): Promise<Outline | undefined> {
    this.#outline ??= this.#read();
    return this.#outline;
  }

  async render(depth: SkeletonDepth): Promise<Counted> {
    const outline = await this.outline();
    this.#renderings[depth] ??= new Counted(
      outline?.renderings[depth] ?? shortenText(this.content.text, this.content.tokens(), depth),
    );
    return this.#renderings[depth];
  }

  async #read(): Promise<Outline | undefined> {
    const { text } = this.content;
    if (text.length > LONGEST_PARSED_TEXT || this.#depth <= 0) return undefined;
    if (this.#depth === FULL_TEXT) return this.kind.read(asSaved(text), this.#fileName);
    // Marks show that it could not be outlined before either.
    return findGaps(text).length > 0 ? undefined : this.kind.reread(text);
  }
}

// Keyed by all that an analysis depends on, so sharing it between callers changes no result.
const cache = new LRUCache<string, Analysis>({
  maxSize: CACHE_SIZE,
  sizeCalculation: ({ content }) => content.text.length + CACHE_ENTRY_OVERHEAD,
});

export function analyse(fragment: Fragment): Analysis {
  const digest = createHash("sha256").update(fragment.content).digest("base64");
  const key = `${digest} ${depthOf(fragment)} ${fileNameOf(pathOf(fragment))}`;
  const analysis = cache.get(key) ?? new Analysis(fragment);
  cache.set(key, analysis);
  return analysis;
}
