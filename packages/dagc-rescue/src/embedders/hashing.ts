import type { Embedder } from "@dagc/types";

/** A power of two. Texts of a few dozen words rarely collide in this many. */
const DIMENSIONS = 1024;
/** A word's start stands for its stem, so that "deploy" meets "deployment". */
const STEM_CHARS = 5;

// The parts of an identifier are words too. Chinese and Japanese have no spaces, so each character is one.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{Lo}\p{M}])+/gu;

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

function vectorOf(text: string): Float32Array {
  const words = (text.match(WORD) ?? []).map((word) => word.toLowerCase());
  const vector = new Float32Array(DIMENSIONS);
  for (const feature of new Set([...words, ...words.map((word) => word.slice(0, STEM_CHARS))])) {
    const hash = fnv1a(feature);
    // Short words are the common ones, and say less. A sign lets collisions cancel out.
    vector[hash & (DIMENSIONS - 1)] += (hash < 0 ? -1 : 1) * Math.min(feature.length, STEM_CHARS);
  }
  let squares = 0;
  for (let at = 0; at < DIMENSIONS; at++) squares += vector[at] ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < DIMENSIONS; at++) vector[at] /= length;
  return vector;
}

/** An embedder that needs no model. Texts are close when they share words, not when they only mean the same. */
export const hashingEmbedder = (): Embedder => ({ embed: async (texts) => texts.map(vectorOf) });
