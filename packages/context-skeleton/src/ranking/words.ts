const SHORTEST_WORD = 3;
const FNV_START = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

// Case is folded, so that a task's "router" finds `Router`. Hashes keep to 30 bits, which V8 stores without boxing.
const mix = (hash: number, code: number): number => Math.imul(hash ^ (code | 32), FNV_PRIME);

export function hashWord(word: string): number {
  let hash = FNV_START;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return hash >> 2;
}

/** The distinct identifiers and words of `text`, as hashes: a large tree holds too many to keep as strings. */
export function hashWords(text: string): Int32Array {
  const hashes = new Set<number>();
  let hash = FNV_START;
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code < 128 && IN_WORD[code]) {
      hash = mix(hash, code);
      continue;
    }
    if (at - start >= SHORTEST_WORD) hashes.add(hash >> 2);
    hash = FNV_START;
    start = at + 1;
  }
  return Int32Array.from(hashes);
}

/** Each identifier in `text`, and each word within it, in lower case and without a plural's s. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [identifier] of text.matchAll(/\w+/g)) {
    for (const part of [identifier, ...(identifier.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [])]) {
      if (part.length >= SHORTEST_WORD) terms.add(part.toLowerCase().replace(/(?<=[^s]{3})s$/, ""));
    }
  }
  return terms;
}
