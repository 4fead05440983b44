import type { MessageEdit } from "@dagc/types";
import { LRUCache } from "lru-cache";
import type { Contestant } from "../contestants/contestant.js";
import { piecesOf } from "../text/sentences.js";
import { baseline, newestIndex, taskIndex } from "./baseline.js";

/** Graph rankers compare every pair of sentences, so a long text is ranked in stretches of this many. */
const STRETCH = 40;
const CACHED_PIECES = 200_000;
const EMPTIED = "…";

/** One score for each sentence. Higher is more central. */
type Ranker = (sentences: readonly string[]) => number[] | Promise<number[]>;

interface Piece {
  text: string;
  tokens: number;
  /** Its place among the sentences of its stretch, from 0 for the best to nearly 1. */
  standing: number;
}

async function rankedPieces(text: string, rank: Ranker, count: (text: string) => number): Promise<Piece[]> {
  const texts = piecesOf(text);
  const pieces = texts.map((piece) => ({ text: piece, tokens: count(piece), standing: 1 }));
  const worded = pieces.filter((piece) => piece.text.trim() !== "");
  for (let start = 0; start < worded.length; start += STRETCH) {
    const stretch = worded.slice(start, start + STRETCH);
    const scores = await rank(stretch.map((piece) => piece.text.trim()));
    const order = [...stretch.keys()].sort((a, b) => (scores[b] || 0) - (scores[a] || 0));
    for (const [place, at] of order.entries()) stretch[at].standing = (place + 0.5) / stretch.length;
  }
  return pieces;
}

/**
 * Makes a compressor of a sentence ranker. Every older text keeps the same share of its best sentences and lines.
 * The instructions, the task, tool calls and the newest turn stay, as they do with dagc.
 */
export function extractive(name: string, source: string, rank: Ranker): Contestant {
  const known = new LRUCache<string, Piece[]>({ maxSize: CACHED_PIECES, sizeCalculation: ({ length }) => length + 1 });
  return baseline(name, source, async ({ messages, excess, count }) => {
    const texts: { at: number; index: number; pieces: Piece[] }[] = [];
    const task = taskIndex(messages);
    for (const [at, { role, parts }] of messages.slice(0, newestIndex(messages)).entries()) {
      for (const [index, part] of parts.entries()) {
        if (part.kind !== "text" || role === "instruction" || at === task) continue;
        const pieces = known.get(part.text) ?? (await rankedPieces(part.text, rank, count));
        known.set(part.text, pieces);
        // Copies, since one text may stand in several messages.
        texts.push({ at, index, pieces: pieces.map((piece) => ({ ...piece })) });
      }
    }

    const cut = new Set<Piece>();
    let left = excess;
    for (const piece of texts.flatMap(({ pieces }) => pieces).sort((a, b) => b.standing - a.standing)) {
      if (left <= 0) break;
      cut.add(piece);
      left -= piece.tokens;
    }

    const plan = new Map<number, MessageEdit>();
    for (const { at, index, pieces } of texts) {
      const kept = pieces.filter((piece) => !cut.has(piece));
      if (kept.length === pieces.length) continue;
      const text = kept.map((piece) => piece.text).join("");
      plan.set(at, { parts: new Map(plan.get(at)?.parts).set(index, text.trim() === "" ? EMPTIED : text) });
    }
    return plan;
  });
}
